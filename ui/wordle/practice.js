// Practice: games against a hidden word, with nudges at hand and a review on request.

import { call, onUpdate } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, checkbox, fill, form, h, labelled, textInput } from "../shared/dom.js";
import { bringIntoView } from "../shared/taps.js";
import { say } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { board } from "./board.js";
import { fitOf, helpPanel } from "./help.js";
import { report } from "./report.js";
import { capitals, changeSettings } from "./settings.js";
import { colourName } from "./tiles.js";

/** @import { View } from "../shared/dom.js" */
/** @import { PracticeView } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {PracticeView | undefined} */
  let shown;
  const status = verdict("practice-status");
  const review = report();
  const help = h("div");
  const refresh = () => call("open_practice", {}).then(draw);
  const hard = checkbox("Hard mode", chooseMode);
  const easy = checkbox("Easy words", chooseWords);
  const toReview = button("Review it", showReview, { id: "to-review" });
  const reviewPlace = h("div", { hidden: true }, review.element);
  const again = button("New word", newWord, { id: "new-word" });
  const rows = board({ write }, h("div", { class: "prompt" }, status.element, toReview));
  easy.input.id = "easy";

  const asked = textInput({ class: "letters" });
  const fit = verdict();
  const check = () =>
    call("check_practice", { word: asked.value }).then((result) => fit.answer(fitOf(result)), fit.fail);
  const ask = form(
    check,
    { class: "stack" },
    h("div", { class: "line" }, labelled("Does a word fit the clues?", asked), h("button", {}, "Check")),
    fit.element,
  );

  async function newWord() {
    const latest = await askingFirst((consent) => call("new_practice", { consent }));
    rows.clearDraft();
    draw(latest);
    status.answer(
      latest.givenUp ? `That word was ${capitals(latest.givenUp)}. Here is another.` : "Here is a new word.",
    );
  }

  /** @param {boolean} value */
  async function chooseMode(value) {
    await changeSettings({ kind: "practiceHard", value }).then(refresh);
    if (shown?.hard !== shown?.nextIsHard) status.answer("That applies from the next word.");
  }

  /** @param {boolean} value */
  async function chooseWords(value) {
    await changeSettings({ kind: "practiceEasy", value }).then(refresh);
    if (shown?.rows.length) status.answer("That applies from the next word.");
  }

  function showReview() {
    reviewPlace.hidden = false;
    toReview.hidden = true;
    bringIntoView(review.element, "start");
  }

  /** @param {string} word */
  async function write(word) {
    try {
      const latest = await call("guess_practice", { row: shown?.rows.length ?? 0, word });
      draw(latest);
      const { colours } = latest.rows[latest.rows.length - 1];
      if (latest.stage.kind === "playing")
        say([...word].map((letter, place) => `${letter} ${colourName(colours[place])}`).join(", "));
      return true;
    } catch (error) {
      status.fail(error);
      return false;
    }
  }

  /** @param {PracticeView} latest */
  function draw(latest) {
    shown = latest;
    const { stage, rows: played } = latest;
    again.classList.toggle("primary", stage.kind !== "playing");
    hard.input.checked = latest.nextIsHard;
    easy.input.checked = latest.nextIsEasy;
    reviewPlace.hidden ||= stage.kind === "playing";
    toReview.hidden = stage.kind === "playing" || !reviewPlace.hidden;
    ask.hidden = stage.kind !== "playing";
    rows.update({ rows: played, waiting: [], isOpen: stage.kind === "playing" });
    review.draw(latest.review);
    const uncover = (/** @type {number} */ step) => call("nudge_practice", { step }).then(draw);
    fill(help, [stage.kind === "playing" && helpPanel(stage.help, uncover)]);

    if (stage.kind === "won") status.describe(`You got it in ${played.length}!`, "right");
    else if (stage.kind === "lost") status.describe(`The word was ${capitals(stage.answer)}.`);
    else {
      const lastNudge = stage.help.kind === "covered" ? stage.help.nudges.at(-1) : undefined;
      status.describe(lastNudge ?? (played.length === 0 ? "Find the hidden word in six guesses." : ""));
    }
  }

  onUpdate("practiceReview", review.draw);
  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", { class: "unseen" }, "Practice"),
      rows.element,
      h("div", { class: "line centred" }, again, easy.element, hard.element),
    ),
    h("div", { class: "stack wide-gaps" }, help, reviewPlace, ask),
  ]);
  return { enter: refresh, refresh, key: rows.key };
}
