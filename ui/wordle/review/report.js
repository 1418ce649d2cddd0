// A review's results, which fill in as they are worked out.

import { button, fill, h, more } from "../../shared/dom.js";
import { signed, whole } from "../../shared/format.js";
import { copy, say } from "../../shared/tray.js";
import { tiles } from "../board/tiles.js";
import { capitals, hasSeveralBoards } from "../settings.js";
import { meter, moveTiles, playedBoard } from "./scores.js";

/** @import { ReviewedGame, ReviewedMove } from "../../types.d.ts" */

const EXPLANATIONS = [
  "Skill is 99 for a best move, and 0 for one that costs a whole guess. Words are weighed as Solve weighed them that day.",
  "Luck compares the colours that you got with those that you could have got. 50 is even, and 99 is the kindest.",
  "Open a move for its exact figures.",
];

/**
 * @param {HTMLElement} ways The ways on from here.
 * @param {() => unknown} keepNewScores
 */
export function report(ways, keepNewScores) {
  const [head, moves, rest] = [
    h("div", { class: "stack headline" }),
    h("ol", { class: "moves" }),
    h("div", { class: "stack rest" }),
  ];
  const element = h(
    "section",
    { class: "report", "aria-label": "Review" },
    h("div", { class: "stack" }, head, ways),
    moves,
    rest,
  );
  const explanation = more("What the figures mean", ...EXPLANATIONS.map((text) => h("p", {}, text)));

  /** @param {ReviewedGame} game */
  function draw(game) {
    const { result, review, usual, conclusion } = game;
    const wasOpen = [...moves.querySelectorAll("details")].map((move) => move.open);
    const afresh = conclusion?.afresh;
    element.dataset.done = String(conclusion !== null);
    fill(head, [
      h("div", {}, h("h2", {}, result), h("p", { class: "note game-facts" }, factsOf(game))),
      h("p", { id: "review-verdict" }, conclusion?.verdict ?? "Working it out…"),
      h(
        "div",
        { class: "meters" },
        meter("Skill", review?.skillScore, usual?.skill),
        meter("Luck", review?.luckScore, usual?.luck),
      ),
    ]);
    fill(moves, review?.moves.map((move, at) => h("li", {}, moveCard(move, at, wasOpen[at]))) ?? []);
    fill(rest, [
      afresh &&
        h(
          "div",
          { id: "afresh", class: "card stack" },
          h(
            "p",
            {},
            `Hunch's past answers or your settings have changed since this game was scored. It would now get skill ${afresh.skill} and luck ${afresh.luck}.`,
          ),
          button("Put those in my stats", keepNewScores),
        ),
      review &&
        review.hunch.length > 0 &&
        h("div", { class: "sides" }, playedBoard("You", review.moves), playedBoard("Hunch", review.hunch)),
      conclusion && button("Copy it to share", () => copy(conclusion.summary), { id: "share" }),
      explanation,
    ]);
    if (conclusion) say(`${conclusion.verdict} Skill ${review?.skillScore}, luck ${review?.luckScore}.`);
  }
  return { element, draw };
}

/** @param {ReviewedGame} game */
function factsOf({ date, hard, owner, isCounted }) {
  const facts = [
    owner === "practice" ? "Practice" : date,
    hard && "hard mode",
    isCounted ? "in your stats" : "not counted in your stats",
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
  const scores = `Skill ${skillScore}${luckScore === null ? "" : ` · Luck ${luckScore}`}`;
  const exact = [
    ["Words that fitted", `${whole(before)}, then ${whole(left)}`],
    ["Best move", capitals(best)],
    ["Guesses that it cost, on average", `${estimated ? "about " : ""}${cost.toFixed(3)}`],
    ["Guesses that the colours saved", signed(luck)],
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
