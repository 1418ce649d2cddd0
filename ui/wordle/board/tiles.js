// Coloured tiles, for showing rather than pressing.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { currentGame } from "../settings.js";

/** @import { Colour } from "../../types.d.ts" */

const HIGH_CONTRAST = /** @type {const} */ ({ green: "orange", yellow: "blue", grey: "grey" });

const NAMES = {
  green: t("tile-green"),
  yellow: t("tile-yellow"),
  grey: t("tile-grey"),
  orange: t("tile-orange"),
  blue: t("tile-blue"),
};

/** The colour as the player sees it. @param {Colour} colour */
export const seenColour = (colour) => (currentGame().settings.highContrast ? HIGH_CONTRAST[colour] : colour);

/** @param {Colour} colour */
export const colourName = (colour) => NAMES[seenColour(colour)];

/** @param {Colour[]} colours */
export const colourNames = (colours) => colours.map(colourName).join(", ");

export const PLACES = [0, 1, 2, 3, 4];

/**
 * @param {Colour[] | null} colours Null while they are not known.
 * @param {string} [word] Colours with no word are drawn tiny.
 */
export function tiles(colours, word = "") {
  const squares = PLACES.map((place) =>
    h("span", { class: "tile", lang: currentGame().casing, "data-colour": colours?.[place] ?? "none" }, word[place]),
  );
  const label = `${word} ${colourNames(colours ?? [])}`.trim();
  const meaning = label ? { role: "img", "aria-label": label } : {};
  return h("span", { class: colours && !word ? "tiles tiny" : "tiles", ...meaning }, ...squares);
}
