// The line above the board: what is in force, and the tools.

import { call } from "../../ipc.js";
import { button, h } from "../../shared/dom.js";
import { dayName, listed } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { capitals, currentGame, hasSeveralBoards } from "../settings.js";

/** @import { WordleView } from "../../types.d.ts" */
/** @import { GameActions } from "./game-screen.js" */

/**
 * A button with its name under its picture.
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} name
 * @param {string} id
 * @param {() => unknown} onPress
 */
export function tool(picture, name, id, onPress) {
  return button([icon(picture), name], onPress, { id, class: "tool" });
}

/** @param {GameActions} actions */
export function toolbar(actions) {
  const { screen } = actions;
  const [title, details] = [h("b"), h("small")];
  const inForce = button([h("span", {}, title, details), icon("down")], actions.openOptions, {
    id: "options",
    class: "in-force",
    "data-key": "options",
  });
  const pencil = tool("pencil", "Edit", "pencil", () => actions.pencil());
  const undo = tool("undo", "Undo", "undo", actions.undo);
  const clear = tool("clear", "Clear", "clear", () => actions.clear());
  const picture =
    screen === "solve" && !hasSeveralBoards() && tool("picture", "Screenshot", "screenshot", actions.pickPicture);
  const again = tool("replay", hasSeveralBoards() ? "New words" : "New word", "new-word", () => newPractice(actions));
  const tools = screen === "practice" ? [again] : [pencil, undo, clear, picture];

  return {
    element: h("div", { class: "toolbar" }, inForce, ...tools),
    /** @param {WordleView} game */
    draw(game) {
      const [first, ...others] = factsOf(game, screen).filter(Boolean);
      title.textContent = first || "";
      details.textContent = others.join(" · ");
      pencil.disabled = game.guesses.length === 0 || game.stage.kind === "leftOver";
      undo.disabled = !game.canUndo;
      clear.disabled = game.guesses.length + game.waiting.length === 0 && game.corrects === null;
      // The end of a game has its own button for that.
      again.hidden = game.stage.kind === "finished";
    },
  };
}

/** @param {GameActions} actions */
export async function newPractice({ ask, answer, reset }) {
  /** @type {string[]} */
  let missed = [];
  const isDealt = await ask(async (consent) => {
    const game = await call("new_practice", { consent });
    missed = game.givenUp;
    return game;
  });
  if (!isDealt) return;
  reset();
  answer(missed.length > 0 ? `You missed ${listed(missed.map(capitals))}. Here is a new game.` : "Here is a new game.");
}

/**
 * @param {WordleView} game
 * @param {GameActions["screen"]} screen
 */
function factsOf({ date, today, rules, owner, corrects, guesses, waiting }, screen) {
  const { settings, rows, isNyts } = currentGame();
  const isBlank = guesses.length + waiting.length === 0;
  const day = date ? dayName(date, today) : screen === "solve" && isBlank ? "Today" : "No date yet";
  const title = { solve: day, review: day, practice: "Practice", friend: "Their game" }[screen];
  const list = { today: "", classic: "original answers", all: "all words alike" }[rules.answers];
  return [
    title,
    hasSeveralBoards() && `${guesses.length} of ${rows}`,
    screen === "review" && corrects !== null && "correcting",
    rules.hard && "hard mode",
    owner === "nobody" && "what-if",
    screen === "practice" && (settings.practiceEasy ? "easy words" : "all words"),
    isNyts && screen !== "practice" && list,
    screen === "solve" &&
      (settings.help === "nudges" ? "nudges" : settings.help === "bestGuess" ? "best guess" : "options"),
    screen === "review" && owner === "player" && corrects === null && "counts in stats",
  ];
}
