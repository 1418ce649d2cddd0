// Nudges, and the words still possible once they are uncovered.

import { button, fill, h } from "../shared/dom.js";
import { counted, theCounted, whole } from "../shared/format.js";
import { wordList } from "./word-list.js";

/** @import { Help, Listed, Nudge, WordCheck } from "../types.d.ts" */

/** @type {Record<Nudge, string>} */
const QUESTIONS = {
  howMany: "How many words are left?",
  repeats: "Does a letter repeat?",
  letterToTry: "Give me a letter to try",
  letterInPlace: "Give me a letter in its place",
  beginning: "How does the likeliest word begin?",
  meaning: "What does the likeliest word mean?",
};

/**
 * @param {Help} help
 * @param {(step: number) => unknown} uncover
 * @param {() => Promise<Listed[]>} [allWords] The likeliest first.
 */
export function helpPanel(help, uncover, allWords) {
  return help.kind === "covered" ? nudgesPanel(help, uncover) : wordsPanel(help, allWords);
}

/**
 * @param {Extract<Help, {kind: "covered"}>} help
 * @param {(step: number) => unknown} uncover
 */
function nudgesPanel({ nudges, next }, uncover) {
  const label = next ? QUESTIONS[next] : "Show the words";
  return h(
    "section",
    { id: "nudges", class: "stack" },
    h("h2", {}, "Nudges"),
    nudges.length > 0
      ? h("ol", { class: "nudges" }, ...nudges.map((nudge) => h("li", {}, nudge)))
      : h("p", { class: "note" }, "Stuck? Each nudge gives away a little more."),
    button(label, () => uncover(nudges.length), { id: "nudge", "data-key": "nudge" }),
  );
}

/**
 * @param {Extract<Help, {kind: "uncovered"}>} help
 * @param {() => Promise<Listed[]>} [allWords]
 */
function wordsPanel({ likely, unlikely, words: first }, allWords) {
  const section = h("section", { id: "possible", class: "stack" });

  /**
   * @param {Listed[]} listed
   * @returns {HTMLElement}
   */
  function draw(listed) {
    const hasEveryLikelyWord = listed.length >= likely;
    const [label, count] = hasEveryLikelyWord
      ? [`Show ${theCounted(unlikely, "unlikely word")}`, likely + unlikely]
      : [`Show all ${counted(likely, unlikely > 0 ? "likely word" : "word")}`, likely];
    const showMore = () => allWords?.().then((all) => draw(all.slice(0, count)));
    return fill(section, [
      h("h2", {}, wordsLeft(likely, unlikely)),
      wordList("Possible words", listed),
      allWords && listed.length < count && button(label, showMore, { id: "more-words", "data-key": "more words" }),
      !allWords && !hasEveryLikelyWord && h("p", { class: "note" }, `These are the first ${listed.length}.`),
    ]);
  }
  return draw(first);
}

/**
 * @param {number} likely
 * @param {number} unlikely
 */
function wordsLeft(likely, unlikely) {
  if (unlikely === 0) return `${counted(likely, "word")} still possible`;
  return `${counted(likely, "likely word")}, ${whole(unlikely)} unlikely`;
}

/** @param {WordCheck} check */
export function fitOf({ word, misfit }) {
  return misfit === null ? `'${word}' fits every clue so far.` : `'${word}' does not fit: ${misfit}.`;
}
