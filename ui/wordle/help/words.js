// The nudges so far, and the words that are left once they are uncovered.

import { button, fill, h } from "../../shared/dom.js";
import { percent, whole } from "../../shared/format.js";
import { t } from "../../shared/text.js";
import { currentGame } from "../settings.js";
import { wordList } from "../word-list.js";

/** @import { Help, Listed, Nudge, WordleView } from "../../types.d.ts" */
/** @typedef {Extract<Help, {kind: "uncovered"}>} Uncovered */

/** No more than this fit beside the board. */
const MOST_WORDS_BESIDE = 10;

/** @type {Record<Nudge, string>} */
const PREVIEWS = {
  howMany: t("nudges-next-how-many"),
  repeats: t("nudges-next-repeats"),
  letterToTry: t("nudges-next-letter-to-try"),
  letterInPlace: t("nudges-next-letter-in-place"),
  beginning: t("nudges-next-beginning"),
  meaning: t("nudges-next-meaning"),
};

/**
 * @param {Extract<Help, {kind: "covered"}>} help
 * @param {() => unknown} reveal
 */
export function nudgesPanel({ nudges, next }, reveal) {
  return h(
    "section",
    { id: "nudges", class: "stack" },
    h("h2", {}, t("nudges-heading")),
    h("ol", { class: "nudges" }, ...nudges.map((nudge) => h("li", {}, nudge))),
    next && h("p", { class: "note" }, PREVIEWS[next]),
    next && button(t("nudges-reveal"), reveal, { id: "reveal" }),
  );
}

/**
 * @param {Uncovered} help
 * @param {() => Promise<Listed[]>} allWords The likeliest first.
 */
export function wordsPanel({ likely, unlikely, words: first }, allWords) {
  const section = h("section", { id: "possible", class: "stack" });
  const heading = unlikely === 0 ? t("words-left", { count: likely }) : t("words-left-likely", { count: likely });

  /**
   * @param {Listed[]} listed
   * @returns {HTMLElement}
   */
  function draw(listed) {
    const [label, count] =
      listed.length >= likely
        ? [t("words-left-show-unlikely", { count: unlikely }), likely + unlikely]
        : [t("words-left-show-all", { count: likely }), likely];
    const showMore = () => allWords().then((all) => draw(all.slice(0, count)));
    return fill(section, [
      h("h2", {}, heading),
      wordList(t("words-left-list"), listed),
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
  const caption =
    count === likely + unlikely ? t("beside-board-words", { count }) : t("beside-board-likely-words", { count });
  const heading = figure(whole(count), caption);
  const items = words
    .slice(0, MOST_WORDS_BESIDE)
    .map(({ word, chance }) =>
      h("li", {}, h("b", { lang: currentGame().casing }, word), h("small", {}, percent(chance ?? 0))),
    );
  return [heading, !isFirstGuess && h("ul", {}, ...items)];
}

/**
 * What stands beside the board while no words are shown.
 * @param {WordleView} game
 */
export function figureBeside({ stage, guesses, boards }) {
  if (boards[0].state === "solved")
    return figure(String(guesses.length), t("beside-board-guesses", { count: guesses.length }));
  return figure(stage.kind === "open" && stage.help === null ? "0" : "?", t("beside-board-words-left"));
}

/**
 * @param {string} number
 * @param {string} caption
 */
const figure = (number, caption) => h("p", {}, h("b", {}, number), h("small", {}, caption));
