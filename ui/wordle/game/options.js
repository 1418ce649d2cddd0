// The one sheet of a screen's choices, and the field for a shared result.

import { checkbox, chips, fill, form, h, labelled, select } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { currentGame, hasSeveralBoards } from "../settings.js";

/** @import { Answers, WordleView, HelpChoice, Rules } from "../../types.d.ts" */
/** @import { GameActions } from "./game-screen.js" */

const FIRST_WORDLE = "2021-06-19";

/** @type {[Answers, string][]} */
const ANSWERS = [
  ["today", t("options-answers-today")],
  ["classic", t("options-answers-classic")],
  ["all", t("options-answers-all")],
];

/** @type {[HelpChoice, string][]} */
const HELP = [
  ["nudges", t("options-nudges")],
  ["bestGuess", t("options-best-guess")],
];

/** @param {GameActions} actions */
export function optionsSheet(actions) {
  const { screen, edit, set } = actions;
  /** @type {Rules} */
  let rules = { hard: false, answers: "today" };
  const setRules = (/** @type {Partial<Rules>} */ change) => edit({ kind: "rules", rules: { ...rules, ...change } });
  const status = verdict("options-status");
  const help = chips("help", t("options-help"), HELP, (value) => set({ kind: "help", value }));
  const hard = checkbox(t("options-hard"), (hard) => setRules({ hard }));
  const anyWord = checkbox(t("options-rare"), (value) => set({ kind: "familiar", value: !value }));
  const easy = checkbox(t("options-easy"), (value) => set({ kind: "practiceEasy", value }));
  const counts = checkbox(t("options-counts"), (counts) => edit({ kind: "counts", counts }));
  const answers = select(ANSWERS, (answers) => setRules({ answers }));
  const date = h("input", { type: "date", id: "date", min: FIRST_WORDLE });
  const nextGame = h("p", { class: "note" }, t("options-next-game"));
  [hard.input.id, anyWord.input.id, easy.input.id] = ["hard", "any-word", "easy"];
  [counts.input.id, answers.id] = ["counts", "answers"];
  // A half-typed year, such as 0020, also fires this event. Wait for all four digits.
  date.addEventListener("change", () => date.value >= "1000" && edit({ kind: "day", date: date.value }));

  const [isOneBoard, dateField] = [!hasSeveralBoards(), labelled(t("options-date"), date)];
  const result = resultField(actions.fill);
  const mode = isOneBoard && hard.element;
  const list = currentGame().isNyts && labelled(t("options-answers"), answers);
  const fields = {
    solve: () => [
      h("h3", {}, t("options-help")),
      help.element,
      h("div", {}, anyWord.element, mode),
      list,
      dateField,
      isOneBoard && result,
    ],
    practice: () => [h("div", {}, easy.element, mode), nextGame],
    review: () => [dateField, h("div", {}, mode, counts.element), list],
    friend: () => [mode || h("p", { class: "note" }, t("options-none"))],
  }[screen];
  const content = h("div", { class: "stack" });
  const panel = sheet("game-sheet", t("options-title"), content, status.element);

  return {
    open() {
      panel.setTitle(t("options-title"));
      fill(content, fields());
      panel.open();
    },
    openForAResult() {
      panel.setTitle(t("shared-result-title"));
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
  const text = h("textarea", { id: "grid", rows: 3, placeholder: t("shared-result-example") });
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
    labelled(t("shared-result-paste"), text),
    h("button", { id: "use-grid" }, t("shared-result-use")),
  );
}
