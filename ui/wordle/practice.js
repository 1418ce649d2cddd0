// Practice: games against hidden words, with nudges at hand and a review on request.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { say } from "../shared/tray.js";
import { colourNames } from "./board/tiles.js";
import { gameScreen } from "./game/game-screen.js";
import { helpPanels } from "./help/help.js";
import { hasSeveralBoards } from "./settings.js";

/** @import { WordleView } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const extras = h("div", { class: "stack wide-gaps extras" });
  let played = 0;
  const game = gameScreen(root, "practice", (actions) => {
    const help = helpPanels(actions);
    fill(extras, [help.words, help.further]);
    return {
      onAdvice: help.onAdvice,
      onGame(latest) {
        help.onGame(latest);
        if (latest.guesses.length === played + 1 && latest.stage.kind === "open") say(lastColours(latest));
        played = latest.guesses.length;
      },
    };
  });
  fill(root, [h("h1", { class: "unseen" }, t("practice-heading")), game.element, extras]);
  return { enter: game.open, refresh: game.open, leave: game.leave, key: game.key };
}

/**
 * The last guess's colours, for a screen reader.
 * @param {WordleView} game
 */
function lastColours({ guesses, boards }) {
  const lines = boards.flatMap(({ rows }, at) => {
    const colours = rows[guesses.length - 1];
    if (!colours) return [];
    const names = colourNames(colours);
    return hasSeveralBoards() ? t("board-colours", { board: at + 1, colours: names }) : `${names}.`;
  });
  return `${guesses.at(-1)}. ${lines.join(" ")}`;
}
