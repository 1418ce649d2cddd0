// Nudges, and the words still possible once they are uncovered.

import { button, fill, h } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { wordList } from "./word-list.js";

/** @import { Help, Listed, WordCheck } from "../types.d.ts" */

const STEPS = [
  "How many words are left?",
  "Does a letter repeat?",
  "Give me a letter to try",
  "Give me a letter in its place",
  "What does the likeliest word mean?",
  "Show the words",
];

/**
 * @param {Help} help
 * @param {(step: number) => unknown} uncover
 * @param {() => Promise<Listed[]>} [allWords]
 */
export function helpPanel(help, uncover, allWords) {
  if (help.kind === "covered") {
    const { nudges, next } = help;
    return h(
      "section",
      { id: "nudges", class: "stack" },
      h("h2", {}, "Nudges"),
      nudges.length > 0
        ? h("ol", { class: "nudges" }, ...nudges.map((nudge) => h("li", {}, nudge)))
        : h("p", { class: "note" }, "Stuck? Each nudge gives away a little more."),
      button(STEPS[next], () => uncover(next), { id: "nudge", "data-key": "nudge" }),
    );
  }
  const { count, words: first } = help;
  const section = h("section", { id: "possible", class: "stack" });
  const draw = (/** @type {Listed[]} */ listed) =>
    fill(section, [
      h("h2", {}, `${counted(count, "word")} still possible`),
      wordList("Possible words", listed),
      listed.length < count &&
        (allWords
          ? button(`Show all ${counted(count, "word")}`, () => allWords().then(draw))
          : h("p", { class: "note" }, `These are the first ${listed.length}.`)),
    ]);
  return draw(first);
}

/** @param {WordCheck} check */
export function fitOf({ word, misfit }) {
  return misfit === null ? `'${word}' fits every clue so far.` : `'${word}' does not fit: ${misfit}.`;
}
