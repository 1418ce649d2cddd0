// The middle of a party's screen: the call for wagers, the count-in, the clues or the answer. It has no controls.

import { fill, h } from "../shared/dom.js";
import { answerCard } from "../songs/round/answer.js";
import { clues } from "../songs/round/clues.js";
import { clueOf } from "./wager.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { ClipView, PartyView } from "../types.d.ts" */
/** @import { Step } from "./steps.js" */

export function scene() {
  let drawn = "";
  // Only the cover is tinted, because WebKit leaks about 1 MB each time a stage with a full scoreboard is recoloured.
  const song = answerCard();
  const element = h("div", { class: "stage" });

  /**
   * @param {PartyView} party
   * @param {ClipView | null} clip
   * @param {Step} step
   */
  function draw({ stage, round }, clip, step) {
    const isAnswerUp = stage.kind === "reveal" && step !== "guesses";
    if (isAnswerUp) song.draw(stage.answer, clip, round);
    else song.clear();
    // Guests' answers redraw the screen often, and most change nothing here.
    const key = JSON.stringify([stage.kind, round, isAnswerUp, stage.kind === "asking" && stage.hints]);
    if (key !== drawn) fill(element, isAnswerUp ? [song.card] : contentOf(stage));
    drawn = key;
  }

  function clear() {
    drawn = "";
    song.clear();
  }

  return { element, cover: song.cover, draw, clear };
}

/**
 * @param {PartyView["stage"]} stage
 * @returns {Child[]}
 */
function contentOf(stage) {
  switch (stage.kind) {
    case "wagering":
      return [h("p", { class: "announcement" }, "Place your wagers"), h("p", { class: "clue" }, clueOf(stage))];
    case "countIn":
      return [
        h(
          "p",
          { class: "count-in", role: "img", "aria-label": "Get ready" },
          ...["3", "2", "1"].map((beat) => h("b", {}, beat)),
        ),
      ];
    case "asking":
      return clues(stage);
    case "reveal":
      return [h("p", { class: "announcement" }, "You said…")];
    default:
      return [h("p", {}, "Loading the next song…")];
  }
}
