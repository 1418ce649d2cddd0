// The Solve screen: the game as it stands, and what to play next.

import { call, onUpdate } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, checkbox, chips, fill, goOn, h, isTyping, isUndoKey, labelled, more, select } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { oneAtATime } from "../shared/queue.js";
import { advicePanel } from "./advice.js";
import { board } from "./board.js";
import { helpPanel } from "./help.js";
import { ownWord } from "./own-word.js";
import { pastAnswers } from "./past-answers.js";
import { pictureInput } from "./picture.js";
import { prompt } from "./prompt.js";
import { changeSettings, isEnglish } from "./settings.js";

/** @import { View } from "../shared/dom.js" */
/** @import { AdviceView, Answers, BoardView, Edit, GameSource, HelpChoice, WordleChange } from "../types.d.ts" */

/** A player who has stopped tapping tiles for this long has set the row's colours. */
const COLOURING_PAUSE_MS = 2000;
const WORD_LENGTH = 5;

/** @type {[Answers, string][]} */
const ANSWERS = [
  ["today", "Today's game: any word, by likelihood"],
  ["classic", "The original 2,309"],
  ["all", "All 14,855, equally likely"],
  ["own", "The word file loaded in Find"],
];

/** @type {[HelpChoice, string][]} */
const HELP = [
  ["nudges", "Nudges"],
  ["bestGuess", "The best guess"],
];

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {BoardView} */
  let shown;
  /** @type {AdviceView | undefined} Advice can arrive before the board that it is about. */
  let latestAdvice;
  let colouringTimer = 0;

  const inTurn = oneAtATime(draw, (error) => next.status.fail(error));

  /** @param {() => Edit} make */
  function edit(make) {
    return inTurn(async () => {
      const edit = make();
      clearTimeout(colouringTimer);
      const latest = await call("edit_board", { edit });
      if (edit.kind === "paint") colouringTimer = setTimeout(() => confirm("colouring"), COLOURING_PAUSE_MS);
      return latest;
    });
  }

  /**
   * @param {string} word
   * @param {number} [row]
   */
  async function write(word, row) {
    const isTaken = await edit(() => ({ kind: "write", row: row ?? shown.rows.length, word }));
    if (isTaken) rows.reveal();
    return isTaken;
  }

  /**
   * @param {number | undefined} row
   * @param {number} place
   */
  function paint(row, place) {
    return edit(() => ({ kind: "paint", row: row ?? Math.max(0, shown.rows.length - 1), place, colour: null }));
  }

  async function unwrite() {
    let word = "";
    await inTurn(async () => {
      word = shown.rows.at(-1)?.word ?? "";
      return word ? call("edit_board", { edit: { kind: "unwrite" } }) : undefined;
    });
    return word;
  }

  /** @param {BoardView["state"]["kind"][]} stages It does nothing at any other. */
  function confirm(...stages) {
    return inTurn(() => (stages.includes(shown.state.kind) ? call("confirm_colours", {}) : undefined));
  }

  const confirmColours = () => confirm("colouring", "doubting");

  /** @param {GameSource | Promise<GameSource>} source */
  async function readPicture(source) {
    clearTimeout(colouringTimer);
    if (!(await inTurn(async () => call("fill_board", { source: await source })))) return;
    rows.clearDraft();
    rows.reveal();
  }

  async function clear() {
    rows.clearDraft();
    if (await edit(() => ({ kind: "clear" }))) next.status.answer("The board is empty. Type your first guess.");
  }

  function review() {
    const reviewed = askingFirst((consent) => call("review_board", { answer: null, consent }));
    return reviewed.then(() => goOn(root, "review"), next.status.fail);
  }

  function undo() {
    clearTimeout(colouringTimer);
    return inTurn(() => call("undo_board", {})).then(rows.clearDraft);
  }

  const paste = (/** @type {string} */ text) => edit(() => ({ kind: "paste", text }));
  const reopen = () => inTurn(() => call("open_board", {}));
  const set = (/** @type {WordleChange} */ change) => changeSettings(change).then(reopen);
  const chooseHelp = (/** @type {HelpChoice} */ value) => set({ kind: "help", value });
  const uncover = (/** @type {number} */ step) => inTurn(() => call("nudge_board", { step }));
  const remove = (/** @type {number} */ row) => edit(() => ({ kind: "remove", row }));

  const picture = pictureInput(root, readPicture);
  const next = prompt({
    pickPicture: picture.pick,
    play: write,
    confirmColours,
    chooseHelp,
    uncover,
    applyFix: ({ row, colours }) => inTurn(() => call("fix_board", { row, colours })),
    allowEveryWord: () => set({ kind: "answers", value: "today" }),
    review,
  });
  const rows = board({ write, paint, confirm: confirmColours, remove, unwrite }, next.element);
  const anyWord = checkbox("Any word, also rare ones", (value) => set({ kind: "familiar", value: !value }));
  const advice = advicePanel(write, () => inTurn(() => call("search_deeper", {})), anyWord.element);
  const own = ownWord((guess) => advice.card(guess, false));
  const words = h("div");
  const undoButton = button([icon("undo"), "Undo"], undo, { id: "undo" });
  const boardDate = h("p", { id: "board-date" });
  const newDay = h(
    "div",
    { id: "new-day", class: "line" },
    button("Start today's", clear, { class: "primary" }),
    button("Keep this one", () => inTurn(() => call("keep_board", {}))),
  );
  const dateCard = h("div", { class: "card stack", hidden: true }, boardDate, newDay);
  const help = chips("help", "Help", HELP, chooseHelp);
  const hard = checkbox("Hard mode", (value) => set({ kind: "hard", value }));
  const answers = select(ANSWERS, (value) => set({ kind: "answers", value }));
  const grid = h("textarea", { id: "grid", rows: 3 });
  const history = pastAnswers({ onlyWhenStale: true, onFinished: reopen });
  anyWord.input.id = "any-word";
  hard.input.id = "hard";
  answers.id = "answers";

  /** @param {BoardView} latest */
  function draw(latest) {
    shown = latest;
    const { state, settings } = latest;
    const isAdvised = state.kind === "open" && state.help.kind === "uncovered";
    help.choose(settings.help);
    anyWord.input.checked = !settings.familiar;
    hard.input.checked = latest.hard;
    answers.value = settings.answers;
    for (const option of answers.options) option.disabled = option.value === "own" && !latest.hasOwnWords;
    rows.update({
      rows: latest.rows,
      waiting: latest.waiting,
      doubts: latest.doubts.tiles,
      isOpen: state.kind !== "won",
    });
    undoButton.disabled = !latest.canUndo;
    dateCard.hidden = latest.isTodays && latest.hard === settings.hard;
    const warning = latest.isUncounted ? " It is not in your stats until you review it." : "";
    boardDate.textContent = `This board is from ${latest.date}${latest.hard ? ", in hard mode" : ""}.${warning}`;
    newDay.hidden = !latest.isOld;
    next.drawBoard(latest);
    fill(words, ["help" in state && helpPanel(state.help, uncover, () => call("all_words", {}))]);
    own.element.hidden = !("help" in state);
    own.reset(isAdvised);
    advice.element.hidden = !isAdvised;
    if (isAdvised) advice.expire();
    else advice.clear();
    drawAdvice();
  }

  function drawAdvice() {
    if (!latestAdvice || latestAdvice.turn !== shown?.turn) return;
    advice.update(latestAdvice, shown.rows.length > 0);
    next.drawAdvice(latestAdvice);
  }

  /** @param {Event} event */
  const isInOtherField = (event) => isTyping(event) && !rows.element.contains(/** @type {Node} */ (event.target));

  onUpdate("advice", (update) => {
    if (update.turn >= (latestAdvice?.turn ?? 0)) latestAdvice = update;
    drawAdvice();
  });
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneWordAtMost = text.trim().length <= WORD_LENGTH;
    if (isInOtherField(event) || isOneWordAtMost) return;
    event.preventDefault();
    paste(text);
  });

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", { class: "unseen" }, "Solve"),
      dateCard,
      rows.element,
      h(
        "div",
        { class: "line centred" },
        undoButton,
        button("Clear", clear),
        button([icon("picture"), "Screenshot"], picture.pick, { id: "screenshot" }),
        picture.element,
      ),
      h("div", { class: "line spread" }, h("span", { "aria-hidden": "true" }, "Help"), help.element),
      more(
        "Options",
        hard.element,
        isEnglish() && labelled("Possible answers", answers),
        labelled("Paste a shared result to colour the rows", grid),
        button("Fill in the colours", () => paste(grid.value).then((done) => done && (grid.value = "")), {
          id: "use-grid",
        }),
      ),
    ),
    h("div", { class: "stack wide-gaps" }, advice.element, words, own.element, isEnglish() && history.element),
  ]);

  const refresh = () => Promise.all([reopen(), history.refresh()]);
  return {
    enter: () => refresh().then(() => isEnglish() && history.offerUpdates()),
    refresh,
    received: () => readPicture({ kind: "received" }),
    leave() {
      clearTimeout(colouringTimer);
      history.withdrawOffer();
      return call("stop_search", {});
    },
    key(event) {
      if (!isUndoKey(event) || isInOtherField(event)) return rows.key(event);
      event.preventDefault();
      return undo();
    },
  };
}
