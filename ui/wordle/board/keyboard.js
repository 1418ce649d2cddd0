// The keyboard on the screen, in the layout of the game's language.

import { button, fill, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { currentGame, hasSeveralBoards } from "../settings.js";
import { colourName } from "./tiles.js";

/** @import { Attributes } from "../../shared/dom.js" */
/** @import { Colour, WordleView } from "../../types.d.ts" */

/** @param {{type(letter: string): unknown, enter(): unknown, erase(): unknown}} actions */
export function keyboard({ type, enter, erase }) {
  const layout = currentGame().keyboard.map((letters) => [...letters]);
  const keys = new Map(layout.flat().map((letter) => [letter, letterKey(letter, () => type(letter))]));
  const longest = Math.max(...layout.map((letters) => letters.length));
  const rows = layout.map((letters, at) => {
    const row = h("div", {}, ...letters.map((letter) => keys.get(letter)?.element));
    // A shorter row is indented, so that its keys are no wider than the others.
    if (at < layout.length - 1) row.style.padding = `0 ${(50 * (longest - letters.length)) / longest}%`;
    return row;
  });
  rows
    .at(-1)
    ?.prepend(
      key(t("keyboard-enter"), enter, { class: "key wide", "aria-label": t("keyboard-enter"), "data-repeats": false }),
    );
  rows.at(-1)?.append(key(icon("erase"), erase, { class: "key wide", "aria-label": t("keyboard-backspace") }));
  return {
    element: h("div", { class: "keyboard" }, ...rows),
    /** @param {WordleView["keys"]} colours */
    colour(colours) {
      for (const [letter, key] of keys) key.colour(colours[letter] ?? []);
    },
  };
}

/**
 * On one board the whole key takes its letter's colour. On several it has a mark for each board.
 * @param {string} letter
 * @param {() => unknown} onPress
 */
function letterKey(letter, onPress) {
  const element = key(letter, onPress, { class: "key", "aria-label": letter, lang: currentGame().casing });
  const marks = h("span", { class: "marks" });
  if (hasSeveralBoards()) element.append(marks);
  return {
    element,
    /** @param {(Colour | null)[]} colours For each board. */
    colour(colours) {
      const known = colours.filter((colour) => colour !== null);
      const isRuledOut = known.length > 0 && known.every((colour) => colour === "grey");
      element.dataset.colour = isRuledOut ? "grey" : (!hasSeveralBoards() && known[0]) || "none";
      const named = colours.flatMap((colour, board) =>
        colour ? t("keyboard-mark", { board: board + 1, colour: colourName(colour) }) : [],
      );
      element.title = hasSeveralBoards() ? named.join(", ") : known.map(colourName).join();
      fill(
        marks,
        colours.map((colour) => h("i", { "data-mark": colour ?? "none" })),
      );
    },
  };
}

/**
 * It takes no focus, since a real keyboard has the same keys.
 * @param {string | Node} face
 * @param {() => unknown} onPress
 * @param {Attributes} attributes
 */
function key(face, onPress, attributes) {
  const element = button(face, onPress, { tabindex: -1, "data-repeats": true, ...attributes });
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
