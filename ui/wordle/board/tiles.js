// Coloured tiles, for showing rather than pressing.

import { h } from "../../shared/dom.js";
import { currentGame } from "../settings.js";

/** @import { Colour } from "../../types.d.ts" */

/** @type {Record<Colour, string>} */
const HIGH_CONTRAST_NAMES = { green: "orange", yellow: "blue", grey: "grey" };

/** The colour as the player sees it. @param {Colour} colour */
export const colourName = (colour) => (currentGame().settings.highContrast ? HIGH_CONTRAST_NAMES[colour] : colour);

/** @param {Colour[]} colours */
export const colourNames = (colours) => colours.map(colourName).join(", ");

export const PLACES = [0, 1, 2, 3, 4];

/**
 * @param {Colour[] | null} colours Null while they are not known.
 * @param {string} [word] Colours with no word are drawn tiny.
 */
export function tiles(colours, word = "") {
  const squares = PLACES.map((place) =>
    h("span", { class: "tile", "data-colour": colours?.[place] ?? "none" }, word[place]),
  );
  const label = `${word} ${colourNames(colours ?? [])}`.trim();
  const meaning = label ? { role: "img", "aria-label": label } : {};
  return h("span", { class: colours && !word ? "tiles tiny" : "tiles", ...meaning }, ...squares);
}
