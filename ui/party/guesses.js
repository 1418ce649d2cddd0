// What the players typed, at the reveal: words as cards, and years as pins on a line.

import { fill, foreign, h, iconButton } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { coloured } from "./colours.js";
import { colourOf, memberName, memberOf } from "./members.js";

/** @import { Guess, HostMove, PartyView } from "../types.d.ts" */
/** @import { Step } from "./steps.js" */

/** The line reaches this far past the outermost years. */
const MARGIN_YEARS = 2;
/** A guess further out than this is drawn at the line's end, so that it does not squeeze the others together. */
const FURTHEST_YEARS = 30;
/** Pins that are closer than this share of the line stand above each other. */
const PIN_WIDTH = 0.2;

/** @param {(move: HostMove) => unknown} [sendHostMove] With it, the host can accept a guess or hide it. */
export function guesses(sendHostMove) {
  let [drawn, drawnRound] = ["", 0];
  const element = h("div", { id: "guesses" });

  /**
   * @param {PartyView} party
   * @param {Step} step
   */
  function draw(party, step) {
    const { stage } = party;
    const shown = stage.kind === "reveal" ? stage.guesses : [];
    const isMarked = step !== "guesses";
    const key = JSON.stringify([shown, isMarked]);
    if (key === drawn) return;
    // Play the entrance animation only the first time that a round's guesses are drawn.
    element.classList.toggle("arriving", drawnRound !== party.round);
    [drawn, drawnRound] = [key, shown.length > 0 ? party.round : 0];
    const year = stage.kind === "reveal" && stage.answer.question === "year" && stage.answer.year;
    const cards = () => h("ul", { class: "said" }, ...shown.map((guess) => card(party, guess, isMarked)));
    fill(element, [shown.length > 0 && (year ? yearLine(party, shown, year, isMarked) : cards())]);
  }

  /**
   * @param {PartyView} party
   * @param {Guess} guess
   * @param {boolean} isMarked
   */
  function card(party, guess, isMarked) {
    const { at, text, isRight, isOpenToAppeal } = guess;
    const name = memberName(party, guess.player);
    const accept = () => sendHostMove?.({ kind: "accept", value: [at, !isRight] });
    const hide = () => sendHostMove?.({ kind: "hide", value: [at, text !== null] });
    const acceptLabel = isRight ? t("party-refuse-guess", { name }) : t("party-accept-guess", { name });
    const hideLabel = text === null ? t("party-show-guess", { name }) : t("party-hide-guess", { name });
    return inPlayersColour(
      party,
      guess,
      h(
        "li",
        { "data-right": isMarked && String(isRight) },
        isMarked && isRight && icon("right"),
        h(
          "span",
          {},
          h("small", {}, foreign(name)),
          text === null ? h("i", {}, t("party-guess-hidden")) : foreign(text),
        ),
        sendHostMove && isMarked && isOpenToAppeal && iconButton(isRight ? "undo" : "plus", acceptLabel, accept),
        sendHostMove && iconButton(text === null ? "seen" : "hidden", hideLabel, hide),
      ),
    );
  }

  return { element, draw };
}

/**
 * @template {HTMLElement} E
 * @param {PartyView} party
 * @param {Guess} guess
 * @param {E} element
 */
function inPlayersColour(party, { player }, element) {
  const member = memberOf(party, player);
  return coloured(element, member ? colourOf(party, member) : 0);
}

/**
 * @param {PartyView} party
 * @param {Guess[]} shown
 * @param {number} right
 * @param {boolean} showsAnswer
 */
function yearLine(party, shown, right, showsAnswer) {
  const clampedYear = (/** @type {Guess} */ { year }) =>
    Math.max(right - FURTHEST_YEARS, Math.min(right + FURTHEST_YEARS, year ?? right));
  const years = [...shown.map(clampedYear), right];
  const [first, last] = [Math.min(...years) - MARGIN_YEARS, Math.max(...years) + MARGIN_YEARS];
  const shareOf = (/** @type {number} */ year) => (year - first) / (last - first);

  /** @type {number[]} For each level above the line, where its latest pin stands. */
  const levels = [];
  const pins = [...shown]
    .sort((one, other) => clampedYear(one) - clampedYear(other))
    .map((guess) => {
      const share = shareOf(clampedYear(guess));
      const free = levels.findIndex((taken) => share - taken >= PIN_WIDTH);
      const level = free < 0 ? levels.length : free;
      levels[level] = share;
      const name = foreign(memberOf(party, guess.player)?.name ?? "");
      const pin = inPlayersColour(party, guess, h("li", {}, h("span", {}, name, h("b", {}, String(guess.year)))));
      pin.style.left = `${100 * share}%`;
      // A higher pin's stem passes behind the labels below it.
      pin.style.zIndex = String(shown.length - level);
      pin.style.setProperty("--level", String(level));
      return pin;
    });
  const truth = h("li", { class: "truth" }, h("b", {}, String(right)));
  truth.style.left = `${100 * shareOf(right)}%`;
  const line = h("ul", { class: "year-line" }, ...pins, showsAnswer && truth);
  line.style.setProperty("--levels", String(levels.length));
  return line;
}
