// The board of every Wordle screen, for any number of boards: its rows, the word being typed and the keyboard.
//
// One board has all its rows large. Several are drawn small, and only the rows being edited are large.

import { animate, button, form, h, hasCommandKey, isTyping } from "../../shared/dom.js";
import { bringIntoView } from "../../shared/taps.js";
import { t } from "../../shared/text.js";
import { capitals, currentGame, hasSeveralBoards, lettersOf } from "../settings.js";
import { draft } from "./draft.js";
import { keyboard } from "./keyboard.js";
import { overview } from "./overview.js";
import { largeRow, largeRows } from "./rows.js";

/** @import { WordleView, RowEdit } from "../../types.d.ts" */
/** @import { Line } from "./rows.js" */

/**
 * Edits are queued, and `make` builds each from the latest game, because a fast typist is ahead of the screen.
 * @typedef {object} BoardActions
 * @property {(make: (game: WordleView) => RowEdit | undefined) => Promise<boolean>} edit Says whether it was made.
 * @property {() => unknown} confirm The colours are right.
 */

/** At these stages the board takes no keys, and the prompt replaces the keyboard. */
const STAGES_WITHOUT_KEYBOARD = ["leftOver", "otherLanguage", "needsDay", "needsAnswer", "finished"];

/**
 * @param {BoardActions} actions
 * @param {object} parts
 * @param {boolean} parts.isEditable False in Practice, where a played word is final and Rust gives its colours.
 * @param {HTMLElement} parts.prompt Goes between the rows and the keyboard.
 * @param {HTMLElement} [parts.beside] Goes beside one board.
 */
