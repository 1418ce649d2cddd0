// Several boards side by side, in small tiles.

import { fill, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { capitals, currentGame } from "../settings.js";
import { tiles } from "./tiles.js";

/** @import { BoardView, WordleView } from "../../types.d.ts" */

export function overview() {
  const element = h("ol", { class: "overview" });
  return {
    element,
    /** @param {WordleView} game */
    draw: ({ boards, guesses }) =>
      fill(
        element,
        boards.map((board, at) => smallBoard(board, at, guesses)),
      ),
  };
}

/**
 * @param {BoardView} board
 * @param {number} at
 * @param {string[]} guesses
 */
function smallBoard(board, at, guesses) {
  const isSolved = board.state === "solved";
  const played = board.rows.map((colours, row) => tiles(colours, guesses[row]));
  const empty = Array.from({ length: currentGame().rows - played.length }, () =>
    h("div", { class: "spare" }, tiles(null)),
  );
  const heading = h(
    "p",
    {},
    h("b", { "aria-hidden": "true" }, isSolved ? icon("right") : String(at + 1)),
    h("small", {}, noteOn(board)),
  );
  // A solved board closes down to its answer.
  const rows = isSolved ? played.slice(-1) : [...played, ...empty];
  return h("li", { "data-state": board.state, "aria-label": t("board-name", { board: at + 1 }) }, heading, ...rows);
}

/** @param {BoardView} board */
function noteOn({ state, rows, left }) {
  if (state === "hidden") return t("board-hidden");
  if (state === "solved") return t("board-solved", { count: rows.length });
  if (left === null) return "";
  if (left.likely === 0) return t("board-no-fit");
  return left.words.length > 0 ? left.words.map(capitals).join(" ") : t("word-count", { count: left.likely });
}
