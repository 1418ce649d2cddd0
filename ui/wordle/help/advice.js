// The best next guesses, and how each splits the words.

import { bars } from "../../shared/charts.js";
import { button, fill, h } from "../../shared/dom.js";
import { counted, percent } from "../../shared/format.js";
import { tiles } from "../board/tiles.js";
import { capitals } from "../settings.js";

/** @import { AdviceView, GuessView, RareWord } from "../../types.d.ts" */

/** @param {AdviceView} advice */
function standingOf({ standing, familiar, searching }) {
  const finding = {
    proven: familiar ? "No common word is better" : "No word is better",
    noSureWin: "No guess is sure to win",
    bestFound: "The best found so far",
    estimate: "The best found so far",
  }[standing];
  return searching ? `${finding}, searching…` : finding;
}

/** @param {RareWord} rare */
function rareWordLine({ word, guessesSaved, riskSaved }) {
  const gain =
    riskSaved > 0
      ? `lower the risk of losing by ${percent(riskSaved)}`
      : `save ${guessesSaved.toFixed(2)} guesses on average`;
  return `The rare word ${capitals(word)} would ${gain}.`;
}

/**
 * @param {(word: string) => unknown} play
 * @param {() => unknown} searchDeeper
 */
export function advicePanel(play, searchDeeper) {
  const badge = h("span", { id: "standing", class: "badge" });
  const list = h("ol", { class: "guesses" });
  const deeper = button("Search deeper", searchDeeper);
  const rare = h("p", { id: "rare-word", class: "note" });
  const element = h("div", { id: "advice", class: "stack" }, h("p", {}, badge), list, rare, deeper);
  let opened = "";
  let drawn = "";

  /**
   * @param {GuessView} guess
   * @param {boolean} isEstimate
   */
  function card(guess, isEstimate) {
    const { word, expected, worst, lossChance, canWin, reason, groups, groupCount } = guess;
    const risk = lossChance > 0 ? `${percent(lossChance)} risk of losing` : worst !== null && `${worst} at worst`;
    const facts = [`${isEstimate ? "about " : ""}${expected.toFixed(2)} guesses on average`, risk].filter(Boolean);
    const chart = bars(
      groupCount > groups.length ? `The ${groups.length} likeliest of its ${groupCount} outcomes` : "Its outcomes",
      groups.map(({ colours, size, chance, likeliest }) => ({
        label: tiles(colours),
        value: chance,
        text: `${percent(chance)} · ${size === 1 ? likeliest : counted(size, "word")}`,
      })),
    );
    const summary = h(
      "summary",
      { "data-key": `guess ${word}` },
      h("b", { class: "word" }, word),
      canWin && h("span", { class: "badge" }, "can be the answer"),
      h("span", { class: "facts" }, facts.join(", ")),
      h("span", { class: "note" }, `It ${reason}.`),
    );
    const body = h(
      "div",
      { class: "stack" },
      chart,
      button(`Play ${capitals(word)}`, () => play(word)),
    );
    const details = h("details", { class: "guess", open: word === opened }, summary, body);
    details.addEventListener("toggle", () => {
      if (details.open) opened = word;
      else if (opened === word) opened = "";
    });
    return details;
  }

  return {
    element,
    card,
    /**
     * @param {AdviceView} advice
     * @param {boolean} canGoDeeper Openers come from a book instead.
     */
    update(advice, canGoDeeper) {
      element.classList.remove("stale");
      badge.textContent = standingOf(advice);
      rare.hidden = advice.rare === null;
      rare.textContent = advice.rare && rareWordLine(advice.rare);
      badge.dataset.tone = advice.standing === "proven" ? "right" : "info";
      deeper.hidden = !canGoDeeper || advice.searching || advice.standing === "proven";
      // A card that is rebuilt between a finger's touch and its lift loses the tap.
      const isEstimate = advice.standing === "estimate";
      const latest = JSON.stringify([isEstimate, advice.guesses]);
      if (latest !== drawn)
        fill(
          list,
          advice.guesses.map((guess) => h("li", {}, card(guess, isEstimate))),
        );
      drawn = latest;
    },
    /** Keeps the old advice's room until the new comes, so that nothing jumps. */
    expire: () => element.classList.add("stale"),
    clear() {
      drawn = "";
      fill(list, []);
    },
  };
}
