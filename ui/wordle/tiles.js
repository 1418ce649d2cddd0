// Coloured tiles, for showing rather than pressing.

import { h } from "../shared/dom.js";
import { currentGame } from "./settings.js";

/** @import { Colour } from "../types.d.ts" */

/** @type {Record<Colour, string>} */
const HIGH_CONTRAST_NAMES = { green: "orange", yellow: "blue", grey: "grey" };

/** The colour as the player sees it. @param {Colour} colour */
export const colourName = (colour) => (currentGame().settings.highContrast ? HIGH_CONTRAST_NAMES[colour] : colour);

/** @param {Colour[]} colours */
export const colourNames = (colours) => colours.map(colourName).join(", ");

/**
 * @param {Colour[]} colours
 * @param {string} [word]
 * @param {number[]} [doubtful] The places of tiles that the player should check.
 */
export function tiles(colours, word = "", doubtful = []) {
  const squares = colours.map((colour, place) =>
    h("span", { class: doubtful.includes(place) ? "tile doubtful" : "tile", "data-colour": colour }, word[place]),
  );
  const label = `${word} ${colourNames(colours)}`.trim();
  return h("span", { class: word ? "tiles" : "tiles tiny", role: "img", "aria-label": label }, ...squares);
}
