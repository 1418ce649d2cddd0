// The form in which a game is typed for review. All that decides which game it is stays in view.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, checkbox, chips, fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { theCounted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { verdict } from "../shared/verdict.js";
import { doubtsText } from "./picture.js";
import { isEnglish } from "./settings.js";
import { tiles } from "./tiles.js";

/** @import { GridFacts, Review, ReviewedGame, ReviewView, TypedGame } from "../types.d.ts" */

/** @type {["solved" | "missed", string][]} */
const OUTCOMES = [
  ["solved", "Solved"],
  ["missed", "Missed"],
];
/** A shared result has squares, as pictures or as a chat program's names for them. */
const SQUARES = /\p{Extended_Pictographic}|_square:/u;

/** @param {string} [id] */
export function dateInput(id) {
  return h("input", { type: "date", id, min: "2021-06-19" });
}

/**
 * @param {(view: ReviewView) => void} onReviewed
 * @param {() => unknown} pickPicture
 */
export function gameForm(onReviewed, pickPicture) {
  const guesses = textInput({
    id: "guesses",
    class: "letters",
    placeholder: isEnglish() && "adieu stork swirl",
    "data-home": "mouse",
  });
  const answer = textInput({ id: "answer", class: "letters" });
  const answerField = labelled("The word that you missed", answer);
  const outcome = chips("outcome", "How it ended", OUTCOMES, chooseOutcome);
  const date = dateInput("date");
  const hard = checkbox("Hard mode");
  const classic = checkbox("Count only the original 2,309 answers");
  const counts = checkbox("Count it as that day's game in my stats");
  const status = verdict("review-status");
  const pictured = h("div", { id: "pictured", class: "side" });
  let today = "";

  /** @param {"solved" | "missed" | null} value */
  function chooseOutcome(value) {
    outcome.choose(value);
    answerField.hidden = value !== "missed";
  }

  /** Nothing of one game is left to be taken for a part of the next. */
  function reset() {
    guesses.value = answer.value = "";
    fill(pictured, []);
    date.value = today;
    chooseOutcome(null);
    hard.input.checked = classic.input.checked = false;
    counts.input.checked = true;
  }

  /** @returns {TypedGame} */
  function typed() {
    const kind = outcome.chosen();
    return {
      guesses: guesses.value,
      outcome: kind === undefined ? null : kind === "missed" ? { kind, answer: answer.value } : { kind },
      date: date.value,
      hard: hard.input.checked,
      classic: classic.input.checked,
      counts: counts.input.checked,
    };
  }

  async function submit() {
    const game = typed();
    const view = await askingFirst((consent) => call("review_game", { game, consent }));
    reset();
    onReviewed(view);
  }

  /** @param {GridFacts} facts What a shared result or a picture says. */
  function take(facts) {
    date.value = facts.date ?? date.value;
    hard.input.checked = facts.hard ?? hard.input.checked;
    chooseOutcome(facts.solved ? "solved" : "missed");
    const doubtsIn = (/** @type {number} */ row) =>
      facts.doubts.tiles.filter((doubt) => doubt.row === row).map(({ place }) => place);
    fill(
      pictured,
      facts.pictured.map(({ word, colours }, row) => tiles(colours, word, doubtsIn(row))),
    );
    if (facts.pictured.length === 0)
      return status.answer(`A shared result has no letters. Type ${theCounted(facts.rows, "word")} that you played.`);
    guesses.value = facts.pictured.map(({ word }) => word).join(" ");
    const question = doubtsText(facts.doubts, "correct the words above");
    if (question) status.answer(question, "warning");
    else
      status.answer(
        facts.solved ? "Check the date, and press Review." : "Type the word that you missed, and press Review.",
      );
  }

  const element = form(
    () => submit().catch(status.fail),
    { class: "stack" },
    pictured,
    labelled("The words you played, in order", guesses),
    outcome.element,
    answerField,
    h("div", { class: "line" }, labelled("The puzzle's date", date), hard.element),
    h(
      "div",
      { class: "line" },
      h("button", { id: "review", class: "primary grow" }, "Review"),
      button([icon("picture"), "Screenshot"], pickPicture, { id: "screenshot" }),
    ),
    status.element,
    more("Options", isEnglish() && classic.element, counts.element),
  );
  element.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!SQUARES.test(text)) return;
    event.preventDefault();
    call("grid_facts", { text }).then(take, status.fail);
  });
  reset();

  return {
    element,
    take,
    status,
    /** A game that is half typed keeps its date. @param {string} latest */
    setToday(latest) {
      if (date.value === today && (guesses.value === "" || today === "")) date.value = latest;
      today = date.max = latest;
    },
    /**
     * Puts a reviewed game back in the form, to be corrected.
     * @param {ReviewedGame} game
     * @param {Review} review
     */
    fillFrom(game, review) {
      guesses.value = review.moves.map((move) => move.guess).join(" ");
      answer.value = review.won ? "" : review.answer;
      chooseOutcome(review.won ? "solved" : "missed");
      date.value = game.date ?? today;
      hard.input.checked = game.hard;
      classic.input.checked = game.classic;
      counts.input.checked = game.inStats;
    },
  };
}
