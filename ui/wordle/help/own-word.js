// Lets the player try a word of their own, without playing it.

import { call } from "../../ipc.js";
import { fill, form, h, labelled, latestOnly, textInput } from "../../shared/dom.js";
import { bringIntoView } from "../../shared/taps.js";
import { say } from "../../shared/tray.js";
import { verdict } from "../../shared/verdict.js";
import { capitals } from "../settings.js";

/** @import { GuessView, Screen, WordCheck } from "../../types.d.ts" */

/**
 * @param {Screen} screen
 * @param {(guess: GuessView) => HTMLElement} card Draws a guess as the advice does.
 */
export function ownWord(screen, card) {
  const field = textInput({ id: "own-word", class: "letters" });
  const label = labelled("Try a word of your own", field);
  const [fit, compared] = [verdict(), h("div")];
  const onlyLatest = latestOnly();
  let mayCompare = false;

  async function ask() {
    const word = field.value;
    fill(compared, []);
    try {
      if (!mayCompare) return fit.answer(fitOf(await call("check_word", { screen, word })));
      fit.answer("Working it out…");
      await onlyLatest(call("compare_word", { screen, word }), (guess) => {
        fit.withdrawAnswer();
        bringIntoView(fill(compared, [card(guess)]));
        say(`${guess.word}: ${guess.expected.toFixed(2)} guesses on average. It ${guess.reason}.`);
      });
    } catch (error) {
      fit.withdrawAnswer();
      fit.fail(error);
    }
  }

  return {
    element: h(
      "div",
      { class: "stack" },
      form(ask, { class: "line" }, label, h("button", {}, "Check")),
      h("div", { id: "asked" }, fit.element, compared),
    ),
    /** @param {boolean} isAdvised Without advice, a comparison would give the answer away. */
    reset(isAdvised) {
      mayCompare = isAdvised;
      fill(compared, []);
      label.firstChild?.replaceWith(
        h("span", {}, isAdvised ? "Compare a word of your own" : "Does a word fit the clues?"),
      );
    },
  };
}

/** @param {WordCheck} check */
function fitOf({ word, misfit }) {
  return misfit === null ? `${capitals(word)} fits every clue so far.` : `${capitals(word)} does not fit: ${misfit}.`;
}
