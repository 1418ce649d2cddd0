// The form for a secret wager, and the final's clue. Guests' phones have them too.

import { button, fill, form, h } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @import { Fame, Question } from "../types.d.ts" */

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
 * @param {number} limit
 * @param {(points: number) => unknown} place
 * @param {(points: number) => unknown} choose Told of each choice, which counts if it is never confirmed.
 */
export function wagerForm(limit, place, choose) {
  const slider = h("input", {
    type: "range",
    id: "wager",
    min: 0,
    max: limit,
    "aria-label": t("party-your-wager"),
    "data-repeats": true,
  });
  const send = h("button", { id: "place-wager", class: "primary large" });

  /** @param {number} points */
  function set(points) {
    slider.value = String(Math.round(points));
    fill(send, [t("party-wager", { points: Math.round(points) })]);
  }

  slider.addEventListener("input", () => set(slider.valueAsNumber));
  slider.addEventListener("change", () => choose(slider.valueAsNumber));
  set(limit / 2);

  /** @param {number} share */
  function chooseShare(share) {
    set(limit * share);
    choose(slider.valueAsNumber);
  }

  const shares = SHARES.map(([name, share]) => button(name, () => chooseShare(share), { "data-repeats": true }));
  return form(
    () => place(slider.valueAsNumber),
    { class: "stack wager" },
    slider,
    h("div", { class: "shares" }, ...shares),
    send,
  );
}
