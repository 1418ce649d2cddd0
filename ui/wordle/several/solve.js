// The Solve screen of a game of several boards.

import { call, onUpdate } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, fill, h, iconButton, isUndoKey } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { oneAtATime } from "../../shared/queue.js";
import { bringIntoView } from "../../shared/taps.js";
import { verdict } from "../../shared/verdict.js";
import { pictureInput } from "../picture.js";
import { fixButton, pick } from "../prompt.js";
import { capitals, currentGame } from "../settings.js";
import { severalBoards } from "./boards.js";
import { colouring } from "./colouring.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { Step } from "../prompt.js" */
/** @import { GameSource, SeveralAdviceView, SeveralEdit, SeveralView } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {SeveralView | undefined} */
  let shown;
  /** @type {SeveralAdviceView | undefined} Advice can arrive before the boards that it is about. */
  let latestAdvice;
  const status = verdict("board-status");
  const inTurn = oneAtATime(draw, status.fail);
  const edit = (/** @type {SeveralEdit} */ edit) => inTurn(() => call("edit_boards", { edit }));
  const write = (/** @type {string} */ word) => edit({ kind: "write", word });
  const undo = () => inTurn(() => call("undo_boards", {}));
  const refresh = () => inTurn(() => call("open_boards", {}));
  const count = () => inTurn(() => askingFirst((consent) => call("count_boards", { consent })));

  const [beside, below] = [h("div", { class: "beside" }), h("div", { id: "fixes", class: "below" })];
  const best = pick("best-guess", "Best guess", write);
  const uncover = button("Best guess", () => inTurn(() => call("uncover_boards", {})), { id: "uncover" });
  const toStats = button("Add to my stats", count, { id: "count", class: "primary" });
  const undoButton = button([icon("undo"), "Undo"], undo, { id: "undo" });
  const progress = h("p", { id: "progress" });
  const oldDate = h("p", { id: "board-date" });
  const oldCard = h(
    "div",
    { id: "new-day", class: "card line spread", hidden: true },
    oldDate,
    button("Start today's", clear, { class: "primary" }),
  );
  const lines = colouring(edit);
  const boards = severalBoards(write, h("div", { class: "prompt" }, status.element, beside, below), (board) =>
    iconButton("pencil", `Edit board ${board + 1}`, () => edit({ kind: "open", board })),
  );

  async function clear() {
    boards.typing.clearDraft();
    if (await edit({ kind: "clear" })) status.answer("The boards are empty. Type your first guess.");
  }

  /**
   * @param {SeveralView} view
   * @returns {Step}
   */
  function stepOf({ stage, played, boards }) {
    if (stage.kind === "covered") return { text: "Type your next guess.", beside: [uncover] };
    if (stage.kind === "over") {
      const outcome = stage.isWon ? `Solved in ${played}.` : "Out of guesses.";
      const text = stage.isCounted ? `${outcome} It is in your stats.` : outcome;
      return { text, tone: stage.isWon ? "right" : "info", beside: [!stage.isCounted && toStats] };
    }
    if (stage.kind !== "impossible")
      return { text: played === 0 ? "Type your first guess." : "", beside: [best.element] };
    const { board, row, fixes } = stage;
    const wrong = boards[board];
    const offers = fixes.map((fix) =>
      fixButton(fix, "rows" in wrong ? wrong.rows[fix.row].word : "", ({ row, colours }) =>
        edit({ kind: "recolour", board, row, colours }),
      ),
    );
    return {
      text: `No word fits row ${row + 1} of board ${board + 1}.${offers.length > 0 ? " Should it be this?" : ""}`,
      tone: "warning",
      beside: [button("Edit it", () => edit({ kind: "open", board }), { id: "edit-wrong" })],
      below: offers,
    };
  }

  /** @param {SeveralView} latest */
  function draw(latest) {
    const wasColouring = shown?.stage.kind === "colouring";
    const { stage, played, rows } = latest;
    const isColouring = stage.kind === "colouring";
    shown = latest;
    lines.element.hidden = !isColouring;
    boards.grid.hidden = boards.typing.element.hidden = isColouring;
    if (isColouring) lines.draw(stage.lines, stage.board);
    boards.draw(latest.boards, stage.kind === "advised" || stage.kind === "covered");
    progress.textContent = `${played} of ${rows} guesses`;
    undoButton.disabled = !latest.canUndo;
    oldCard.hidden = latest.oldDate === null;
    oldDate.textContent = `These boards are from ${latest.oldDate}.`;
    const step = stepOf(latest);
    status.describe(step.text, step.tone);
    fill(beside, step.beside ?? []);
    fill(below, step.below ?? []);
    best.show(undefined);
    drawAdvice();
    if (isColouring && !wasColouring) bringIntoView(lines.element);
  }

  function drawAdvice() {
    if (!latestAdvice || latestAdvice.turn !== shown?.turn) return;
    const { word, reason, standing } = latestAdvice;
    best.show({ word, chance: null });
    if (shown.played > 0) status.describe(`${capitals(word)} ${reason}.`, "info", standing === "estimate");
  }

  /** Rust says why it cannot be used here. @param {GameSource | Promise<GameSource>} source */
  async function refusePicture(source) {
    await call("fill_board", { source: await source }).catch(status.fail);
  }

  pictureInput(root, refusePicture);
  onUpdate("severalAdvice", (update) => {
    if (update.turn >= (latestAdvice?.turn ?? 0)) latestAdvice = update;
    drawAdvice();
  });
  root.classList.add("several");
  fill(root, [
    h("h1", { class: "unseen" }, `Solve ${currentGame().name}`),
    oldCard,
    h("div", { class: "line spread" }, progress, undoButton, button("Clear", clear)),
    lines.element,
    boards.grid,
    boards.typing.element,
  ]);
  return {
    enter: refresh,
    refresh,
    leave: () => call("stop_search", {}),
    received: () => refusePicture({ kind: "received" }),
    key(event) {
      if (!isUndoKey(event)) return lines.element.hidden && boards.typing.key(event);
      event.preventDefault();
      return undo();
    },
  };
}
