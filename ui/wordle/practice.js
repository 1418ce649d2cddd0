// Practice: games against hidden words, with nudges at hand and a review on request.

import { fill, h } from "../shared/dom.js";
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
  fill(root, [h("h1", { class: "unseen" }, "Practice"), game.element, extras]);
  return { enter: game.open, refresh: game.open, leave: game.leave, key: game.key };
}

/**
 * The last guess's colours, for a screen reader.
 * @param {WordleView} game
 */
function lastColours({ guesses, boards }) {
  const lines = boards.flatMap(({ rows }, at) => {
    const colours = rows[guesses.length - 1];
    return colours ? `${hasSeveralBoards() ? `Board ${at + 1}: ` : ""}${colourNames(colours)}.` : [];
  });
  return `${guesses.at(-1)}. ${lines.join(" ")}`;
}
