// Practice: games against a hidden word, with nudges at hand and a review at the end.

import { call } from "../ipc.js";
import { button, checkbox, fill, form, h, labelled, textInput } from "../shared/dom.js";
import { say } from "../shared/toast.js";
import { verdict } from "../shared/verdict.js";
import { board } from "./board.js";
import { helpPanel } from "./help.js";
import { report } from "./report.js";

/** @import { View } from "../shared/dom.js" */
/** @import { PracticeView } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {PracticeView} */
  let shown;
  const [status, review, side] = [verdict("practice-status"), report(), h("div")];
  const restart = () => call("new_practice", { hard: hard.input.checked }).then(draw);
  // A game under way keeps its rules. The switch then applies to the next one.
  const hard = checkbox("Hard mode", () =>
    shown.rows.length === 0 ? restart() : status.show("That applies from the next word."),
  );
  const [asked, fit] = [textInput({ class: "letters" }), verdict()];
  const check = () => call("check_word", { word: asked.value, practice: true }).then(fit.show, fit.fail);
  const ask = form(
    check,
    { class: "stack" },
    h("div", { class: "line" }, labelled("Does a word fit the clues?", asked), h("button", {}, "Check")),
    fit.element,
  );
  const again = button("New word", restart, { id: "new-word" });

  /** @param {string} word */
  async function write(word) {
    try {
      draw(await call("guess_practice", { row: shown.rows.length, word }));
      const last = shown.rows[shown.rows.length - 1];
      if (shown.answer === null)
        say([...last.word].map((letter, place) => `${letter} ${last.colours[place]}`).join(", "));
      return true;
    } catch (error) {
      status.fail(error);
      return false;
    }
  }
  const rows = board({ write }, status.element);

  /** @param {PracticeView} latest */
  function draw(latest) {
    shown = latest;
    const { answer, help, rows: played } = latest;
    again.classList.toggle("primary", answer !== null);
    ask.hidden = answer !== null;
    rows.update({ rows: played, waiting: [], isOpen: answer === null });
    review.clear();
    fit.show("");
    if (answer === null) {
      const opening = latest.givenUp
        ? `That word was ${latest.givenUp.toUpperCase()}. Here is another.`
        : "Guess the hidden word in six tries.";
      status.show(help.nudges.at(-1) ?? (played.length === 0 ? opening : ""));
      fill(side, [helpPanel(help, (step) => call("nudge_practice", { step }).then(draw))]);
    } else {
      const won = played.at(-1)?.word === answer;
      status.show(
        won ? `You got it in ${played.length}!` : `The word was ${answer.toUpperCase()}.`,
        won ? "right" : "info",
      );
      fill(side, [review.element]);
      review.start({ kind: "practice" });
    }
  }

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", { class: "unseen" }, "Practice"),
      rows.element,
      h("div", { class: "line centred" }, again, hard.element),
    ),
    h("div", { class: "stack wide-gaps" }, side, ask),
  ]);
  return {
    async enter() {
      draw(await call("open_practice", {}));
      hard.input.checked = shown.hard;
    },
    key: rows.key,
  };
}
