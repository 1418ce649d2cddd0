// What a round shows of its answer, and the hints that show more. A party has the same.

import { button, foreign, h } from "../../shared/dom.js";
import { parts, t } from "../../shared/text.js";
import { PROMPTS } from "../questions.js";
import { blanks, spoken } from "./blanks.js";

/** @import { BlankWord, Hint, Question } from "../../types.d.ts" */
/** @typedef {{question: Question, blanks: BlankWord[], choices: string[], artist: string | null}} Clues */

const HINTS = { artist: t("song-hints-artist"), letters: t("song-hints-letters"), cover: t("song-hints-cover") };

/** @param {Clues} round */
export function clues({ question, blanks: words, artist }) {
  const hasBlanks = words.length > 0;
  return [
    (!hasBlanks || question !== "title") && h("p", { id: "question", class: "question" }, PROMPTS[question]),
    hasBlanks && blanks(words),
    artist && h("p", { id: "artist-hint" }, ...parts("song-hints-by", { artist: foreign(artist) })),
  ];
}

/** @param {Clues} round */
export function spokenClues({ question, blanks: words, choices }) {
  return `${PROMPTS[question]} ${words.length > 0 ? spoken(words) : choices.join(", ")}`;
}

/**
 * @param {[Hint, number][]} hints Each with its cost.
 * @param {(hint: Hint) => unknown} take
 */
export function hintButtons(hints, take) {
  const buttons = hints.map(([hint, cost]) =>
    button([HINTS[hint], h("small", {}, `−${cost}`)], () => take(hint), { id: `hint-${hint}`, class: "quiet" }),
  );
  const group = { class: "line tight hints", role: "group", "aria-label": t("song-hints") };
  return hints.length > 0 && h("div", group, h("span", { class: "note" }, t("song-hints")), ...buttons);
}
