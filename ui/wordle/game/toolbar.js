// The line above the board: what is in force, and the tools.

import { button, h } from "../../shared/dom.js";
import { dayName } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { currentGame, hasSeveralBoards } from "../settings.js";
import { newPractice } from "./new-practice.js";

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
  const pencil = tool("pencil", t("tool-edit"), "pencil", () => actions.pencil());
  const undo = tool("undo", t("undo"), "undo", actions.undo);
  const clear = tool("clear", t("tool-clear"), "clear", () => actions.clear());
  const picture =
    screen === "solve" &&
    !hasSeveralBoards() &&
    tool("picture", t("tool-screenshot"), "screenshot", actions.pickPicture);
  const again = tool("replay", hasSeveralBoards() ? t("tool-new-words") : t("tool-new-word"), "new-word", () =>
    newPractice(actions),
  );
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

/**
 * @param {WordleView} game
 * @param {GameActions["screen"]} screen
 */
function factsOf({ date, today, rules, owner, corrects, guesses, waiting }, screen) {
  const { settings, rows, isNyts } = currentGame();
  const isBlank = guesses.length + waiting.length === 0;
  const day = date ? dayName(date, today) : screen === "solve" && isBlank ? t("today") : t("in-force-no-date");
  const title = { solve: day, review: day, practice: t("practice-heading"), friend: t("in-force-friend") }[screen];
  const list = { today: "", classic: t("in-force-original"), all: t("in-force-all-alike") }[rules.answers];
  return [
    title,
    hasSeveralBoards() && t("in-force-guesses", { used: guesses.length, rows }),
    screen === "review" && corrects !== null && t("in-force-correcting"),
    rules.hard && t("in-force-hard"),
    owner === "nobody" && t("in-force-what-if"),
    screen === "practice" && (settings.practiceEasy ? t("in-force-easy") : t("in-force-all-words")),
    isNyts && screen !== "practice" && list,
    screen === "solve" &&
      (settings.help === "nudges"
        ? t("in-force-nudges")
        : settings.help === "bestGuess"
          ? t("in-force-best-guess")
          : t("in-force-options")),
    screen === "review" && owner === "player" && corrects === null && t("in-force-counts"),
  ];
}
