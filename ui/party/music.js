// The lobby's line that names the music, and the sheet that changes the music, the question and the length.

import { call } from "../ipc.js";
import { button, chips, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { sheet } from "../shared/sheet.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { cards } from "../songs/home/cards.js";
import { musicLabel } from "./music-label.js";

/** @import { GameChoice, Order, PartyScreen, Question } from "../types.d.ts" */

/** @type {[Question, string][]} */
const QUESTIONS = [
  ["title", t("party-ask-title")],
  ["artist", t("party-ask-artist")],
  ["year", t("party-ask-year")],
  ["film", t("party-ask-film")],
];
const LENGTHS = ["5", "10", "15", "20", "30"];
const GOALS = ["5", "6", "8", "10", "12"];

/** @param {import("./screen.js").SendOrder} sendOrder */
export function music(sendOrder) {
  /** @type {PartyScreen | undefined} */
  let shown;
  let drawn = "";
  const status = verdict("music-status");
  const drawCovers = () => call("library", {}).then(covers.draw);
  // If Rust refuses the order, the redraw puts the control back to the current setting.
  const tryOrder = (/** @type {Order} */ order) =>
    sendOrder(order)
      .catch(status.fail)
      .finally(() => shown && draw(shown));
  const choose = (/** @type {GameChoice} */ value) =>
    sendOrder({ kind: "music", value }).then(panel.close, status.fail);
  const covers = cards(choose, () => tryOrder({ kind: "music", value: "chosen" }).then(drawCovers));
  const question = chips("asks", t("party-ask-for"), QUESTIONS, (value) => tryOrder({ kind: "ask", value }));
  const length = chips(
    "rounds",
    t("party-rounds"),
    LENGTHS.map((rounds) => [rounds, rounds]),
    (rounds) => tryOrder({ kind: "change", value: { kind: "rounds", value: Number(rounds) } }),
  );
  const lengthField = h("div", { class: "stack" }, h("h3", {}, t("party-rounds")), length.element);
  const goal = chips(
    "goal",
    t("party-cards-to-win"),
    GOALS.map((cards) => [cards, cards]),
    (cards) => tryOrder({ kind: "change", value: { kind: "goal", value: Number(cards) } }),
  );
  const goalField = h("div", { class: "stack" }, h("h3", {}, t("party-cards-to-win")), goal.element);
  const questionField = h("div", { class: "stack" }, h("h3", {}, t("party-ask-for")), question.element);
  const panel = sheet(
    "party-music",
    t("party-what-to-play"),
    questionField,
    lengthField,
    goalField,
    status.element,
    covers.element,
  );
  const open = () => drawCovers().then(() => panel.open(covers.stopMixing));
  const element = button("", open, { id: "music", class: "music", "data-key": "music" });

  /** @param {PartyScreen} screen */
  function draw(screen) {
    shown = screen;
    const { music, party } = screen;
    question.choose(music?.questions.length === 1 ? music.questions[0] : null);
    length.choose(String(party.rounds));
    goal.choose(String(party.race?.goal));
    questionField.hidden = party.race !== null;
    lengthField.hidden = party.isUnderWay || party.race !== null;
    goalField.hidden = party.isUnderWay || party.race === null;
    // Replacing the button's content would drop a tap in progress, so do it only after a change.
    const key = JSON.stringify([music, party.rounds, party.race?.goal]);
    if (key !== drawn) fill(element, [...musicLabel(music, party), icon("sliders")]);
    drawn = key;
  }

  return { element, draw };
}
