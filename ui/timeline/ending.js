// The end of a solo game of Timeline: the row, the record, and the ways on.

import { button, h } from "../shared/dom.js";
import { copy } from "../shared/tray.js";
import { remark } from "../shared/verdict.js";
import { confetti } from "../songs/confetti.js";
import { settingsLink } from "../songs/settings-link.js";
import { row } from "./row.js";

/** @import { Ending, TableView } from "../types.d.ts" */

/**
 * @param {TableView} table
 * @param {Ending} ending
 * @param {() => unknown} playAgain
 */
export function ending(table, { row: finished, problem, isOffline, isASetting }, playAgain) {
  const length = table.rows[0]?.cards.length ?? 0;
  const isRecord = length > Math.max(1, finished?.record ?? 0);
  const cards = row();
  if (finished) cards.draw({ table, row: table.rows[0] });
  const record = isRecord
    ? "A new record for this music!"
    : finished?.record
      ? `Your record is ${finished.record}.`
      : "";
  const total = h(
    "div",
    { id: "total", class: "total" },
    h("p", {}, h("b", {}, String(length)), length === 1 ? " card" : " cards in order"),
    record && h("p", { class: "points" }, record),
  );
  return [
    h(
      "h1",
      { class: finished ? "unseen" : undefined },
      finished ? "Game over" : isOffline ? "No connection" : "No songs were played",
    ),
    isRecord && confetti(),
    finished && total,
    problem && h("div", { id: "problem" }, remark(problem, isOffline ? "warning" : "info")),
    isASetting && settingsLink(),
    finished && cards.element,
    h(
      "div",
      { class: "placing-controls" },
      h(
        "div",
        { class: "line" },
        finished && button("Copy the row", () => copy(finished.share), { id: "share", class: "grow" }),
        h("a", { id: "done", class: "button grow", href: "#/songs" }, "Back to Songs"),
      ),
      button(isOffline ? "Try again" : "Play again", playAgain, {
        id: "again",
        class: "primary large",
        "data-home": true,
      }),
    ),
  ];
}
