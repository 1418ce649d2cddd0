// The steps that replace the keyboard: the end of a game, and questions about which game it is.

import { call } from "../../ipc.js";
import { button, form, h, textInput } from "../../shared/dom.js";
import { dayName, daysAgo } from "../../shared/format.js";
import { dateName, t } from "../../shared/text.js";
import { capitals, currentGame, hasSeveralBoards } from "../settings.js";
import { newPractice } from "./new-practice.js";

/** @import { WordleView, WordleStage } from "../../types.d.ts" */
/** @import { Step } from "./prompt.js" */
/** @typedef {Extract<WordleStage, {kind: "leftOver" | "otherLanguage" | "needsDay" | "needsAnswer" | "finished"}>} Ending */

/**
 * @param {import("./game-screen.js").GameActions} actions
 * @returns {(game: WordleView, stage: Ending) => Step}
 */
export function endings(actions) {
  const { screen, edit } = actions;
  const review = button(screen === "friend" ? t("ending-compare") : t("ending-review"), actions.review, {
    id: "to-review",
    class: screen !== "practice" && "primary",
  });
  const again = button(hasSeveralBoards() ? t("tool-new-words") : t("tool-new-word"), () => newPractice(actions), {
    id: "next-word",
    class: "primary",
  });
  const missedWord = textInput({
    id: "missed-word",
    class: "letters",
    lang: currentGame().casing,
    "aria-label": t("ending-answer"),
    placeholder: t("ending-type-it"),
    "data-home": "mouse",
  });
  let askedBoard = 0;
  const answerForm = form(
    () => tell(missedWord.value),
    { class: "line tight" },
    missedWord,
    h("button", { class: "primary" }, t("ending-ok")),
  );
  const countAsLost = () => actions.ask((consent) => call("count_board", { screen, consent }));

  /** @param {string} word */
  async function tell(word) {
    if (word.trim() === "") return actions.answer(t("ending-type-first"));
    if (await edit({ kind: "answer", board: askedBoard, word })) missedWord.value = "";
  }

  /**
   * @param {WordleView} game
   * @param {Extract<Ending, {kind: "leftOver"}>} stage
   * @returns {Step}
   */
  function leftOver({ today }, { date, isOver }) {
    const isYesterdays = daysAgo(date, today) === 1;
    const age = isYesterdays ? t("ending-from-yesterday") : t("ending-from-date", { date: dateName(date) });
    return {
      text: isOver ? `${age} ${t("ending-not-counted")}` : age,
      beside: [
        button(isOver ? t("ending-count-first") : t("ending-carry-on"), () => edit({ kind: "keep" }), {
          id: "keep-board",
          class: isOver && "primary",
        }),
        // This step is itself the question, so consent is given and Rust does not ask again.
        button(t("ending-start-today"), () => actions.clear("given"), { id: "new-day", class: !isOver && "primary" }),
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
      text: known ? t("ending-which-day-known", { date: dateName(known) }) : t("ending-which-day"),
      beside: [...choices, button(t("ending-another-day"), actions.openOptions, { id: "other-day" })],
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
      button(last.includes(word) ? t("ending-was-right", { word: capitals(word) }) : capitals(word), () => tell(word), {
        class: "answer",
      }),
    );
    const unknown = owner === "player" && !isCounted && button(t("ending-unknown"), countAsLost, { id: "count" });
    const question = hasSeveralBoards() ? t("ending-which-board-word", { board: board + 1 }) : t("ending-which-word");
    return {
      text: isCounted ? `${t("ending-counts-as-lost")} ${question}` : question,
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
    const count = guesses.length;
    const praise = hasSeveralBoards() ? t("ending-got-all", { count }) : t("ending-got-it", { count });
    const won = screen === "practice" ? praise : t("ending-solved", { count });
    const lost = t("ending-missed", { words: missed.map(capitals), count: missed.length });
    const note = isCounted ? t("ending-counted") : (corrects ?? "");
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
      text: t("ending-other-language", { language: name }),
      beside: [
        button(t("ending-keep-language", { language: currentGame().languageName }), () => edit({ kind: "confirm" }), {
          id: "keep-language",
        }),
        button(t("ending-use-language", { language: name }), actions.usePicturesLanguage, {
          id: "use-language",
          class: "primary",
        }),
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
