// Rows of tiles with a keyboard, for Solve and Practice. A real text field lies over the row
// being typed, so typing works however the text arrives.

import { animate, button, form, h, hasCommandKey, iconButton, isTyping, textInput } from "../shared/dom.js";
import { bringIntoView } from "../shared/taps.js";
import { keyboard } from "./keyboard.js";
import { lettersOf } from "./settings.js";
import { colourName, colourNames } from "./tiles.js";

/** @import { Colour, DoubtfulTile, RowView } from "../types.d.ts" */

/**
 * @typedef {object} BoardState
 * @property {RowView[]} rows
 * @property {Colour[][]} waiting
 * @property {boolean} isOpen
 * @property {DoubtfulTile[]} [doubts]
 * @property {RowView[]} [known] What colours the keyboard, if the rows do not.
 */

/**
 * @typedef {object} BoardActions
 * @property {(word: string, row: number | undefined) => Promise<boolean>} write Says whether the word was taken.
 *   The row is given only when an earlier one is retyped.
 * @property {(row: number | undefined, place: number) => void} [paint] No row means the last. If this is
 *   given, the board is one that the player colours and edits.
 * @property {() => unknown} [confirm] Enter was pressed with no word typed.
 * @property {(row: number) => void} [remove]
 * @property {() => Promise<string>} [unwrite] Takes back the last word, and gives it.
 */

/**
 * @param {BoardActions} actions
 * @param {HTMLElement} status Goes between the rows and the keyboard.
 * @param {number} [rowCount]
 */
