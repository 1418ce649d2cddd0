// The buttons that play an advised word, or correct a row.

import { button, h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { t } from "../../shared/text.js";
import { seenColour, tiles } from "../board/tiles.js";
import { capitals, currentGame } from "../settings.js";

/** @import { Fix } from "../../types.d.ts" */

/**
 * A word that a tap plays.
 * @param {string} id
 * @param {(word: string) => unknown} play
 */
export function pick(id, play) {
  const [name, word, chance] = [h("small"), h("b", { class: "word", lang: currentGame().casing }), h("span")];
  const element = button([name, h("span", {}, word, chance)], () => play(word.textContent ?? ""), {
    id,
    class: "pick",
  });
  return {
    element,
    /**
     * @param {string} title
     * @param {{word: string, chance?: number | null}} [shown] Left out until the advice has come.
     */
    show(title, shown) {
      element.disabled = !shown;
      // The key includes the word, so that taps.js ignores a tap just after the word changes.
      element.dataset.key = `${id} ${shown?.word}`;
      name.textContent = title;
      word.textContent = shown?.word ?? "…";
      chance.textContent = shown?.chance ? ` ${percent(shown.chance)}` : "";
    },
    spoken: () =>
      element.hidden
        ? ""
        : t("pick-spoken", { title: name.textContent ?? "", word: `${word.textContent}${chance.textContent}` }),
  };
}

/**
 * Shows a row as it would be, and the words that would then fit.
 * @param {Fix} fix
 * @param {string} word
 * @param {(fix: Fix) => unknown} apply
 */
export function fixButton(fix, word, apply) {
  const { board, row, colours, place, count, words } = fix;
  const change =
    place === null
      ? t("fix-colours", { row: row + 1 })
      : t("fix-tile", { row: row + 1, letter: capitals(word[place]), colour: seenColour(colours[place]) });
  const [named, others] = [words.map(capitals).join(", "), count - words.length];
  const fitting = others > 0 ? t("fix-fits-more", { words: named, others }) : t("fix-fits", { words: named, count });
  const fits = words.length > 0 && h("small", {}, ` ${fitting}`);
  return button([tiles(colours, word), h("span", {}, change, fits)], () => apply(fix), {
    class: "offer fix",
    "data-key": `fix ${board} ${row} ${colours}`,
  });
}
