// Confetti, which falls once over the whole window.

import { coloured } from "../party/colours.js";
import { h } from "../shared/dom.js";

const SCRAPS = 36;
const MOST_DELAY_SECONDS = 1.5;

export function confetti() {
  const scraps = Array.from({ length: SCRAPS }, (_, at) => {
    const scrap = coloured(h("i"), at);
    scrap.style.left = `${(100 * at) / SCRAPS}%`;
    scrap.style.animationDelay = `${MOST_DELAY_SECONDS * Math.random()}s`;
    return scrap;
  });
  return h("div", { class: "confetti" }, ...scraps);
}