export function board({ edit, confirm }, { isEditable, prompt, beside }) {
  const { rows: rowCount } = currentGame();
  const isOneBoard = !hasSeveralBoards();
  /** @type {WordleView | undefined} */
  let game;
  /** @type {number | "picking" | undefined} The row that is being retyped, while the pencil is open. */
  let pencil;
  /** Of several boards, the line that the keys 1 to 5 colour. */
  let selected = 0;

  const word = draft({ write, unwrite, confirm: nextLineOrConfirm, onChange: draw }, !isEditable);
  const rows = largeRows({ colour: isEditable ? colour : undefined, pick: openPencil });
  const typingRow = largeRow({ board: 0, row: 0 }, { colour: undefined, pick() {} });
  const smallBoards = overview();
  const keys = keyboard(word);
  const grid = form(
    word.enter,
    { class: "rows", "data-repeats": true },
    rows.element,
    !isOneBoard && typingRow.element,
    word.input,
  );
  // A tile that took the focus would also take the Enter that is meant to confirm its row.
  rows.element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    word.input.focus({ preventScroll: true });
  });
  const pencilText = h("p", { class: "verdict" });
  const remove = button(t("board-remove-row"), removeRow, { id: "remove-row" });
  const pencilBar = h(
    "div",
    { class: "prompt", hidden: true },
    pencilText,
    remove,
    button(t("done"), closePencil, { id: "editing-done" }),
  );
  const dock = h("div", { class: "dock" }, !isOneBoard && grid, pencilBar, prompt, keys.element);
  const table = isOneBoard ? h("div", { class: "table" }, grid, beside) : smallBoards.element;

  const retyped = () => (typeof pencil === "number" ? pencil : undefined);

  /** The row that takes the next word, if any does. @param {WordleView} game */
  function typedRow({ stage, guesses, boards }) {
    const hasRoom = guesses.length < rowCount && boards.some(({ state }) => state !== "solved");
    const takesWord = hasRoom && pencil === undefined && !STAGES_WITHOUT_KEYBOARD.includes(stage.kind);
    return retyped() ?? (takesWord ? guesses.length : undefined);
  }

  /** @param {string} typed */
  async function write(typed) {
    const row = retyped();
    const isTaken = await edit(({ guesses }) => {
      selected = 0;
      return { kind: "write", row: row ?? guesses.length, word: typed };
    });
    if (isTaken) {
      pencil = undefined;
      reveal();
    } else animate(grid.querySelector("[data-state=typing]") ?? grid, "shake");
    return isTaken;
  }

  async function unwrite() {
    let last = "";
    if (!isEditable || pencil !== undefined) return last;
    const isTaken = await edit(({ guesses }) => {
      last = guesses.at(-1) ?? "";
      return last ? { kind: "unwrite" } : undefined;
    });
    return isTaken ? last : "";
  }

  /** @param {Extract<RowEdit, {kind: "paint" | "tick"}>} change */
  function colour(change) {
    word.expectNoEnter();
    const place = game
      ? editedLines(game).findIndex(([board, row]) => board === change.board && row === change.row)
      : 0;
    selected = Math.max(0, place);
    return edit(() => change);
  }

  /** @param {number | undefined} place Without one, the row is ticked. */
  function colourByKey(place) {
    const row = retyped();
    word.expectNoEnter();
    return edit((latest) => {
      const open = Math.max(
        0,
        latest.boards.findIndex(({ state }) => state === "open"),
      );
      const last = [open, row ?? Math.max(0, latest.guesses.length - 1)];
      const line = isOneBoard ? last : (editedLines(latest)[selected] ?? last);
      const tile = { board: line[0], row: line[1] };
      return place === undefined ? { kind: "tick", ...tile } : { kind: "paint", ...tile, place };
    });
  }

  /** @param {number} line */
  function select(line) {
    selected = Math.max(0, Math.min(line, (game ? editedLines(game).length : 0) - 1));
    draw();
  }

  /**
   * The move is queued with the edits, so that colour keys pressed before it still apply to the old line.
   * @param {number} step
   */
  async function moveSelection(step) {
    let hasMoved = false;
    await edit(() => {
      const before = selected;
      select(selected + step);
      hasMoved = selected !== before;
      return undefined;
    });
    return hasMoved;
  }

  async function nextLineOrConfirm() {
    if (!(await moveSelection(1))) await closePencil();
  }

  /** @param {number | "picking" | undefined} row */
  function openPencil(row) {
    [pencil, selected] = [row, 0];
    word.clear();
    word.input.focus({ preventScroll: true });
  }

  function closePencil() {
    openPencil(undefined);
    return confirm();
  }

  function removeRow() {
    const row = retyped();
    openPencil(undefined);
    return edit(() => (row === undefined ? undefined : { kind: "remove", row }));
  }

  /**
   * The boards and rows that are large, when there are several boards.
   * @param {WordleView} game
   * @returns {number[][]}
   */
  function editedLines({ boards, lines }) {
    const row = retyped();
    if (isOneBoard) return [];
    return row === undefined ? lines : boards.flatMap(({ rows }, board) => (row < rows.length ? [[board, row]] : []));
  }

  /**
   * @param {WordleView} game
   * @returns {Line[]}
   */
  function largeLines(game) {
    const { guesses, boards, waiting, doubts, guessedWords } = game;
    const state = pencil === "picking" ? "pickable" : "played";
    /** @returns {Line} */
    const played = (/** @type {number} */ board, /** @type {number} */ row) => ({
      board,
      row,
      state,
      word: guesses[row],
      colours: boards[board].rows[row] ?? null,
      isGuessed: guessedWords.includes(guesses[row]),
      doubtful: doubts.tiles.filter((tile) => tile.row === row).map((tile) => tile.place),
    });
    if (!isOneBoard && pencil === "picking") return guesses.map((_, row) => ({ ...played(0, row), colours: null }));
    if (!isOneBoard)
      return editedLines(game).map(([board, row], at) => ({ ...played(board, row), isSelected: at === selected }));
    return Array.from({ length: rowCount }, (_, row) => {
      const blank = { board: 0, row, word: "", colours: waiting[row - guesses.length] ?? null };
      const line = row < guesses.length ? played(0, row) : { ...blank, state: /** @type {const} */ ("blank") };
      return row === typedRow(game) ? { ...line, state: "typing", word: lettersOf(word.input.value) } : line;
    });
  }

  function draw() {
    if (!game) return;
    const [row, lines] = [typedRow(game), largeLines(game)];
    rows.draw(lines);
    typingRow.draw({ board: 0, row: 0, state: "typing", word: lettersOf(word.input.value), colours: null });
    typingRow.element.hidden = word.input.hidden = row === undefined;
    word.input.style.setProperty("--row", String(row ?? 0));
    word.input.setAttribute("aria-label", t("board-guess", { number: (row ?? 0) + 1 }));
    table.classList.toggle("behind", !isOneBoard && lines.length > 0);
    keys.element.hidden = STAGES_WITHOUT_KEYBOARD.includes(game.stage.kind) && retyped() === undefined;
    dock.classList.toggle("roomy", keys.element.hidden && pencil === undefined);
    prompt.hidden = pencil !== undefined;
    pencilBar.hidden = pencil === undefined;
    remove.hidden = pencil === "picking";
    pencilText.textContent =
      pencil === "picking" ? t("board-pick-row") : t("board-retype", { word: capitals(game.guesses[row ?? 0] ?? "") });
  }

  /** Scrolls the rows into view, with what is said about them. */
  function reveal() {
    bringIntoView(prompt);
    bringIntoView(grid);
  }

  /** @param {KeyboardEvent} event */
  function actionOf({ key, target }) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (isEditable && /^[0-5]$/.test(key)) return () => colourByKey(key === "0" ? undefined : Number(key) - 1);
    if (step && !isOneBoard && isEditable) return () => moveSelection(step);
    if (key === "Backspace") return word.erase;
    if (key === "Escape") return () => openPencil(undefined);
    if (key.length > 1 || !lettersOf(key) || target === word.input) return undefined;
    return () => {
      if (word.input.hidden) return animate(prompt, "shake");
      word.input.focus({ preventScroll: true });
      word.type(key);
    };
  }

  return {
    elements: [table, dock],
    /** @param {WordleView} latest */
    update(latest) {
      const hasLostItsRow = pencil !== undefined && (retyped() ?? 0) >= latest.guesses.length;
      if (hasLostItsRow || latest.stage.kind === "leftOver") pencil = undefined;
      game = latest;
      if (!isOneBoard) smallBoards.draw(latest);
      keys.colour(latest.keys);
      select(selected);
    },
    /** Closes the pencil and drops any half-typed letters. */
    reset: () => openPencil(undefined),
    togglePencil: () => (pencil === undefined ? openPencil("picking") : closePencil()),
    openPencil,
    /** Plays a word in the next row, whatever was being typed. @param {string} chosen */
    play(chosen) {
      openPencil(undefined);
      return write(chosen);
    },
    reveal,
    /** Takes the keys that are meant for the board, wherever focus is. @param {KeyboardEvent} event */
    key(event) {
      const isForAnother = (isTyping(event) && event.target !== word.input) || hasCommandKey(event) || event.altKey;
      const action = isForAnother ? undefined : actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    },
  };
}
