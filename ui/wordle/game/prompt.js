// The place under the board that always holds the next step.

import { button, fill, h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { remark, verdict } from "../../shared/verdict.js";
import { capitals, currentGame, hasSeveralBoards } from "../settings.js";
import { endings } from "./endings.js";
import { fixButton, pick } from "./picks.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Tone } from "../../shared/verdict.js" */
/** @import { AdviceView, Doubts, Fix, GameEdit, WordleView, Help, Listed, WordleStage, Suspect } from "../../types.d.ts" */

/**
 * `beside` are controls on the text's line, and `below` are on lines of their own.
 * A brief text gives up room to its controls.
 * @typedef {{text: string, tone?: Tone, isBrief?: boolean, beside?: Child[], below?: Child[]}} Step
 */

/** @param {import("./game-screen.js").GameActions} actions */
export function prompt(actions) {
  const { screen, edit } = actions;
  const status = verdict("board-status");
  const [beside, below] = [h("div", { class: "beside" }), h("div", { id: "fixes", class: "below" })];
  const [best, likeliest] = [pick("best-guess", actions.play), pick("likeliest", actions.play)];
  const ending = endings(actions);
  /** @type {WordleView} */
  let shown;
  /** @type {Step} */
  let step;

  /**
   * A button whose edit is built when it is pressed, from the game as it is then.
   * @param {string} label
   * @param {string} id
   * @param {() => GameEdit} make
   */
  const editButton = (label, id, make) => button(label, () => edit(make()), { id, "data-key": id });
  const nudgesShown = () =>
    shown.stage.kind === "open" && shown.stage.help?.kind === "covered" ? shown.stage.help.nudges.length : 0;
  const nudge = editButton("", "next-nudge", () => ({ kind: "nudge", step: nudgesShown() }));
  const solved = editButton(t("step-solved"), "solved", () => ({
    kind: "tick",
    board: 0,
    row: shown.guesses.length - 1,
  }));
  const trust = editButton(t("step-trust"), "trust", () => ({ kind: "trust" }));
  const done = button(t("done"), actions.confirm, { id: "colours-done", class: "primary" });
  const sure = button(t("yes"), actions.confirm, { id: "tiles-right", class: "primary" });
  const choices = [
    button(t("step-nudge"), () => actions.set({ kind: "help", value: "nudges" }), { id: "choose-nudges" }),
    button(t("step-best-guess"), () => actions.set({ kind: "help", value: "bestGuess" }), { id: "choose-best" }),
  ];

  /** @param {Fix} fix */
  const offerFix = (fix) =>
    fixButton(fix, shown.guesses[fix.row], ({ board, row, colours }) =>
      edit({ kind: "recolour", board, row, colours }),
    );

  /**
   * @param {WordleStage} stage
   * @returns {Step}
   */
  function stepOf(stage) {
    switch (stage.kind) {
      case "colouring":
        if (new Set(shown.lines.map(([, row]) => row)).size > 1)
          return { text: t("step-colour-new-board", { board: shown.lines[0][0] + 1 }), beside: [done] };
        if (hasSeveralBoards()) return { text: t("step-colour-boards"), beside: [done] };
        return { text: t("step-colour"), beside: [solved, done] };
      case "doubting":
        return { text: doubtsText(shown.doubts), tone: "warning", beside: [sure] };
      case "disagrees":
        return disagreementStep(stage);
      case "playedOn":
        return {
          text: t("step-played-on", { row: stage.row + 1 }),
          tone: "warning",
          beside: [
            editButton(t("step-remove-row", { row: stage.row + 2 }), "remove-extra", () => ({
              kind: "remove",
              row: stage.row + 1,
            })),
          ],
        };
      case "needsWords":
        return missingWordsStep(stage.count);
      case "open":
        return stage.suspect ? suspectRowStep(stage.suspect, stage.help) : helpStep(stage.help);
      default:
        return ending(shown, stage);
    }
  }

  /**
   * @param {number} count
   * @returns {Step}
   */
  function missingWordsStep(count) {
    const rows = shown.guesses.length + count;
    return { text: rows > count ? t("step-needs-other-words", { rows, count }) : t("step-needs-words", { count }) };
  }

  /**
   * @param {Extract<WordleStage, {kind: "disagrees"}>} stage
   * @returns {Step}
   */
  function disagreementStep({ answer, isTold, fix }) {
    const retell =
      isTold && editButton(t("step-change-answer"), "retell", () => ({ kind: "answer", board: fix.board, word: "" }));
    const retype = button(t("step-retype", { word: capitals(shown.guesses[fix.row]) }), () => actions.pencil(fix.row), {
      id: "retype",
    });
    const [row, board] = [fix.row + 1, fix.board + 1];
    return {
      text: hasSeveralBoards()
        ? t("step-board-disagrees", { row, board, answer: capitals(answer) })
        : t("step-disagrees", { row, answer: capitals(answer) }),
      tone: "warning",
      below: [offerFix(fix), h("div", { class: "line centred" }, retype, retell)],
    };
  }

  /**
   * @param {Suspect} suspect
   * @param {Help | null} help
   * @returns {Step}
   */
  function suspectRowStep(suspect, help) {
    const fixes = hasSeveralBoards() ? suspect.fixes.slice(0, 1) : suspect.fixes;
    // The other boards still get their help.
    const forOthers = hasSeveralBoards() && help?.kind === "uncovered" && best.element;
    const [row, board] = [suspect.row + 1, suspect.board + 1];
    const finding = suspect.isPossible ? t("step-only-rare-fit") : t("step-none-fits");
    const check = hasSeveralBoards() ? t("step-check-board-row", { row, board }) : t("step-check-row", { row });
    return {
      text: `${finding} ${check}`,
      tone: "warning",
      beside: [trust, forOthers],
      below: fixes.map(offerFix),
    };
  }

  /**
   * @param {Help | null} help
   * @returns {Step}
   */
  function helpStep(help) {
    const isFirst = shown.guesses.length === 0;
    if (screen === "friend") return { text: isFirst ? t("step-friend-first") : t("step-friend-next") };
    if (screen === "review" && isFirst) return { text: t("step-review-first") };
    if (screen === "review" && hasSeveralBoards()) return { text: t("step-review-boards") };
    if (screen === "review")
      return {
        text: t("step-review-next", { word: capitals(shown.guesses.at(-1) ?? "") }),
        beside: [solved],
      };
    if (help === null) return { text: t("step-unknown-word") };
    if (help.kind === "notChosen") return { text: t("step-need-help"), isBrief: true, beside: choices };
    if (help.kind === "uncovered")
      return { text: isFirst ? t("step-first-guess") : "", beside: [best.element, likeliest.element] };
    nudge.textContent =
      help.next === null ? t("step-reveal") : help.nudges.length === 0 ? t("step-nudge") : t("step-more-nudges");
    const { rows } = currentGame();
    const aim = hasSeveralBoards() ? t("step-aim-boards", { rows }) : t("step-aim", { rows });
    const last = help.nudges.at(-1);
    const told = last && hasSeveralBoards() ? t("step-board-nudge", { board: help.board + 1, nudge: last }) : last;
    const text = told ?? (isFirst ? aim : t("step-next-guess"));
    return { text, beside: [nudge] };
  }

  /**
   * Shows only one button if the best guess is also the likeliest answer.
   * @param {string} [advised]
   */
  function drawPicks(advised) {
    const { stage, guesses } = shown;
    const isWanted = guesses.length > 0 && !hasSeveralBoards();
    /** @type {Listed | undefined} */
    const top = isWanted && stage.kind === "open" && stage.help?.kind === "uncovered" ? stage.help.words[0] : undefined;
    const isBoth = top !== undefined && top.word === advised;
    const title = guesses.length === 0 ? t("pick-opener") : isBoth ? t("pick-both") : t("pick-best");
    best.show(title, isBoth ? top : advised === undefined ? undefined : { word: advised });
    likeliest.show(t("pick-likeliest"), top);
    likeliest.element.hidden = top === undefined || advised === undefined || isBoth;
  }

  return {
    element: h("div", { class: "prompt" }, status.element, beside, below),
    status,
    /** @param {WordleView} game */
    draw(game) {
      shown = game;
      step = stepOf(game.stage);
      status.describe(step.text, step.tone);
      status.element.classList.toggle("brief", step.isBrief === true);
      fill(beside, step.beside ?? []);
      fill(below, [...(step.below ?? []), game.brokenRule && remark(game.brokenRule, "warning")]);
      drawPicks();
    },
    /** @param {AdviceView} advice */
    drawAdvice({ guesses: [{ word, reason }], searching }) {
      drawPicks(word);
      if (hasSeveralBoards() && step.text === "") status.describe(reason, "info", true);
      if (!searching && best.element.isConnected) say(`${best.spoken()} ${likeliest.spoken()}`);
    },
  };
}

/**
 * What to ask the player about a screenshot. Empty if nothing is in doubt.
 * @param {Doubts} doubts
 */
function doubtsText({ tiles, mayLackRows }) {
  const count = tiles.length;
  const areLetters = tiles.every(({ isLetter }) => isLetter);
  const questions = [
    mayLackRows && t("screenshot-lacks-rows"),
    count > 0 && (areLetters ? t("screenshot-check-letters", { count }) : t("screenshot-check-tiles", { count })),
  ];
  return questions.filter(Boolean).join(" ");
}
