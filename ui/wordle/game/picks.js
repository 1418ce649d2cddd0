// The buttons that play an advised word, or mend a row.

import { button, h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { colourName, tiles } from "../board/tiles.js";
import { capitals, hasSeveralBoards } from "../settings.js";

/** @import { Fix } from "../../types.d.ts" */

/**
 * A word that a tap plays.
 * @param {string} id
 * @param {(word: string) => unknown} play
 */
export function pick(id, play) {
  const [name, word, chance] = [h("small"), h("b", { class: "word" }), h("span")];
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
      // A word that has just changed under the finger is another control, which taps.js rests.
      element.dataset.key = `${id} ${shown?.word}`;
      name.textContent = title;
      word.textContent = shown?.word ?? "…";
      chance.textContent = shown?.chance ? ` ${percent(shown.chance)}` : "";
    },
    spoken: () => (element.hidden ? "" : `${name.textContent}: ${word.textContent}${chance.textContent}.`),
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
  const change = place === null ? "these colours" : `${capitals(word[place])} is ${colourName(colours[place])}`;
  const others = count > words.length ? ` +${count - words.length}` : "";
  const fits = words.length > 0 && h("small", {}, ` Fits ${words.map(capitals).join(", ")}${others}`);
  return button([tiles(colours, word), h("span", {}, `Row ${row + 1}: ${change}`, fits)], () => apply(fix), {
    class: "offer fix",
    "data-key": `fix ${board} ${row} ${colours}`,
  });
}

/**
 * "row 2", or "row 2 of board 3".
 * @param {{board: number, row: number}} line
 */
export function rowName({ board, row }) {
  return hasSeveralBoards() ? `row ${row + 1} of board ${board + 1}` : `row ${row + 1}`;
}
