// The Solve screen: the game as it stands, and what to play next.

import { call, onUpdate } from "../ipc.js";
import { button, checkbox, fill, form, h, labelled, latestOnly, more, select, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { changeSettings, settings } from "../shared/settings.js";
import { say } from "../shared/toast.js";
import { verdict } from "../shared/verdict.js";
import { advicePanel, standingOf } from "./advice.js";
import { board } from "./board.js";
import { helpPanel } from "./help.js";
import { pastAnswers } from "./past-answers.js";

/** @import { View } from "../shared/dom.js" */
/** @import { AdviceView, Answers, BoardView, Edit, Fix, Settings } from "../types.d.ts" */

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
  const today = () => new Date().toDateString();
  let openedOn = "";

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
        if (error?.kind !== "outOfTurn") status.fail(error);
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
  function clear() {
    rows.clearDraft();
    return edit(() => ({ kind: "clear" }));
  }
  const paste = (/** @type {string} */ text) => edit(() => ({ kind: "paste", text }));
  const reopen = () => inTurn(() => call("open_board", {}));
  const set = (/** @type {(settings: Settings) => void} */ change) => changeSettings(change).then(reopen);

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
  const advice = advicePanel(write, () => inTurn(() => call("search_deeper", {})));
  const undoButton = button([icon("undo"), "Undo"], undo, { id: "undo" });
  const newDay = h("div", { id: "new-day", class: "card stack", hidden: true });
  const [outcome, words, answer] = [h("div"), h("div"), h("div", { id: "asked" })];

  const asked = textInput({ id: "own-word", class: "letters" });
  const askLabel = labelled("Try a word of your own", asked);
  const onlyLatest = latestOnly();
  const ask = form(askAboutWord, { class: "line" }, askLabel, h("button", {}, "Check"));
  async function askAboutWord() {
    const [word, line] = [asked.value, verdict()];
    fill(answer, [line.element]);
    try {
      if (shown.state.kind === "open" && shown.state.advised) {
        line.show("Working it out…", "info", true);
        await onlyLatest(call("compare_word", { word }), (guess) => {
          fill(answer, [advice.card(guess, false)]);
          say(`${guess.word}: ${guess.expected.toFixed(2)} guesses on average. It ${guess.reason}.`);
        });
      } else line.show(await call("check_word", { word, practice: false }));
    } catch (error) {
      line.fail(error);
    }
  }

  const covered = checkbox("Cover words and advice, and give nudges", (on) => set((s) => (s.covered = on)));
  const hard = checkbox("Hard mode", (on) => set((s) => (s.hard = on)));
  const answers = select(ANSWERS, (value) => set((s) => (s.answers = value)));
  const grid = h("textarea", { id: "grid", rows: 3 });
  const history = pastAnswers(reopen);
  covered.input.id = "covered";
  hard.input.id = "hard";
  answers.id = "answers";

  /** @param {BoardView} latest */
  function draw(latest) {
    shown = latest;
    const { state } = latest;
    const isAdvised = state.kind === "open" && state.advised;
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
    fill(outcome, [state.kind === "impossible" ? fixesPanel(state.row, state.fixes) : finishedPanel(latest)]);
    const uncover = (/** @type {number} */ step) => inTurn(() => call("nudge_board", { step }));
    fill(words, [state.kind === "open" && helpPanel(state.help, uncover, () => call("all_words", {}))]);
    fill(answer, []);
    ask.hidden = state.kind !== "open";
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

    if (state.kind === "impossible") status.show(`No word fits row ${state.row + 1}. Check its colours.`, "warning");
    else if (state.kind === "won") status.show(`Solved in ${played.length}.`, "right");
    else if (illegal) status.show(`${illegal[0].toUpperCase()}${illegal.slice(1)}.`, "warning");
    else if (waiting.length > 0) status.show(`Now type the ${counted(waiting.length, "word")} that you played.`);
    else if (played.length === 0) status.show("Type your first guess, then tap its tiles to colour them.");
    else if (current && state.help.words) {
      const best = `${current.guesses[0].word.toUpperCase()} (${standingOf(current)})`;
      status.show(`${counted(state.help.words[0], "word")} left. Try ${best}.`, "info", current.searching);
    } else if (!state.advised) status.show(state.help.nudges.at(-1) ?? "Tap a tile to change its colour.");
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
      settings.answers !== "today" &&
        button("Allow every accepted word", () => set((s) => (s.answers = "today")).then(showSettings)),
    );
  }

  function showSettings() {
    [covered.input.checked, hard.input.checked, answers.value] = [settings.covered, settings.hard, settings.answers];
  }

  onUpdate("advice", (update) => {
    if (update.turn >= (latestAdvice?.turn ?? 0)) latestAdvice = update;
    if (update.turn === shown?.turn) drawStatus();
  });
  // The window may have been open since yesterday.
  window.addEventListener("focus", () => root.isConnected && today() !== openedOn && enter());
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
    h("div", { class: "stack wide-gaps" }, outcome, advice.element, h("div", { class: "stack" }, ask, answer), words),
  ]);

  function enter() {
    openedOn = today();
    showSettings();
    return Promise.all([reopen(), history.refresh()]);
  }

  return {
    enter,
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

/**
 * The way on to a review, from a board that is won or full.
 * @param {BoardView} board
 */
function finishedPanel({ state, rows, date }) {
  if (state.kind !== "won" && rows.length < 6) return undefined;
  const game = new URLSearchParams({
    guesses: rows.map((row) => row.word).join(" "),
    date,
    won: String(state.kind === "won"),
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, state.kind === "won" ? `Solved in ${rows.length}` : "Out of rows"),
    h("p", {}, "See what each move cost, and how lucky you were."),
    h("a", { id: "to-review", class: "button primary", href: `#/review/${game}` }, "Review this game"),
  );
}
