// Compares the review on show with a friend's game of the same puzzle. Nothing here touches the stats.

import { call, onUpdate } from "../../ipc.js";
import { backLink, button, fill, h, more, newestOnly } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { gameScreen } from "../game/game-screen.js";
import { sources } from "../game/sources.js";
import { capitals } from "../settings.js";
import { meter, playedBoard } from "./scores.js";

/** @import { GuessedRow, ReviewedGame, ReviewView } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {import("../../shared/dom.js").View}
 */
export function view(root) {
  const back = backLink("review", t("compare-back"));
  const heading = h("div", { class: "sub-page" }, back, h("h1", {}, t("compare-heading")));
  const results = h("section", { id: "comparison", class: "stack" });
  const buttons = h(
    "div",
    { class: "line centred" },
    button(t("compare-correct"), showBoard, { id: "correct" }),
    button(t("compare-another"), () => call("close_friend", {}).then(showBoard), { id: "another" }),
  );
  let isEntering = true;
  const game = gameScreen(root, "friend", (actions) => ({
    beside: sources(actions),
    onReview(latest) {
      isEntering = false;
      draw(latest);
    },
    onFilled: ({ stage }) => (stage.kind === "finished" ? actions.review() : showBoard()),
  }));

  async function showBoard() {
    isEntering = true;
    await game.open();
    fill(root, [heading, game.element]);
    game.actions.reset();
  }

  /** @type {(view: ReviewView) => void} */
  const draw = newestOnly(({ own, friend, comparison }) => {
    if (isEntering || !own || !friend) return;
    fill(results, [
      h("p", { id: "review-verdict" }, comparison ?? t("wordle-working")),
      h("div", { class: "sides" }, side(t("review-you"), own), side(t("compare-friend"), friend)),
      friend.guessed.length > 0 && guessedWords(friend.guessed),
      buttons,
    ]);
    fill(root, [heading, results]);
    if (comparison) say(comparison);
  });

  async function refresh() {
    const latest = await call("open_review", {});
    // There is nothing to compare with, as after a restart.
    if (latest.own === null) return location.replace("#/review");
    isEntering = latest.friend === null;
    return isEntering ? showBoard() : draw(latest);
  }

  onUpdate("review", (latest) => root.isConnected && draw(latest));
  return { enter: refresh, refresh, received: game.received, key: game.key };
}

/**
 * @param {string} who
 * @param {ReviewedGame} game
 */
function side(who, { review, guessed }) {
  const rows = guessed.map(({ row }) => row);
  const board = playedBoard(who, review?.moves ?? [], rows);
  board.append(h("div", { class: "stack" }, meter("skill", review?.skillScore), meter("luck", review?.luckScore)));
  return board;
}

/** @param {GuessedRow[]} rows */
function guessedWords(rows) {
  const listed = (/** @type {GuessedRow} */ { row, count, words }) =>
    h(
      "p",
      {},
      h("b", {}, `${t("compare-row-words", { row: row + 1, count })} `),
      words.map(capitals).join(", "),
      count > words.length && "…",
    );
  return h(
    "div",
    { id: "guessed" },
    h("p", { class: "note" }, t("compare-guessed")),
    more(t("compare-could-have"), ...rows.map(listed)),
  );
}
