// The form for a secret wager, and the final's clue. Guests' phones have them too.

import { button, fillIfTextChanged, form, h } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @import { Fame, Question } from "../types.d.ts" */

/** A team mate's choice can change the wager just before a tap that was meant for the old one. */
const SETTLING_MS = 500;

/** @type {Record<Fame, string>} */
const FAMES = {
  everyone: t("party-fame-everyone"),
  most: t("party-fame-most"),
  fans: t("party-fame-fans"),
};

/** @type {[string, number][]} */
const SHARES = [
  [t("party-wager-none"), 0],
  [t("party-wager-half"), 0.5],
  [t("party-wager-all"), 1],
];

/** @param {{question: Question, fame: Fame | null}} clue */
export const clueOf = ({ question, fame }) =>
  [fame && FAMES[fame], t("party-wager-question", { question })].filter(Boolean).join(" ");

/**
 * @param {(points: number) => unknown} place
 * @param {(points: number) => unknown} choose Told of each choice, which counts if it is never confirmed.
 */
export function wagerForm(place, choose) {
  let changedAt = Number.NEGATIVE_INFINITY;
  const slider = h("input", {
    type: "range",
    id: "wager",
    min: 0,
    "aria-label": t("party-your-wager"),
    "data-repeats": true,
  });
  const send = h("button", { id: "place-wager", class: "primary large" });

  /** @param {number} points */
  function set(points) {
    slider.value = String(Math.round(points));
    fillIfTextChanged(send, [t("party-wager", { points: Math.round(points) })]);
  }

  slider.addEventListener("input", () => set(slider.valueAsNumber));
  slider.addEventListener("change", () => choose(slider.valueAsNumber));

  /** @param {number} share */
  function chooseShare(share) {
    set(Number(slider.max) * share);
    choose(slider.valueAsNumber);
  }

  /**
   * @param {number} limit
   * @param {number | null} chosen
   */
  function draw(limit, chosen) {
    if (element.isConnected && chosen !== null && chosen !== slider.valueAsNumber) changedAt = performance.now();
    slider.max = String(limit);
    set(chosen ?? limit / 2);
  }

  const shares = SHARES.map(([name, share]) => button(name, () => chooseShare(share), { "data-repeats": true }));
  const element = form(
    () => performance.now() - changedAt > SETTLING_MS && place(slider.valueAsNumber),
    { class: "stack wager" },
    slider,
    h("div", { class: "shares" }, ...shares),
    send,
  );
  return { element, draw };
}
