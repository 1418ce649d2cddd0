// The place under the board that always holds the next step.

import { button, fill, h } from "../../shared/dom.js";
import { theCounted } from "../../shared/format.js";
import { say } from "../../shared/tray.js";
import { remark, verdict } from "../../shared/verdict.js";
import { capitals, currentGame, hasSeveralBoards } from "../settings.js";
import { endings } from "./endings.js";
import { fixButton, pick, rowName } from "./picks.js";
import { doubtsText } from "./picture.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Tone } from "../../shared/verdict.js" */
/** @import { AdviceView, Fix, GameEdit, WordleView, Help, Listed, WordleStage, Suspect } from "../../types.d.ts" */

/**
 * `beside` are controls on the text's line, and `below` are on lines of their own.
 * @typedef {{text: string, tone?: Tone, beside?: Child[], below?: Child[]}} Step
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
   * A button for an edit that is worded when it is pressed.
   * @param {string} label
   * @param {string} id
   * @param {() => GameEdit} make
   */
  const editButton = (label, id, make) => button(label, () => edit(make()), { id, "data-key": id });
  const nudgesShown = () =>
    shown.stage.kind === "open" && shown.stage.help?.kind === "covered" ? shown.stage.help.nudges.length : 0;
  const nudge = editButton("", "next-nudge", () => ({ kind: "nudge", step: nudgesShown() }));
  const solved = editButton("Solved", "solved", () => ({ kind: "tick", board: 0, row: shown.guesses.length - 1 }));
  const trust = editButton("It's right", "trust", () => ({ kind: "trust" }));
  const done = button("Done", actions.confirm, { id: "colours-done", class: "primary" });
  const sure = button("Yes", actions.confirm, { id: "tiles-right", class: "primary" });
  const choices = [
    button("A nudge", () => actions.set({ kind: "help", value: "nudges" }), { id: "choose-nudges" }),
    button("The best guess", () => actions.set({ kind: "help", value: "bestGuess" }), { id: "choose-best" }),
  ];

  /** @param {Fix} fix */
  const mend = (fix) =>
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
          return { text: `Board ${shown.lines[0][0] + 1} is now open. Colour its rows so far.`, beside: [done] };
        if (hasSeveralBoards()) return { text: "Tap the tiles to match each board.", beside: [done] };
        return { text: "Tap the tiles to match yours.", beside: [solved, done] };
      case "doubting":
        return { text: doubtsText(shown.doubts), tone: "warning", beside: [sure] };
      case "disagrees":
        return disagreement(stage);
      case "playedOn":
        return {
          text: `Row ${stage.row + 1} wins the game, but more rows follow.`,
          tone: "warning",
          beside: [
            editButton(`Remove row ${stage.row + 2}`, "remove-extra", () => ({ kind: "remove", row: stage.row + 1 })),
          ],
        };
      case "needsWords":
        return {
          text: `The result has ${shown.guesses.length + stage.count} rows. Type ${theCounted(stage.count, shown.guesses.length > 0 ? "other word" : "word")}.`,
        };
      case "open":
        return stage.suspect ? suspicion(stage.suspect, stage.help) : helping(stage.help);
      default:
        return ending(shown, stage);
    }
  }

  /**
   * @param {Extract<WordleStage, {kind: "disagrees"}>} stage
   * @returns {Step}
   */
  function disagreement({ answer, isTold, fix }) {
    const retell =
      isTold && editButton("Change the answer", "retell", () => ({ kind: "answer", board: fix.board, word: "" }));
    const retype = button(`Retype ${capitals(shown.guesses[fix.row])}`, () => actions.pencil(fix.row), {
      id: "retype",
    });
    return {
      text: `The colours of ${rowName(fix)} do not fit the answer ${capitals(answer)}.`,
      tone: "warning",
      below: [mend(fix), h("div", { class: "line centred" }, retype, retell)],
    };
  }

  /**
   * @param {Suspect} suspect
   * @param {Help | null} help
   * @returns {Step}
   */
  function suspicion(suspect, help) {
    const fixes = hasSeveralBoards() ? suspect.fixes.slice(0, 1) : suspect.fixes;
    // The other boards still get their help.
    const forOthers = hasSeveralBoards() && help?.kind === "uncovered" && best.element;
    return {
      text: `${suspect.isPossible ? "Only rare words fit" : "No word fits"}. Check ${rowName(suspect)}.`,
      tone: "warning",
      beside: [trust, forOthers],
      below: fixes.map(mend),
    };
  }

  /**
   * @param {Help | null} help
   * @returns {Step}
   */
  function helping(help) {
    const isFirst = shown.guesses.length === 0;
    if (screen === "friend")
      return { text: isFirst ? "Type the words that your friend played." : "Type their next word." };
    if (screen === "review" && isFirst) return { text: "Type the words that you played." };
    if (screen === "review" && hasSeveralBoards())
      return { text: "Tick the board that it solved, if any. Then type the next word." };
    if (screen === "review")
      return {
        text: `Type the next word, unless ${capitals(shown.guesses.at(-1) ?? "")} was right.`,
        beside: [solved],
      };
    if (help === null) return { text: "Hunch knows no word that fits. Type your next guess." };
    if (help.kind === "notChosen") return { text: "Need help?", beside: choices };
    if (help.kind === "uncovered")
      return { text: isFirst ? "Type your first guess." : "", beside: [best.element, likeliest.element] };
    nudge.textContent = help.next === null ? "Reveal" : help.nudges.length === 0 ? "A nudge" : "More";
    const aim = `Find ${hasSeveralBoards() ? "all the words" : "the hidden word"} in ${currentGame().rows} guesses.`;
    const about = hasSeveralBoards() ? `Board ${help.board + 1}: ` : "";
    const text = help.nudges.length > 0 ? about + help.nudges.at(-1) : isFirst ? aim : "Type your next guess.";
    return { text, beside: [nudge] };
  }

  /**
   * One card serves when the best guess is the likeliest answer.
   * @param {string} [advised]
   */
  function drawPicks(advised) {
    const { stage, guesses } = shown;
    const isWanted = guesses.length > 0 && !hasSeveralBoards();
    /** @type {Listed | undefined} */
    const top = isWanted && stage.kind === "open" && stage.help?.kind === "uncovered" ? stage.help.words[0] : undefined;
    const isBoth = top !== undefined && top.word === advised;
    const title = guesses.length === 0 ? "Best opener" : isBoth ? "Best guess, and the likeliest answer" : "Best guess";
    best.show(title, isBoth ? top : advised === undefined ? undefined : { word: advised });
    likeliest.show("Likeliest answer", top);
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
      fill(beside, step.beside ?? []);
      fill(below, [...(step.below ?? []), game.brokenRule && remark(game.brokenRule, "warning")]);
      drawPicks();
    },
    /** @param {AdviceView} advice */
    drawAdvice({ guesses: [{ word, reason }], searching }) {
      drawPicks(word);
      if (hasSeveralBoards() && step.text === "") status.describe(`It ${reason}.`, "info", true);
      if (!searching && best.element.isConnected) say(`${best.spoken()} ${likeliest.spoken()}`);
    },
  };
}
