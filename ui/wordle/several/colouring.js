// The rows whose colours the player is setting: the last guess on each board, or all of one board.

import { button, fill, h, iconButton } from "../../shared/dom.js";
import { colourName } from "../tiles.js";

/** @import { Colour, Line, SeveralEdit } from "../../types.d.ts" */

/** @type {[Colour, Colour, Colour, Colour, Colour]} */
const SOLVED = ["green", "green", "green", "green", "green"];
/** @type {typeof SOLVED} */
const BLANK = ["grey", "grey", "grey", "grey", "grey"];

/** @param {(edit: SeveralEdit) => unknown} edit */
export function colouring(edit) {
  const heading = h("h2");
  const list = h("ol", { class: "colour-lines" });
  const done = button("Done", () => edit({ kind: "done" }), {
    id: "colours-done",
    class: "primary grow",
    "data-home": true,
  });
  const retype = button("Retype", () => edit({ kind: "unwrite" }), { id: "retype" });
  /** @type {Map<string, ReturnType<typeof makeLine>>} A tile that is rebuilt between two taps loses the second. */
  const built = new Map();

  /** @param {Line} line */
  function makeLine({ board, row }) {
    const number = h("b");
    const squares = [0, 1, 2, 3, 4].map((place) =>
      button("", () => edit({ kind: "paint", board, row, place }), {
        class: "tile",
        "data-key": `tile ${board} ${row} ${place}`,
        "data-repeats": true,
      }),
    );
    const tick = iconButton("right", `Guess ${row + 1} solved board ${board + 1}`, () =>
      edit({ kind: "recolour", board, row, colours: tick.ariaPressed === "true" ? BLANK : SOLVED }),
    );
    return { number, squares, tick, element: h("li", { class: "row" }, number, ...squares, tick) };
  }

  /**
   * @param {Line[]} lines
   * @param {number | null} onlyBoard
   */
  function draw(lines, onlyBoard) {
    heading.textContent =
      onlyBoard === null ? "Tap the tiles to match each board" : `Tap the tiles to match board ${onlyBoard + 1}`;
    retype.hidden = onlyBoard !== null;
    const elements = lines.map((line) => {
      const { board, row, tiles } = line;
      const parts = built.get(`${board} ${row}`) ?? makeLine(line);
      built.set(`${board} ${row}`, parts);
      parts.number.textContent = onlyBoard === null ? String(board + 1) : "";
      parts.tick.ariaPressed = String(tiles.colours.every((colour) => colour === "green"));
      parts.squares.forEach((square, place) => {
        const [letter, colour] = [tiles.word[place], tiles.colours[place]];
        square.textContent = letter;
        square.dataset.colour = colour;
        square.setAttribute(
          "aria-label",
          `Board ${board + 1}, row ${row + 1}, letter ${place + 1}: ${letter}, ${colourName(colour)}`,
        );
      });
      return parts.element;
    });
    fill(list, elements);
  }

  return {
    element: h("section", { id: "colouring", hidden: true }, heading, list, h("div", { class: "line" }, retype, done)),
    draw,
  };
}
