// The nudges so far, and the words that are left once they are uncovered.

import { button, fill, h } from "../../shared/dom.js";
import { counted, percent, theCounted, whole } from "../../shared/format.js";
import { wordList } from "../word-list.js";

/** @import { Help, Listed, Nudge, WordleView } from "../../types.d.ts" */
/** @typedef {Extract<Help, {kind: "uncovered"}>} Uncovered */

/** So many words fit beside the board. */
const FEW = 10;

/** @type {Record<Nudge, string>} */
const SUBJECTS = {
  howMany: "how many words are left",
  repeats: "whether a letter repeats",
  letterToTry: "a letter to try",
  letterInPlace: "a letter in its place",
  beginning: "how the likeliest word begins",
  meaning: "what the likeliest word means",
};

/**
 * @param {Extract<Help, {kind: "covered"}>} help
 * @param {() => unknown} reveal
 */
export function nudgesPanel({ nudges, next }, reveal) {
  return h(
    "section",
    { id: "nudges", class: "stack" },
    h("h2", {}, "Nudges"),
    h("ol", { class: "nudges" }, ...nudges.map((nudge) => h("li", {}, nudge))),
    next && h("p", { class: "note" }, `The next one tells you ${SUBJECTS[next]}.`),
    next && button("Just show me the best guess", reveal, { id: "reveal" }),
  );
}

/**
 * @param {Uncovered} help
 * @param {() => Promise<Listed[]>} allWords The likeliest first.
 */
export function wordsPanel({ likely, unlikely, words: first }, allWords) {
  const section = h("section", { id: "possible", class: "stack" });
  const heading = unlikely === 0 ? `${counted(likely, "word")} left` : `${counted(likely, "likely word")} left`;

  /**
   * @param {Listed[]} listed
   * @returns {HTMLElement}
   */
  function draw(listed) {
    const [label, count] =
      listed.length >= likely
        ? [`Show ${theCounted(unlikely, "unlikely word")}`, likely + unlikely]
        : [`Show all ${whole(likely)}`, likely];
    const showMore = () => allWords().then((all) => draw(all.slice(0, count)));
    return fill(section, [
      h("h2", {}, heading),
      wordList("Possible words", listed),
      listed.length < count && button(label, showMore, { id: "more-words", class: "quiet", "data-key": "more words" }),
    ]);
  }
  return draw(first);
}

/**
 * What stands beside the board: how many words are left, and the likeliest of them.
 * @param {Uncovered} help
 * @param {boolean} isFirstGuess Then all the words are left, and it does not matter which are likely.
 */
export function wordsBeside({ likely, unlikely, words }, isFirstGuess) {
  const count = isFirstGuess ? likely + unlikely : likely;
  const kind = count === likely + unlikely ? "word" : "likely word";
  const heading = figure(whole(count), count === 1 ? kind : `${kind}s`);
  const items = words
    .slice(0, FEW)
    .map(({ word, chance }) => h("li", {}, h("b", {}, word), h("small", {}, percent(chance ?? 0))));
  return [heading, !isFirstGuess && h("ul", {}, ...items)];
}

/**
 * What stands beside the board while no words are shown.
 * @param {WordleView} game
 */
export function figureBeside({ stage, guesses, boards }) {
  if (boards[0].state === "solved") return figure(String(guesses.length), guesses.length === 1 ? "guess" : "guesses");
  return figure(stage.kind === "open" && stage.help === null ? "0" : "?", "words left");
}

/**
 * @param {string} number
 * @param {string} caption
 */
const figure = (number, caption) => h("p", {}, h("b", {}, number), h("small", {}, caption));
