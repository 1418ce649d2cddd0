// The steps that take the keyboard's room: the end of a game, and questions about which game it is.

import { call } from "../../ipc.js";
import { button, form, h, textInput } from "../../shared/dom.js";
import { dayName, listed } from "../../shared/format.js";
import { capitals, currentGame, hasSeveralBoards } from "../settings.js";
import { newPractice } from "./toolbar.js";

/** @import { WordleView, WordleStage } from "../../types.d.ts" */
/** @import { Step } from "./prompt.js" */
/** @typedef {Extract<WordleStage, {kind: "leftOver" | "otherLanguage" | "needsDay" | "needsAnswer" | "finished"}>} Ending */

/**
 * @param {import("./game-screen.js").GameActions} actions
 * @returns {(game: WordleView, stage: Ending) => Step}
 */
export function endings(actions) {
  const { screen, edit } = actions;
  const review = button(screen === "friend" ? "Compare" : "Review it", actions.review, {
    id: "to-review",
    class: screen !== "practice" && "primary",
  });
  const again = button(hasSeveralBoards() ? "New words" : "New word", () => newPractice(actions), {
    id: "next-word",
    class: "primary",
  });
  const missedWord = textInput({
    id: "missed-word",
    class: "letters",
    "aria-label": "The answer",
    placeholder: "Type it",
    "data-home": "mouse",
  });
  let askedBoard = 0;
  const answerForm = form(
    () => tell(missedWord.value),
    { class: "line tight" },
    missedWord,
    h("button", { class: "primary" }, "OK"),
  );
  const countAsLost = () => actions.ask((consent) => call("count_board", { screen, consent }));

  /** @param {string} word */
  async function tell(word) {
    if (word.trim() === "") return actions.answer("Type the answer first.");
    if (await edit({ kind: "answer", board: askedBoard, word })) missedWord.value = "";
  }

  /**
   * @param {WordleView} game
   * @param {Extract<Ending, {kind: "leftOver"}>} stage
   * @returns {Step}
   */
  function leftOver({ today }, { date, isOver }) {
    const when = dayName(date, today).toLowerCase();
    return {
      text: `This board is from ${when}.${isOver ? " It is not in your stats yet." : ""}`,
      beside: [
        button(isOver ? "Count it first" : "Carry on with it", () => edit({ kind: "keep" }), {
          id: "keep-board",
          class: isOver && "primary",
        }),
        // This step has asked the question that Rust would.
        button("Start today's", () => actions.clear("given"), { id: "new-day", class: !isOver && "primary" }),
      ],
    };
  }

  /**
   * @param {WordleView} game
   * @param {Extract<Ending, {kind: "needsDay"}>} stage
   * @returns {Step}
   */
  function whichDay({ today }, { yesterday, known }) {
    const days = [today, yesterday, known].filter((date) => date !== null);
    const choices = days.map((date) =>
      button(dayName(date, today), () => edit({ kind: "day", date }), { class: "day" }),
    );
    return {
      text: `Which day's game is this?${known ? ` That was the answer on ${known}.` : ""}`,
      beside: [...choices, button("Another day", actions.openOptions, { id: "other-day" })],
    };
  }

  /**
   * @param {WordleView} game
   * @param {Extract<Ending, {kind: "needsAnswer"}>} stage
   * @returns {Step}
   */
  function whichAnswer({ guesses, boards, owner }, { board, likely, isCounted }) {
    askedBoard = board;
    // On Review, the last word may have been right.
    const last = boards[board].rows.at(-1) === null ? guesses.slice(-1) : [];
    const offers = [...new Set([...last, ...likely])].map((word) =>
      button(last.includes(word) ? `${capitals(word)} was right` : capitals(word), () => tell(word), {
        class: "answer",
      }),
    );
    const unknown = owner === "player" && !isCounted && button("I don't know", countAsLost, { id: "count" });
    const question = hasSeveralBoards() ? `What was the word of board ${board + 1}?` : "What was the word?";
    return {
      text: isCounted ? `It counts as lost. ${question}` : question,
      beside: [...offers, unknown],
      below: [answerForm],
    };
  }

  /**
   * @param {WordleView} game
   * @param {Extract<Ending, {kind: "finished"}>} stage
   * @returns {Step}
   */
  function finished({ guesses, corrects }, { missed, isCounted }) {
    const won =
      screen === "practice"
        ? `You got ${hasSeveralBoards() ? "them all" : "it"} in ${guesses.length}!`
        : `Solved in ${guesses.length}.`;
    const lost = `The ${missed.length > 1 ? "missed words were" : "word was"} ${listed(missed.map(capitals))}.`;
    const note = isCounted ? "It is in your stats." : corrects ? `This corrects ${corrects}.` : "";
    return {
      text: missed.length === 0 ? won : lost,
      tone: missed.length === 0 ? "right" : "info",
      beside: [review, screen === "practice" && again],
      below: [screen !== "practice" && note && h("p", { class: "note" }, note)],
    };
  }

  /**
   * @param {string} name
   * @returns {Step}
   */
  function otherLanguage(name) {
    return {
      text: `These words look ${name}.`,
      beside: [
        button(`Keep ${currentGame().languageName}`, () => edit({ kind: "confirm" }), { id: "keep-language" }),
        button(`Use ${name}`, actions.usePicturesLanguage, { id: "use-language", class: "primary" }),
      ],
    };
  }

  return (game, stage) => {
    if (stage.kind !== "needsAnswer") missedWord.value = "";
    switch (stage.kind) {
      case "leftOver":
        return leftOver(game, stage);
      case "otherLanguage":
        return otherLanguage(stage.name);
      case "needsDay":
        return whichDay(game, stage);
      case "needsAnswer":
        return whichAnswer(game, stage);
      default:
        return finished(game, stage);
    }
  };
}