export function board({ write, paint, confirm, remove, unwrite }, status, rowCount = 6) {
  /** @type {BoardState} */
  let state = { rows: [], waiting: [], isOpen: false };
  /** @type {number | undefined} */
  let editing;
  /** Players end a word with Enter out of habit. That Enter says nothing about the word's colours. */
  let isEnterExpected = false;
  // The keyboard on the screen stands in for the phone's own.
  const input = textInput({ class: "draft", inputmode: "none", "data-home": true });
  const activeRow = () => editing ?? (state.isOpen ? state.rows.length : rowCount);

  const rows = Array.from({ length: rowCount }, (_, row) => {
    const squares = [0, 1, 2, 3, 4].map((place) =>
      paint
        ? button("", () => paintTile(row, place), {
            class: "tile",
            "data-key": `tile ${row} ${place}`,
            "data-repeats": true,
          })
        : h("span", { class: "tile" }),
    );
    const edit =
      paint && iconButton("pencil", `Edit row ${row + 1}`, () => startEditing(editing === row ? undefined : row));
    return { squares, edit, element: h("div", { class: "row", role: paint ? "group" : "img" }, ...squares, edit) };
  });
  const grid = form(
    enter,
    { class: paint ? "rows editable" : "rows", "data-repeats": true },
    ...rows.map((row) => row.element),
    input,
  );
  const editBar = h(
    "div",
    { class: "line centred" },
    button("Remove this row", () => {
      if (editing !== undefined) remove?.(editing);
      startEditing(undefined);
    }),
    button("Keep it", () => startEditing(undefined)),
  );

  const keys = keyboard({ type: (letter) => type(input.value + letter), enter, erase });

  /** @param {string} text */
  function type(text) {
    if (activeRow() >= rowCount) return;
    input.value = lettersOf(text).slice(0, 5);
    draw();
    const square = rows[activeRow()].squares[input.value.length - 1];
    if (square) animate(square, "pop");
    // Where the colours are the player's to set, a whole word needs no Enter.
    if (paint && input.value.length === 5) {
      isEnterExpected = true;
      submit();
    }
  }

  /**
   * @param {number | undefined} row
   * @param {number} place
   */
  function paintTile(row, place) {
    isEnterExpected = false;
    paint?.(row, place);
  }

  function enter() {
    const isAboutColours = input.value === "" && !isEnterExpected;
    isEnterExpected = false;
    return isAboutColours ? confirm?.() : submit();
  }

  /** Presses of Backspace that wait for the last word to come back from Rust. */
  let owed = 0;

  async function erase() {
    if (input.value !== "" || editing !== undefined || !unwrite) {
      input.value = input.value.slice(0, -1);
      draw();
    } else if (++owed === 1) {
      const word = await unwrite();
      const kept = word.slice(0, -owed);
      owed = 0;
      type(kept + input.value);
    }
  }

  async function submit() {
    const [word, row, shown] = [input.value, editing, rows[activeRow()]];
    if (word === "" || !shown) return;
    // The field is freed at once, so that a fast typist's next word is not lost.
    input.value = "";
    if (await write(word, row)) {
      editing = undefined;
    } else {
      input.value = word;
      animate(shown.element, "shake");
    }
    draw();
  }

  /** @param {number | undefined} row */
  function startEditing(row) {
    editing = row;
    input.value = "";
    draw();
    input.focus({ preventScroll: true });
  }

  function draw() {
    const active = activeRow();
    rows.forEach(({ squares, edit, element }, row) => {
      const played = state.rows[row];
      const colours = played?.colours ?? state.waiting[row - state.rows.length];
      const word = row === active ? lettersOf(input.value) : (played?.word ?? "");
      squares.forEach((square, place) => {
        const colour = colours?.[place] ?? "none";
        if (square.dataset.colour && square.dataset.colour !== colour && played) animate(square, "flip");
        square.dataset.colour = colour;
        square.textContent = word[place] ?? "";
        const isDoubtful = state.doubts?.some((doubt) => doubt.row === row && doubt.place === place) ?? false;
        square.classList.toggle("doubtful", isDoubtful);
        if (square instanceof HTMLButtonElement) {
          square.disabled = !played || row === active;
          square.setAttribute(
            "aria-label",
            `Row ${row + 1}, letter ${place + 1}: ${played ? `${word[place]}, ${colourName(played.colours[place])}` : "empty"}${isDoubtful ? ", to be checked" : ""}`,
          );
        }
      });
      element.setAttribute(
        "aria-label",
        `Row ${row + 1}${played && !paint ? `: ${word}, ${colourNames(played.colours)}` : ""}`,
      );
      element.classList.toggle("active", row === active);
      if (edit) edit.disabled = !played;
    });
    input.hidden = active >= rowCount;
    input.style.setProperty("--row", String(active));
    input.setAttribute("aria-label", `Guess ${active + 1}`);
    editBar.hidden = editing === undefined;
    keys.colour(state.known ?? state.rows);
  }

  input.addEventListener("input", (event) =>
    /** @type {InputEvent} */ (event).isComposing ? draw() : type(input.value),
  );
  input.addEventListener("compositionend", () => type(input.value));
  input.addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteContentBackward" && input.value === "") {
      event.preventDefault();
      erase();
    }
  });
  draw();

  return {
    element: h("div", { class: "board" }, grid, editBar, status, keys.element),
    /** @param {BoardState} latest */
    update(latest) {
      state = latest;
      if (editing !== undefined && editing >= state.rows.length) editing = undefined;
      draw();
    },
    clearDraft: () => type(""),
    /** Scrolls the rows into view, with what is said about them. */
    reveal() {
      bringIntoView(status);
      bringIntoView(grid);
    },
    /** Takes the keys that are meant for the board, wherever focus is. @param {KeyboardEvent} event */
    key(event) {
      if ((isTyping(event) && event.target !== input) || hasCommandKey(event) || event.altKey) return;
      if (paint && /^[1-5]$/.test(event.key)) paintTile(editing, Number(event.key) - 1);
      else if (event.key === "Backspace") erase();
      else if (event.key === "Escape") startEditing(undefined);
      else if (event.key.length === 1 && lettersOf(event.key) && event.target !== input) {
        input.focus({ preventScroll: true });
        type(input.value + event.key);
      } else return;
      event.preventDefault();
    },
  };
}
