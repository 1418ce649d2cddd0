// A title's blanks.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";

/** @import { BlankWord } from "../../types.d.ts" */

/** A longer title is drawn smaller, so that it fits a phone. */
const MOST_LARGE_BLANKS = 28;

/**
 * How the blanks are read out: as word lengths, with any letters that a hint has shown.
 * @param {BlankWord[]} words
 */
export function spoken(words) {
  const isLetter = (/** @type {string | null} */ cell) => cell === null || /[\p{L}\p{N}]/u.test(cell);
  const named = words.filter((word) => !word.tail).map((word) => word.cells.filter(isLetter));
  const lengths = named
    .filter((cells) => cells.length > 0)
    .map((cells) =>
      cells.some(Boolean)
        ? cells.map((cell) => cell ?? t("song-blanks-blank")).join(" ")
        : t("song-blanks-letters", { count: cells.length }),
    );
  return t("song-blanks-words", { count: lengths.length, words: lengths.join(", ") });
}

/** @param {BlankWord[]} words */
export function blanks(words) {
  const drawn = words.flatMap(({ cells, tail }, at) => [
    at > 0 && " ",
    h(
      "span",
      { class: tail ? "blank-word tail" : "blank-word" },
      ...cells.map((cell) => h("span", { class: cell === null && "blank" }, cell ?? "_")),
    ),
  ]);
  const isLong = words.reduce((sum, word) => sum + word.cells.length, 0) > MOST_LARGE_BLANKS;
  return h(
    "p",
    { id: "blanks", class: isLong ? "blanks long" : "blanks", role: "img", "aria-label": spoken(words) },
    ...drawn,
  );
}
