// The Solve screen: the game as it stands, and what to play next.

import { call, onUpdate } from "../ipc.js";
import { button, checkbox, fill, form, goOn, h, labelled, latestOnly, more, select, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { bringIntoView } from "../shared/taps.js";
import { say } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { advicePanel, standingOf } from "./advice.js";
import { board } from "./board.js";
import { fitOf, helpPanel } from "./help.js";
import { pastAnswers } from "./past-answers.js";
import { changeSettings } from "./settings.js";

/** @import { View } from "../shared/dom.js" */
/** @import { AdviceView, Answers, BoardView, Edit, Fix, WordleChange } from "../types.d.ts" */

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];
/** @type {[Answers, string][]} */
const ANSWERS = [
  ["today", "Today's game: any word, by likelihood"],
  ["classic", "The original 2,309"],
  ["all", "All 14,855, equally likely"],
  ["own", "The word file loaded in Find"],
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
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * Requests go one at a time, and each is worded only when the one before has been drawn.
   * @param {() => Promise<BoardView>} request
   * @returns {Promise<boolean>}
   */
  function inTurn(request) {
    const done = queue.then(request).then(draw);
    const outcome = done.then(
      () => true,
      (error) => {
        status.fail(error);
        return false;
      },
    );
    queue = outcome;
    return outcome;
  }
  const edit = (/** @type {() => Edit} */ make) => inTurn(() => call("edit_board", { edit: make() }));
  const lastRow = () => Math.max(0, shown.rows.length - 1);
  const write = (/** @type {string} */ word, /** @type {number | undefined} */ row = undefined) =>
    edit(() => ({ kind: "write", row: row ?? shown.rows.length, word }));
  const undo = () => inTurn(() => call("undo_board", {})).then(rows.clearDraft);
  async function clear() {
    rows.clearDraft();
    if (await edit(() => ({ kind: "clear" }))) status.answer("The board is empty. Type your first guess.");
  }
  const paste = (/** @type {string} */ text) => edit(() => ({ kind: "paste", text }));
  const reopen = () => inTurn(() => call("open_board", {}));
  const set = (/** @type {WordleChange} */ change) => changeSettings(change).then(reopen);

  const status = verdict("board-status");
  const rows = board(
    {
      write,
      paint: (row, place) => edit(() => ({ kind: "paint", row: row ?? lastRow(), place, colour: null })),
      remove: (row) => edit(() => ({ kind: "remove", row })),
      async unwrite() {
        let word = "";
        await inTurn(async () => {
          word = shown.rows.at(-1)?.word ?? "";
          return word ? call("edit_board", { edit: { kind: "unwrite" } }) : shown;
        });
        return word;
      },
    },
    status.element,
  );
  const play = (/** @type {string} */ word) => write(word).then(() => bringIntoView(rows.element));
  const advice = advicePanel(play, () => inTurn(() => call("search_deeper", {})));
  const undoButton = button([icon("undo"), "Undo"], undo, { id: "undo" });
  const newDay = h("div", { id: "new-day", class: "card stack", hidden: true });
  const [outcome, words, compared] = [h("div"), h("div"), h("div")];

  const asked = textInput({ id: "own-word", class: "letters" });
  const askLabel = labelled("Try a word of your own", asked);
  const onlyLatest = latestOnly();
  const ask = form(askAboutWord, { class: "line" }, askLabel, h("button", {}, "Check"));
  const fit = verdict();
  async function askAboutWord() {
    const word = asked.value;
    fill(compared, []);
    try {
      if (!hasAdvice(shown)) return fit.answer(fitOf(await call("check_word", { word })));
      fit.answer("Working it out…");
      await onlyLatest(call("compare_word", { word }), (guess) => {
        fit.withdrawAnswer();
        bringIntoView(fill(compared, [advice.card(guess, false)]));
        say(`${guess.word}: ${guess.expected.toFixed(2)} guesses on average. It ${guess.reason}.`);
      });
    } catch (error) {
      fit.withdrawAnswer();
      fit.fail(error);
    }
  }

  const covered = checkbox("Cover words and advice, and give nudges", (value) => set({ kind: "covered", value }));
  const hard = checkbox("Hard mode", (value) => set({ kind: "hard", value }));
  const answers = select(ANSWERS, (value) => set({ kind: "answers", value }));
  const grid = h("textarea", { id: "grid", rows: 3 });
  const history = pastAnswers(reopen);
  covered.input.id = "covered";
  hard.input.id = "hard";
  answers.id = "answers";

  /** @param {BoardView} latest */
  function draw(latest) {
    shown = latest;
    const { state, settings } = latest;
    const isAdvised = hasAdvice(latest);
    covered.input.checked = settings.covered;
    hard.input.checked = settings.hard;
    answers.value = settings.answers;
    rows.update({ rows: latest.rows, waiting: latest.waiting, isOpen: state.kind !== "won" });
    undoButton.disabled = !latest.canUndo;
    newDay.hidden = !latest.isOld;
    fill(newDay, [
      h("p", {}, `This board is from ${latest.date}.`),
      h(
        "div",
        { class: "line" },
        button("Start today's", clear, { class: "primary" }),
        button("Keep this one", () => inTurn(() => call("keep_board", {}))),
      ),
    ]);
    fill(outcome, [state.kind === "impossible" ? fixesPanel(state.row, state.fixes) : finishedPanel(latest, review)]);
    const uncover = (/** @type {number} */ step) => inTurn(() => call("nudge_board", { step }));
    fill(words, ["help" in state && helpPanel(state.help, uncover, () => call("all_words", {}))]);
    fill(compared, []);
    ask.hidden = !("help" in state);
    askLabel.firstChild?.replaceWith(
      h("span", {}, isAdvised ? "Compare a word of your own" : "Does a word fit the clues?"),
    );
    advice.element.hidden = !isAdvised;
    if (isAdvised) advice.expire();
    else advice.clear();
    drawStatus();
  }

  function drawStatus() {
    const { state, rows: played, waiting, turn } = shown;
    const illegal = played.find((row) => row.illegal)?.illegal;
    const current = latestAdvice?.turn === turn ? latestAdvice : undefined;
    if (current) advice.update(current, played.length > 0);

    if (state.kind === "impossible")
      status.describe(`No word fits row ${state.row + 1}. Check its colours.`, "warning");
    else if (state.kind === "won") status.describe(`Solved in ${played.length}.`, "right");
    else if (illegal) status.describe(illegal, "warning");
    else if (waiting.length > 0) status.describe(`Now type the ${counted(waiting.length, "word")} that you played.`);
    else if (played.length === 0) status.describe("Type your first guess, then tap its tiles to colour them.");
    else if (state.help.kind === "covered")
      status.describe(state.help.nudges.at(-1) ?? "Tap a tile to change its colour.");
    else if (state.kind === "outOfRows") status.describe("Out of rows.");
    else if (current) {
      const best = `${current.guesses[0].word.toUpperCase()} (${standingOf(current)})`;
      status.describe(`${counted(state.help.count, "word")} left. Try ${best}.`, "info", current.searching);
    }
  }

  /**
   * @param {number} row
   * @param {Fix[]} fixes
   */
  function fixesPanel(row, fixes) {
    const offers = fixes.map(({ row, place, colour, count, words }) => {
      const letter = shown.rows[row].word[place].toUpperCase();
      const gives =
        words.length === 0
          ? ""
          : `: ${words.join(", ")}${count > words.length ? ` and ${count - words.length} more` : ""}`;
      const label = `Make the ${ORDINALS[place]} letter of row ${row + 1}, ${letter}, ${colour}${gives}`;
      return button(label, () => edit(() => ({ kind: "paint", row, place, colour })), { class: "offer" });
    });
    return h(
      "section",
      { id: "fixes", class: "stack" },
      h("h2", {}, `No word fits row ${row + 1}`),
      h(
        "p",
        { class: "note" },
        offers.length > 0
          ? "One of these would fit:"
          : "No single tile explains it. Check the words and their colours.",
      ),
      ...offers,
      shown.settings.answers !== "today" &&
        button("Allow every accepted word", () => set({ kind: "answers", value: "today" })),
    );
  }

  function review() {
    return call("review_board", { answer: null }).then(() => goOn(root, "review/result"), status.fail);
  }

  onUpdate("advice", (update) => {
    if (update.turn >= (latestAdvice?.turn ?? 0)) latestAdvice = update;
    if (update.turn === shown?.turn) drawStatus();
  });
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target !== asked && event.target !== grid && text.trim().length > 5) {
      event.preventDefault();
      paste(text);
    }
  });

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", { class: "unseen" }, "Solve"),
      newDay,
      rows.element,
      h("div", { class: "line centred" }, undoButton, button("Clear", clear)),
      more(
        "Options",
        covered.element,
        hard.element,
        labelled("Possible answers", answers),
        labelled("Paste a shared result to colour the rows", grid),
        button("Fill in the colours", () => paste(grid.value).then((done) => done && (grid.value = "")), {
          id: "use-grid",
        }),
        history.element,
      ),
    ),
    h(
      "div",
      { class: "stack wide-gaps" },
      outcome,
      advice.element,
      h("div", { class: "stack" }, ask, h("div", { id: "asked" }, fit.element, compared)),
      words,
    ),
  ]);

  const refresh = () => Promise.all([reopen(), history.refresh()]);
  return {
    enter: refresh,
    refresh,
    leave: () => call("stop_search", {}),
    key(event) {
      const isUndo =
        (event.ctrlKey || event.metaKey) && event.key === "z" && event.target !== asked && event.target !== grid;
      if (!isUndo) return rows.key(event);
      event.preventDefault();
      return undo();
    },
  };
}

/** @param {BoardView} board */
function hasAdvice({ state }) {
  return state.kind === "open" && state.help.kind === "uncovered";
}

/**
 * The way on to a review, from a board that is won or full.
 * @param {BoardView} board
 * @param {() => unknown} review
 */
function finishedPanel({ state, rows }, review) {
  if (state.kind !== "won" && state.kind !== "outOfRows") return undefined;
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, state.kind === "won" ? `Solved in ${rows.length}` : "Out of rows"),
    h("p", {}, "See what each move cost, and how lucky you were."),
    button("Review this game", review, { id: "to-review", class: "primary" }),
  );
}
