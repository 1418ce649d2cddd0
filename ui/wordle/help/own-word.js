// Lets the player try a word of their own, without playing it.

import { call } from "../../ipc.js";
import { fill, form, h, labelled, latestOnly, textInput } from "../../shared/dom.js";
import { bringIntoView } from "../../shared/taps.js";
import { decimal, t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { verdict } from "../../shared/verdict.js";
import { capitals, currentGame } from "../settings.js";

/** @import { GuessView, Screen, WordCheck } from "../../types.d.ts" */

/**
 * @param {Screen} screen
 * @param {(guess: GuessView) => HTMLElement} card Draws a guess as the advice does.
 */
export function ownWord(screen, card) {
  const field = textInput({ id: "own-word", class: "letters", lang: currentGame().casing });
  const label = labelled(t("own-word-try"), field);
  const [fit, compared] = [verdict(), h("div")];
  const onlyLatest = latestOnly();
  let mayCompare = false;

  async function ask() {
    const word = field.value;
    fill(compared, []);
    try {
      if (!mayCompare) return fit.answer(fitOf(await call("check_word", { screen, word })));
      fit.answer(t("wordle-working"));
      await onlyLatest(call("compare_word", { screen, word }), (guess) => {
        fit.withdrawAnswer();
        bringIntoView(fill(compared, [card(guess)]));
        const average = t("own-word-average", { word: guess.word, guesses: decimal(guess.expected, 2) });
        say(`${average} ${guess.reason}`);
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
      form(ask, { class: "line" }, label, h("button", {}, t("own-word-check"))),
      h("div", { id: "asked" }, fit.element, compared),
    ),
    /** @param {boolean} isAdvised Without advice, a comparison would give the answer away. */
    reset(isAdvised) {
      mayCompare = isAdvised;
      fill(compared, []);
      label.firstChild?.replaceWith(h("span", {}, isAdvised ? t("own-word-compare") : t("own-word-fit")));
    },
  };
}

/** @param {WordCheck} check */
function fitOf({ word, misfit }) {
  return misfit === null
    ? t("own-word-fits", { word: capitals(word) })
    : t("own-word-misfit", { word: capitals(word), misfit });
}
