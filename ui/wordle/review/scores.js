// A reviewed game's two scores, and its board.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { tiles } from "../board/tiles.js";
import { hasSeveralBoards } from "../settings.js";

/** @import { Colour, HunchMove } from "../../types.d.ts" */

export const TOP_SCORE = 99;
/** @type {Colour[]} */
const SOLVED = ["green", "green", "green", "green", "green"];

/**
 * @param {"skill" | "luck"} kind
 * @param {number | undefined} score
 * @param {number} [usual]
 */
export function meter(kind, score, usual) {
  const [bar, mark] = [h("i"), h("u", { hidden: usual === undefined })];
  bar.style.width = `${(100 * (score ?? 0)) / TOP_SCORE}%`;
  mark.style.left = `${(100 * (usual ?? 0)) / TOP_SCORE}%`;
  return h(
    "div",
    { class: "meter", "data-score": kind },
    h("p", {}, `${kind === "luck" ? t("review-luck") : t("review-skill")} `, h("b", {}, String(score ?? "…"))),
    h("div", { class: "scale-bar", "aria-hidden": "true" }, bar, mark),
    usual !== undefined && h("small", {}, t("review-usual", { score: usual })),
  );
}

/**
 * A move's word in tiles. Of several boards, it only shows whether one was solved.
 * @param {Pick<HunchMove, "guess" | "boards">} move
 */
export function moveTiles({ guess, boards }) {
  if (!hasSeveralBoards()) return tiles(boards[0], guess);
  return tiles(boards.some((colours) => colours?.every((colour) => colour === "green")) ? SOLVED : null, guess);
}

/**
 * @param {string} who
 * @param {Pick<HunchMove, "guess" | "boards">[]} moves
 * @param {number[]} [guessedRows] Those whose words Hunch has only guessed.
 */
export function playedBoard(who, moves, guessedRows = []) {
  const rows = moves.map(moveTiles);
  for (const row of guessedRows) rows[row].classList.add("guessed");
  return h("div", { class: "side" }, h("b", {}, who), ...rows);
}
