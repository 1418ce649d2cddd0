// The page that a television gets. It shows the party once the host has admitted it, and can change nothing.

import { connect } from "../guest/link.js";
import { bubbles } from "../party/bubbles.js";
import { ceremony } from "../party/ceremony.js";
import { choices } from "../party/choices.js";
import { commentary } from "../party/commentary.js";
import { guesses } from "../party/guesses.js";
import { headingOf } from "../party/heading.js";
import { joiningCard, joiningLine } from "../party/joining.js";
import { musicLabel } from "../party/music-label.js";
import { scene } from "../party/scene.js";
import { MOST_IN_A_COLUMN, standings } from "../party/standings.js";
import { revealSteps } from "../party/steps.js";
import { timeBar } from "../party/time-bar.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { race } from "../timeline/race.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Shown } from "../guest/link.js" */
/** @import { ShutReason, TelevisionScreen } from "../types.d.ts" */

/** @type {Partial<Record<ShutReason, string>>} */
const ENDINGS = {
  ended: t("television-ended"),
  replaced: t("television-replaced"),
  tooManyTries: t("television-too-many"),
};

const [page, root, connection] = /** @type {HTMLElement[]} */ (
  ["#page", ".television", "#connection"].map((selector) => document.querySelector(selector))
);
/** @type {TelevisionScreen | undefined} */
let shown;
const stepOf = revealSteps(() => shown && drawStage(shown));

const [heading, joinAt] = [h("h1", { id: "round" }), h("p", { class: "note join-at" })];
const bar = h("div", { class: "party-bar" }, heading, joinAt);

const [card, music, guests] = [h("div", { class: "invitation-card" }), h("div", { class: "music" }), bubbles()];
const lobby = h(
  "div",
  { class: "lobby with-room" },
  h("div", { class: "invitation" }, card),
  h("div", { class: "stack" }, guests.element, music),
);

const [time, centre, scoreboard] = [timeBar(), scene(), standings()];
const [guessCards, choiceTiles] = [guesses(), choices(() => {})];
const [commentaryLine, credit] = [h("p", { id: "verdict", class: "verdict" }), h("p", { class: "note credit" })];
const [record, hint] = [h("div", { class: "record" }), h("img", { alt: t("television-cover") })];
const picture = h("div", { class: "picture-place" }, record, hint, centre.cover);
const songStage = h("div", { class: "song-stage" }, picture, centre.element);
const contest = h(
  "div",
  { class: "contest" },
  time.element,
  songStage,
  credit,
  commentaryLine,
  guessCards.element,
  choiceTiles.element,
);
const raceRows = race();
const inPlay = h("div", { class: "in-play" }, contest, scoreboard.element, raceRows.element);

const podium = ceremony();

/** @param {Shown} message */
function draw(message) {
  if (message.kind === "stage") return drawStage(message.screen);
  shown = undefined;
  if (message.kind === "pairing") drawPairing(message.number);
  if (message.kind === "shut") notice(h("h1", {}, ENDINGS[message.reason] ?? t("television-disconnected")));
}

/** @param {...Child} content */
function notice(...content) {
  fill(root, [h("div", { class: "notice" }, h("img", { src: "/icon.svg", alt: "" }), ...content)]);
}

/** @param {number} number */
function drawPairing(number) {
  notice(
    h("h1", { id: "pairing" }, String(number)),
    h("p", {}, t("television-confirm")),
    h("a", { class: "button quiet", href: "/?play" }, t("television-play-instead")),
  );
}

/** @param {TelevisionScreen} screen */
function drawStage(screen) {
  const { party, joining } = screen;
  const { kind } = party.stage;
  const isNew = shown?.party.stage.kind !== kind;
  shown = screen;
  root.dataset.stage = kind;
  root.dataset.way = party.way;
  heading.textContent = headingOf(party);
  fill(joinAt, kind === "lobby" ? [] : joiningLine(joining));
  fill(root, [bar, kind === "lobby" ? lobby : kind === "podium" ? podium.element : inPlay]);
  if (kind === "lobby") {
    fill(card, joiningCard(joining));
    fill(music, musicLabel(screen.music, party));
    guests.draw(party);
  }
  podium.draw(party, isNew);
  drawRound(screen);
}

/** @param {TelevisionScreen} screen */
function drawRound({ party, clip }) {
  const { stage } = party;
  const step = stepOf(party);
  // The room does not serve the pictures of the children's tunes.
  centre.draw(party, clip && { ...clip, picture: null }, step);
  time.draw(stage);
  guessCards.draw(party, step);
  choiceTiles.draw(party, false, step);
  [scoreboard.element.hidden, raceRows.element.hidden] = [party.race !== null, party.race === null];
  (party.race ? raceRows : scoreboard).draw(party, step);
  inPlay.classList.toggle("crowded", party.standings.length > MOST_IN_A_COLUMN);
  record.classList.toggle(
    "turning",
    stage.kind === "asking" && stage.timer?.isRunning !== false && stage.answerer === null,
  );
  hint.hidden = stage.kind !== "asking" || !clip?.cover;
  if (!hint.hidden) hint.src = clip?.cover ?? "";
  credit.textContent = clip?.credit ?? "";
  [commentaryLine.textContent, commentaryLine.dataset.tone] = commentary(party, step);
}

document.title = t("party-page-title");
connection.textContent = t("television-searching");
page.focus();
connect({ kind: "television" }, false, draw, (state) => (connection.hidden = state === "connected"));
