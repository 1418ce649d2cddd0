// The large rows of tiles: those that the player types in, colours, or picks to retype.

import { animate, button, fill, h, iconButton } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { currentGame, hasSeveralBoards } from "../settings.js";
import { colourName, colourNames, PLACES } from "./tiles.js";

/** @import { Colour, RowEdit } from "../../types.d.ts" */

/**
 * One guess on one board.
 * @typedef {object} Line
 * @property {number} board
 * @property {number} row
 * @property {string} word
 * @property {Colour[] | null} colours
 * @property {"blank" | "typing" | "played" | "pickable"} state
 * @property {boolean} [isSelected] The keys 1 to 5 colour this one.
 * @property {boolean} [isGuessed] Hunch has guessed its word.
 * @property {number[]} [doubtful] The places of tiles that the player should check.
 */

/**
 * @typedef {object} RowActions
 * @property {((edit: Extract<RowEdit, {kind: "paint" | "tick"}>) => unknown) | undefined} colour Without it, tiles only show.
 * @property {(row: number) => unknown} pick
 */

/** @param {RowActions} actions */
export function largeRows(actions) {
  const element = h("div", { class: "lines" });
  /** @type {Map<string, ReturnType<typeof largeRow>>} Rows are reused, because rebuilding one would drop a tap. */
  const built = new Map();
  return {
    element,
    /** @param {Line[]} lines */
    draw(lines) {
      const rows = lines.map((line) => {
        const row = built.get(`${line.board} ${line.row}`) ?? largeRow(line, actions);
        built.set(`${line.board} ${line.row}`, row);
        row.draw(line);
        return row.element;
      });
      fill(element, rows);
    },
  };
}

/**
 * @param {Pick<Line, "board" | "row">} place
 * @param {RowActions} actions
 */
export function largeRow({ board, row }, { colour, pick }) {
  const lang = currentGame().casing;
  const squares = PLACES.map((place) =>
    colour
      ? button("", () => colour({ kind: "paint", board, row, place }), {
          class: "tile",
          lang,
          "data-key": `tile ${board} ${row} ${place}`,
          "data-repeats": true,
        })
      : h("span", { class: "tile", lang }),
  );
  const isOneOfSeveral = colour !== undefined && hasSeveralBoards();
  const number = h("b", { class: "number" });
  const tick = iconButton("right", t("board-tick", { guess: row + 1, board: board + 1 }), () =>
    colour?.({ kind: "tick", board, row }),
  );
  const picker = button("", () => pick(row), {
    class: "row-picker",
    "aria-label": t("board-edit-row", { row: row + 1 }),
  });
  const element = h(
    "div",
    { class: "row", role: colour ? "group" : "img" },
    isOneOfSeveral && number,
    ...squares,
    isOneOfSeveral && tick,
    colour && picker,
  );
  tick.classList.add("tick");

  /** @param {Line} line */
  function draw({ word, colours, state, isSelected = false, isGuessed = false, doubtful = [] }) {
    const name =
      isOneOfSeveral && state === "played"
        ? t("board-row-of-several", { board: board + 1, row: row + 1 })
        : t("board-row", { row: row + 1 });
    squares.forEach((square, place) => {
      const shown = colours?.[place] ?? "none";
      if (square.dataset.colour && square.dataset.colour !== shown && state === "played") animate(square, "flip");
      square.dataset.colour = shown;
      square.textContent = word[place] ?? "";
      square.classList.toggle("doubtful", doubtful.includes(place));
      if (!(square instanceof HTMLButtonElement)) return;
      const facts = [
        word[place] ?? t("tile-empty"),
        colours && colourName(colours[place]),
        doubtful.includes(place) && t("tile-doubtful"),
      ];
      square.disabled = state !== "played";
      square.setAttribute(
        "aria-label",
        t("board-tile", { row: name, place: place + 1, facts: facts.filter(Boolean).join(", ") }),
      );
    });
    const label = colours && !colour ? t("board-played-row", { row: name, word, colours: colourNames(colours) }) : name;
    element.setAttribute("aria-label", label);
    element.dataset.state = state;
    element.classList.toggle("selected", isSelected);
    element.classList.toggle("guessed", isGuessed);
    number.textContent = String((state === "played" ? board : row) + 1);
    tick.ariaPressed = String(colours?.every((shown) => shown === "green") ?? false);
    tick.disabled = state !== "played";
    picker.hidden = state !== "pickable";
  }
  return { element, draw };
}
