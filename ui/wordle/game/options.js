// The one sheet of a screen's choices, and the field for a shared result.

import { checkbox, chips, fill, form, h, labelled, select } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { verdict } from "../../shared/verdict.js";
import { currentGame, hasSeveralBoards } from "../settings.js";

/** @import { Answers, WordleView, HelpChoice, Rules } from "../../types.d.ts" */
/** @import { GameActions } from "./game-screen.js" */

const FIRST_WORDLE = "2021-06-19";

/** @type {[Answers, string][]} */
const ANSWERS = [
  ["today", "Any word, by how likely it is"],
  ["classic", "The original 2,309"],
  ["all", "All 14,855, equally likely"],
];

/** @type {[HelpChoice, string][]} */
const HELP = [
  ["nudges", "Nudges"],
  ["bestGuess", "The best guess"],
];

/** @param {GameActions} actions */
export function optionsSheet(actions) {
  const { screen, edit, set } = actions;
  /** @type {Rules} */
  let rules = { hard: false, answers: "today" };
  const setRules = (/** @type {Partial<Rules>} */ change) => edit({ kind: "rules", rules: { ...rules, ...change } });
  const status = verdict("options-status");
  const help = chips("help", "Help", HELP, (value) => set({ kind: "help", value }));
  const hard = checkbox("Hard mode", (hard) => setRules({ hard }));
  const anyWord = checkbox("Advise rare words too", (value) => set({ kind: "familiar", value: !value }));
  const easy = checkbox("Easy words", (value) => set({ kind: "practiceEasy", value }));
  const counts = checkbox("Count it in my stats", (counts) => edit({ kind: "counts", counts }));
  const answers = select(ANSWERS, (answers) => setRules({ answers }));
  const date = h("input", { type: "date", id: "date", min: FIRST_WORDLE });
  const nextGame = h("p", { class: "note" }, "A game that you have begun keeps its rules.");
  [hard.input.id, anyWord.input.id, easy.input.id, counts.input.id, answers.id] = [
    "hard",
    "any-word",
    "easy",
    "counts",
    "answers",
  ];
  // A year that is half typed is far in the past, and is no mistake yet.
  date.addEventListener("change", () => date.value >= "1000" && edit({ kind: "day", date: date.value }));

  const [isOneBoard, dateField] = [!hasSeveralBoards(), labelled("The puzzle's date", date)];
  const result = resultField(actions.fill);
  const mode = isOneBoard && hard.element;
  const list = currentGame().isNyts && labelled("Possible answers", answers);
  const fields = {
    solve: () => [
      h("h3", {}, "Help"),
      help.element,
      h("div", {}, anyWord.element, mode),
      list,
      dateField,
      isOneBoard && result,
    ],
    practice: () => [h("div", {}, easy.element, mode), nextGame],
    review: () => [dateField, h("div", {}, mode, counts.element), list],
    friend: () => [mode || h("p", { class: "note" }, "This game has no options.")],
  }[screen];
  const content = h("div", { class: "stack" });
  const panel = sheet("game-sheet", "Options", content, status.element);

  return {
    open() {
      panel.setTitle("Options");
      fill(content, fields());
      panel.open();
    },
    openForAResult() {
      panel.setTitle("A shared result");
      fill(content, [result]);
      panel.open();
      result.querySelector("textarea")?.focus();
    },
    close: panel.close,
    status,
    isOpen: () => status.element.isConnected,
    /** @param {WordleView} game */
    draw(game) {
      const { settings } = currentGame();
      rules = screen === "practice" ? game.usualRules : game.rules;
      help.choose(settings.help);
      hard.input.checked = rules.hard;
      anyWord.input.checked = !settings.familiar;
      easy.input.checked = settings.practiceEasy;
      counts.input.checked = game.owner === "player";
      answers.value = rules.answers;
      date.max = game.today;
      // Setting a date that is being typed would move the cursor.
      if (date.value !== (game.date ?? "")) date.value = game.date ?? "";
      nextGame.hidden = game.guesses.length === 0;
    },
  };
}

/**
 * A field that takes a shared result as soon as one is pasted into it.
 * @param {GameActions["fill"]} take
 */
function resultField(take) {
  const text = h("textarea", { id: "grid", rows: 3, placeholder: "Wordle 1,234 4/6" });
  async function use() {
    if (await take({ kind: "text", text: text.value })) text.value = "";
  }
  // A phone's clipboard button inserts text with no paste event, but all of it at once.
  text.addEventListener("input", (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    if (inputType === "insertFromPaste" || data?.includes("\n")) use();
  });
  return form(
    use,
    { class: "stack" },
    labelled("Paste a shared result here", text),
    h("button", { id: "use-grid" }, "Use its colours"),
  );
}
