// A review's results, which fill in as they are worked out.

import { copy } from "../../shared/clipboard.js";
import { button, fill, h, more } from "../../shared/dom.js";
import { signed } from "../../shared/format.js";
import { dateName, decimal, t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { tiles } from "../board/tiles.js";
import { capitals, hasSeveralBoards } from "../settings.js";
import { meter, moveTiles, playedBoard } from "./scores.js";

/** @import { ReviewedGame, ReviewedMove } from "../../types.d.ts" */

const EXPLANATIONS = [t("review-explain-skill"), t("review-explain-luck"), t("review-explain-moves")];

/**
 * @param {HTMLElement} buttons Shown under the headline.
 * @param {() => unknown} keepNewScores
 */
export function report(buttons, keepNewScores) {
  const [head, moves, rest] = [
    h("div", { class: "card stack headline" }),
    h("ol", { class: "moves" }),
    h("div", { class: "stack" }),
  ];
  const element = h(
    "section",
    { class: "report", "aria-label": t("review-name") },
    h("div", { class: "stack" }, head, buttons),
    moves,
    rest,
  );
  const explanation = more(t("review-explanation"), ...EXPLANATIONS.map((text) => h("p", {}, text)));

  /** @param {ReviewedGame} game */
  function draw(game) {
    const { result, review, usual, conclusion } = game;
    const wasOpen = [...moves.querySelectorAll("details")].map((move) => move.open);
    const afresh = conclusion?.afresh;
    element.dataset.done = String(conclusion !== null);
    fill(head, [
      h("div", {}, h("h2", {}, result), h("p", { class: "note game-facts" }, factsOf(game))),
      h("p", { id: "review-verdict" }, conclusion?.verdict ?? t("wordle-working")),
      h(
        "div",
        { class: "meters" },
        meter("skill", review?.skillScore, usual?.skill),
        meter("luck", review?.luckScore, usual?.luck),
      ),
    ]);
    fill(moves, review?.moves.map((move, at) => h("li", {}, moveCard(move, at, wasOpen[at]))) ?? []);
    fill(rest, [
      afresh &&
        h(
          "div",
          { id: "afresh", class: "card stack" },
          h("p", {}, t("review-afresh", { skill: afresh.skill, luck: afresh.luck })),
          button(t("review-keep-new"), keepNewScores),
        ),
      review &&
        review.hunch.length > 0 &&
        h("div", { class: "sides" }, playedBoard(t("review-you"), review.moves), playedBoard("Hunch", review.hunch)),
      conclusion && button(t("review-copy"), () => copy(conclusion.summary), { id: "share" }),
      explanation,
    ]);
    if (conclusion && review)
      say(`${conclusion.verdict} ${t("review-scores", { skill: review.skillScore, luck: review.luckScore })}`);
  }
  return { element, draw };
}

/** @param {ReviewedGame} game */
function factsOf({ date, hard, owner, isCounted }) {
  const facts = [
    owner === "practice" ? t("practice-heading") : dateName(date),
    hard && t("in-force-hard"),
    isCounted ? t("review-counted") : t("review-not-counted"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {ReviewedMove} move
 * @param {number} at
 * @param {boolean} isOpen
 */
function moveCard(move, at, isOpen) {
  const { boards, before, left, best, cost, luck, skillScore, luckScore, comment, estimated } = move;
  const scores =
    luckScore === null
      ? t("move-skill", { skill: skillScore })
      : t("move-scores", { skill: skillScore, luck: luckScore });
  const exact = [
    [t("move-words"), t("move-words-figures", { before, after: left })],
    [t("move-best"), capitals(best)],
    [t("move-cost"), estimated ? t("move-cost-estimate", { guesses: decimal(cost, 3) }) : decimal(cost, 3)],
    [t("move-luck"), signed(luck)],
  ];
  return h(
    "details",
    { class: "guess", open: isOpen },
    h(
      "summary",
      { "data-key": `move ${at}` },
      moveTiles(move),
      h("span", { class: "facts" }, scores),
      hasSeveralBoards() &&
        h("span", { class: "on-boards" }, ...boards.map((colours) => (colours ? tiles(colours) : h("span")))),
      h("span", { class: "comment" }, comment),
    ),
    h("dl", { class: "exact" }, ...exact.flatMap(([name, figure]) => [h("dt", {}, name), h("dd", {}, figure)])),
  );
}
