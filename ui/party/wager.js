// The form for a secret wager, and the final's clue. Guests' phones have them too.

import { button, fill, form, h } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { SUBJECTS } from "../songs/questions.js";

/** @import { Fame, Question } from "../types.d.ts" */

/** @type {Record<Fame, string>} */
const FAMES = {
  everyone: "Nearly everyone knows this song.",
  most: "Most people know this song.",
  fans: "This one is for the fans.",
};

/** @type {[string, number][]} */
const SHARES = [
  ["None", 0],
  ["Half", 0.5],
  ["All in", 1],
];

/** @param {{question: Question, fame: Fame | null}} clue */
export const clueOf = ({ question, fame }) => `${fame ? `${FAMES[fame]} ` : ""}Can you name the ${SUBJECTS[question]}?`;

/**
 * @param {number} limit
 * @param {(points: number) => unknown} place
 */
export function wagerForm(limit, place) {
  const slider = h("input", {
    type: "range",
    id: "wager",
    min: 0,
    max: limit,
    "aria-label": "Your wager",
    "data-repeats": true,
  });
  const send = h("button", { id: "place-wager", class: "primary large" });

  /** @param {number} points */
  function set(points) {
    slider.value = String(Math.round(points));
    fill(send, [`Wager ${whole(points)}`]);
  }

  slider.addEventListener("input", () => set(slider.valueAsNumber));
  set(limit / 2);
  const shares = SHARES.map(([name, share]) => button(name, () => set(limit * share), { "data-repeats": true }));
  return form(
    () => place(slider.valueAsNumber),
    { class: "stack wager" },
    slider,
    h("div", { class: "shares" }, ...shares),
    send,
  );
}
