// The best next guesses, and how each splits the words.

import { bars } from "../../shared/charts.js";
import { button, fill, h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { decimal, t } from "../../shared/text.js";
import { tiles } from "../board/tiles.js";
import { capitals, currentGame } from "../settings.js";

/** @import { AdviceView, GuessView, RareWord } from "../../types.d.ts" */

/** Nearly every early guess has a smaller risk than this, so it would tell none of them apart. */
const LEAST_RISK_SHOWN = 0.001;

/** @param {AdviceView} advice */
function standingOf({ standing, familiar, searching }) {
  const finding = {
    proven: familiar ? t("advice-proven-common") : t("advice-proven"),
    noSureWin: t("advice-no-sure-win"),
    bestFound: t("advice-best-found"),
    estimate: t("advice-best-found"),
  }[standing];
  return searching ? t("advice-searching", { finding }) : finding;
}

/** @param {RareWord} rare */
function rareWordLine({ word, guessesSaved, riskSaved }) {
  return riskSaved > 0
    ? t("advice-rare-safer", { word: capitals(word), percent: percent(riskSaved) })
    : t("advice-rare-faster", { word: capitals(word), guesses: decimal(guessesSaved, 2) });
}

/**
 * @param {(word: string) => unknown} play
 * @param {() => unknown} searchDeeper
 */
export function advicePanel(play, searchDeeper) {
  const badge = h("span", { id: "standing", class: "badge" });
  const list = h("ol", { class: "guesses" });
  const deeper = button(t("advice-deeper"), searchDeeper);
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
    const risk = lossChance >= LEAST_RISK_SHOWN && t("advice-risk", { percent: percent(lossChance) });
    const atWorst = lossChance === 0 && worst !== null && t("advice-worst", { count: worst });
    const guesses = decimal(expected, 2);
    const facts = [
      isEstimate ? t("advice-average-estimate", { guesses }) : t("advice-average", { guesses }),
      risk,
      atWorst,
    ].filter(Boolean);
    const chart = bars(
      groupCount > groups.length
        ? t("advice-likeliest-outcomes", { shown: groups.length, count: groupCount })
        : t("advice-outcomes"),
      groups.map(({ colours, size, chance, likeliest }) => ({
        label: tiles(colours),
        value: chance,
        text: `${percent(chance)} · ${size === 1 ? likeliest : t("word-count", { count: size })}`,
      })),
    );
    const summary = h(
      "summary",
      { "data-key": `guess ${word}` },
      h("b", { class: "word", lang: currentGame().casing }, word),
      canWin && h("span", { class: "badge" }, t("advice-can-win")),
      h("span", { class: "facts" }, facts.join(", ")),
      h("span", { class: "note" }, reason),
    );
    const body = h(
      "div",
      { class: "stack" },
      chart,
      button(t("advice-play", { word: capitals(word) }), () => play(word)),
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
     * @param {boolean} canGoDeeper False for the first guess, which is looked up in the opening book.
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
    /** Hides the old advice but keeps its space, so that the page does not jump before the new advice comes. */
    expire: () => element.classList.add("stale"),
    clear() {
      drawn = "";
      fill(list, []);
    },
  };
}
