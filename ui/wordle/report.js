// A review's results, which fill in as they are worked out.

import { bars, figures } from "../shared/charts.js";
import { button, fill, h, more, newestOnly } from "../shared/dom.js";
import { counted, signed, whole } from "../shared/format.js";
import { copy, say } from "../shared/tray.js";
import { remark } from "../shared/verdict.js";
import { tiles } from "./tiles.js";

/** @import { Review, ReviewedMove, ReviewView } from "../types.d.ts" */

export function report() {
  const element = h("section", { class: "stack report", "aria-label": "Review", hidden: true });

  /**
   * @param {Review} review
   * @param {string} [summary] Given once the review is done.
   */
  function drawReview(review, summary) {
    const done = summary !== undefined;
    const { moves, hunch, won, answer, skill, luck, expected } = review;
    const side = (/** @type {string} */ who, /** @type {typeof hunch} */ game) =>
      h("div", { class: "side" }, h("h3", {}, who), ...game.map((move) => tiles(move.colours, move.guess)));
    const narrowing = (/** @type {string} */ who, /** @type {typeof hunch} */ game) =>
      game.map(({ left }, at) => ({
        at,
        label: `${at + 1}. ${who}`,
        value: Math.log(1 + left),
        text: whole(left),
        muted: who !== "You",
      }));
    const start = { label: "Start", value: Math.log(1 + moves[0].before), text: whole(moves[0].before), muted: true };

    fill(element, [
      h(
        "h2",
        {},
        `${answer.toUpperCase()} ${won ? `in ${moves.length}` : "not found"} `,
        !done && h("span", { class: "badge" }, "working it out…"),
      ),
      figures([
        ["Skill", skill.toFixed(0)],
        ["Luck", signed(luck)],
        ["Par", expected.toFixed(2)],
      ]),
      h("ol", { class: "moves" }, ...moves.map(moveCard)),
      done && h("div", { class: "sides" }, side("You", moves), side("Hunch", hunch)),
      done &&
        bars("Words left after each move (log scale)", [
          start,
          ...[...narrowing("You", moves), ...narrowing("Hunch", hunch)].sort((a, b) => a.at - b.at),
        ]),
      done && h("pre", { class: "share" }, summary),
      done && button("Copy the summary", () => copy(summary)),
      more(
        "What the figures mean",
        h(
          "p",
          {},
          "Par is the number of guesses that the best play takes on average. A move's cost is how much it adds to that.",
        ),
        h(
          "p",
          {},
          "Skill is 100 for a best move, and 0 for one that costs a whole guess. Luck is the guesses that the colours saved you, compared with what that move gets on average.",
        ),
      ),
    ]);
    if (done) say(`Review ready. Skill ${skill.toFixed(0)}, luck ${signed(luck)}.`);
  }

  /** @type {(view: ReviewView) => void} */
  const draw = newestOnly(({ stage }) => {
    element.hidden = stage.kind !== "done" && stage.kind !== "working";
    element.dataset.done = String(stage.kind === "done");
    if (stage.kind === "done") drawReview(stage.review, stage.summary);
    else if (stage.kind === "working" && stage.review) drawReview(stage.review);
    else fill(element, [stage.kind === "working" && h("h2", {}, "Working it out…")]);
  });
  return { element, draw };
}

/** @param {ReviewedMove} move */
function moveCard({ guess, colours, before, left, best, cost, luck, skill, estimated, gaveUpSureWin, ignored }) {
  const judgement =
    best === guess
      ? "A best move."
      : cost === 0
        ? `As quick on average as ${best.toUpperCase()}, but riskier.`
        : `${best.toUpperCase()} was best. This cost ${cost < 0.005 ? "under 0.01" : cost.toFixed(2)} guesses.`;
  return h(
    "li",
    { class: "card stack" },
    h(
      "div",
      { class: "line spread" },
      tiles(colours, guess),
      h("b", {}, `${whole(before)} → ${counted(left, "word")}`),
    ),
    h(
      "p",
      {},
      estimated ? `Estimate: ${judgement}` : judgement,
      h("span", { class: "note" }, ` Skill ${skill.toFixed(0)}, luck ${signed(luck)}.`),
    ),
    gaveUpSureWin && remark("With this move, a win in six was no longer certain.", "warning"),
    ignored !== null && h("p", { class: "note" }, `It ignored a clue: ${ignored}.`),
  );
}
