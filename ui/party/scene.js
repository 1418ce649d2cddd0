// The middle of a party's screen: the call for wagers, the count-in, the clues or the answer. It has no controls.

import { fill, foreign, h } from "../shared/dom.js";
import { parts, t } from "../shared/text.js";
import { answerCard } from "../songs/round/answer.js";
import { clues } from "../songs/round/clues.js";
import { memberOf } from "./members.js";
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
  function draw(party, clip, step) {
    const { stage, round, race } = party;
    const isAnswerUp = stage.kind === "reveal" && step !== "guesses";
    // In Timeline the year is the answer, and stands alone.
    const year = isAnswerUp && race && stage.answer.year;
    if (isAnswerUp) song.draw(year ? { ...stage.answer, year: null } : stage.answer, clip, round);
    else song.clear();
    // Guests' answers redraw the screen often, and most change nothing here.
    const key = JSON.stringify([stage.kind, round, isAnswerUp, year, stage.kind === "asking" && stage.hints]);
    if (key === drawn) return;
    drawn = key;
    fill(
      element,
      isAnswerUp
        ? [year ? h("p", { id: "year", class: "announcement" }, String(year)) : null, song.card]
        : contentOf(party),
    );
  }

  function clear() {
    drawn = "";
    song.clear();
  }

  return { element, cover: song.cover, draw, clear };
}

/**
 * @param {PartyView} party
 * @returns {Child[]}
 */
function contentOf(party) {
  const { stage, race } = party;
  const whose = memberOf(party, race?.turn);
  switch (stage.kind) {
    case "wagering":
      return [
        h("p", { class: "announcement" }, t("party-place-wagers")),
        h("p", { class: "clue" }, clueOf(stage)),
        party.way === "allSay" && h("p", { class: "note" }, t("party-write-down")),
      ];
    case "countIn":
      return [
        whose && h("p", { class: "announcement" }, ...parts("party-your-turn", { name: foreign(whose.name) })),
        h(
          "p",
          { class: "count-in", role: "img", "aria-label": t("party-get-ready") },
          ...["3", "2", "1"].map((beat) => h("b", {}, beat)),
        ),
      ];
    case "asking":
      if (!race) return clues(stage);
      return [
        h(
          "p",
          { id: "question", class: "question" },
          ...(whose ? parts("party-when-for", { name: foreign(whose.name) }) : [t("party-when")]),
        ),
      ];
    case "reveal":
      return [h("p", { class: "announcement" }, t("party-you-said"))];
    default:
      return [h("p", {}, t("party-loading"))];
  }
}
