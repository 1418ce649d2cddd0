// The place under the Solve board that always holds the next step: colour the row, choose the kind
// of help, take the advice, mend a colour or review the game.

import { button, fill, h } from "../shared/dom.js";
import { percent, theCounted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/tray.js";
import { remark, verdict } from "../shared/verdict.js";
import { doubtsText } from "./picture.js";
import { capitals, isEnglish } from "./settings.js";
import { colourName, tiles } from "./tiles.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Tone } from "../shared/verdict.js" */
/** @import { AdviceView, BoardView, Fix, Help, HelpChoice, Listed } from "../types.d.ts" */

/**
 * @typedef {object} PromptActions
 * @property {(word: string) => unknown} play
 * @property {() => unknown} confirmColours
 * @property {(choice: HelpChoice) => unknown} chooseHelp
 * @property {(step: number) => unknown} uncover
 * @property {(fix: Fix) => unknown} applyFix
 * @property {() => unknown} allowEveryWord
 * @property {() => unknown} review
 * @property {() => unknown} pickPicture
 */

/**
 * `beside` are controls on the text's line, and `below` are on lines of their own.
 * @typedef {{text: string, tone?: Tone, beside?: Child[], below?: Child[]}} Step
 */

/** @param {PromptActions} actions */
export function prompt(actions) {
  const status = verdict("board-status");
  const [beside, below] = [h("div", { class: "beside" }), h("div", { id: "fixes", class: "below" })];
  const best = pick("best-guess", "Best guess", actions.play);
  const likeliest = pick("likeliest", "Likeliest answer", actions.play);
  const opener = pick("opener", "Best opener", actions.play);
  const picks = h("div", { class: "picks" }, best.element, likeliest.element);
  const done = button("Done", actions.confirmColours, { id: "colours-done", class: "primary" });
  const sure = button("Yes", actions.confirmColours, { id: "tiles-right", class: "primary" });
  const picture = button([icon("picture"), h("small", {}, "Screenshot")], actions.pickPicture, {
    class: "pick",
    "data-key": "first screenshot",
  });
  const toReview = button("Review it", actions.review, { id: "to-review", class: "primary" });
  const choices = [
    button("A nudge", () => actions.chooseHelp("nudges"), { id: "choose-nudges" }),
    button("The best guess", () => actions.chooseHelp("bestGuess"), { id: "choose-best" }),
  ];
  let nudgesShown = 0;
  const nudge = button("", () => actions.uncover(nudgesShown), { id: "next-nudge", "data-key": "next nudge" });

  /**
   * @param {BoardView} board
   * @returns {Step}
   */
  function stepOf(board) {
    const { state, rows, waiting } = board;
    if (state.kind === "colouring") return { text: "Tap the tiles to match your colours.", beside: [done] };
    if (state.kind === "doubting")
      return {
        text: doubtsText(board.doubts, "tap the tile or its row's pencil"),
        tone: "warning",
        beside: [sure],
      };
    if (state.kind === "impossible") return mending(board, state.row, state.fixes);
    if (state.kind === "won") return { text: `Solved in ${rows.length}.`, tone: "right", beside: [toReview] };
    if (state.kind === "outOfRows") return { text: "Out of guesses.", beside: [toReview] };
    const below = [brokenRule(board)];
    if (waiting.length > 0) return { text: `Now type ${theCounted(waiting.length, "word")} that you played.`, below };
    if (state.kind === "asking") return { text: "Need help?", beside: choices, below };
    if (rows.length === 0)
      return {
        text: "Type your first guess.",
        beside: [picture, state.help.kind === "uncovered" && opener.element],
      };
    return { ...helping(state.help), below };
  }

  /**
   * @param {Help} help
   * @returns {Step}
   */
  function helping(help) {
    if (help.kind === "uncovered") return { text: "", beside: [picks] };
    nudgesShown = help.nudges.length;
    nudge.textContent = help.next === null ? "Reveal" : nudgesShown === 0 ? "A nudge" : "More";
    return { text: help.nudges.at(-1) ?? "Type your next guess.", beside: [nudge] };
  }

  /**
   * @param {BoardView} board
   * @param {number} suspect
   * @param {Fix[]} fixes
   * @returns {Step}
   */
  function mending({ rows, settings }, suspect, fixes) {
    const offers = fixes.map((fix) => fixButton(fix, rows[fix.row].word, actions.applyFix));
    const widen =
      isEnglish() && settings.answers !== "today" && button("Allow every accepted word", actions.allowEveryWord);
    const advice = offers.length > 0 ? "Should it be this?" : "Check its word and its colours.";
    return { text: `No word fits row ${suspect + 1}. ${advice}`, tone: "warning", below: [...offers, widen] };
  }

  return {
    element: h("div", { class: "prompt" }, status.element, beside, below),
    status,
    /** @param {BoardView} board */
    drawBoard(board) {
      const step = stepOf(board);
      status.describe(step.text, step.tone);
      fill(beside, step.beside ?? []);
      fill(below, step.below ?? []);
      for (const advised of [best, opener]) advised.show(undefined);
      likeliest.show(likeliestOf(board));
    },
    /** @param {AdviceView} advice */
    drawAdvice({ guesses: [{ word }], searching }) {
      for (const advised of [best, opener]) advised.show({ word, chance: null });
      if (!searching && picks.isConnected) say(`${best.spoken()} ${likeliest.spoken()}`);
    },
  };
}

/**
 * A warning about the first row that the game would have refused, if there is one.
 * @param {BoardView} board
 */
function brokenRule({ rows }) {
  const at = rows.findIndex((row) => row.illegal);
  return at >= 0 && remark(`Row ${at + 1}: ${rows[at].illegal}`, "warning");
}

/** @param {BoardView} board */
function likeliestOf({ state }) {
  return state.kind === "open" && state.help.kind === "uncovered" ? state.help.words[0] : undefined;
}

/**
 * A word that a tap plays.
 * @param {string} id
 * @param {string} title
 * @param {(word: string) => unknown} play
 */
export function pick(id, title, play) {
  const [word, chance] = [h("b", { class: "word" }), h("span")];
  const face = [h("small", {}, title), h("span", {}, word, chance)];
  const element = button(face, () => play(word.textContent ?? ""), { id, class: "pick" });
  return {
    element,
    /** @param {Pick<Listed, "word" | "chance"> | undefined} shown */
    show(shown) {
      element.disabled = !shown;
      // A word that has just changed under the finger is another control, which taps.js rests.
      element.dataset.key = `${id} ${shown?.word}`;
      word.textContent = shown?.word ?? "…";
      chance.textContent = shown?.chance ? ` ${percent(shown.chance)}` : "";
    },
    spoken: () => `${title}: ${word.textContent}${chance.textContent}.`,
  };
}

/**
 * Shows a row as it would be, and the words that would then fit.
 * @param {Fix} fix
 * @param {string} word
 * @param {(fix: Fix) => unknown} apply
 */
export function fixButton(fix, word, apply) {
  const { row, colours, place, count, words } = fix;
  const change =
    place === null ? `${colourName("yellow")} goes first` : `${capitals(word[place])} is ${colourName(colours[place])}`;
  const others = count > words.length ? ` and ${count - words.length} more` : "";
  const text = h(
    "span",
    {},
    `Row ${row + 1}: ${change}`,
    words.length > 0 && h("small", {}, ` Fits ${words.join(", ")}${others}`),
  );
  return button([tiles(colours, word), text], () => apply(fix), {
    class: "offer fix",
    "data-key": `fix ${row} ${colours}`,
  });
}
