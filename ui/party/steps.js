// A reveal comes in three steps: the guesses, the answer, and then the points.

/** @import { PartyView } from "../types.d.ts" */
/** @typedef {"guesses" | "answer" | "points"} Step */

/** The answer stands alone for this long before the points come. */
const ANSWER_MS = 1200;

/** @param {() => unknown} redraw Called when a step is due. */
export function revealSteps(redraw) {
  let [round, began, timer] = [0, 0, 0];

  /**
   * @param {PartyView} party
   * @returns {Step} Outside a reveal it is "points", the step at which nothing is hidden.
   */
  return ({ stage, round: shownRound }) => {
    clearTimeout(timer);
    if (stage.kind !== "reveal") {
      round = 0;
      return "points";
    }
    if (round !== shownRound) {
      // If the reveal is already on hold when first drawn, skip to its last step.
      const { isRunning, wholeMs, leftMs } = stage.timer;
      [round, began] = [shownRound, isRunning ? performance.now() - (wholeMs - leftMs) : -Infinity];
    }
    const spent = performance.now() - began;
    const due = [stage.answerAtMs, stage.answerAtMs + ANSWER_MS].find((at) => at > spent);
    if (due === undefined) return "points";
    timer = setTimeout(redraw, Math.ceil(due - spent));
    return due === stage.answerAtMs ? "guesses" : "answer";
  };
}
