// The end of a solo game of Timeline: the row, the record, and the buttons to share, leave or play again.

import { copy } from "../shared/clipboard.js";
import { button, h } from "../shared/dom.js";
import { parts, t } from "../shared/text.js";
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
  const isRecord = finished?.isNewRecord;
  const cards = row();
  if (finished) cards.draw({ table, row: table.rows[0] });
  const record = isRecord
    ? t("timeline-new-record")
    : finished?.record
      ? t("timeline-record", { count: finished.record })
      : "";
  const total = h(
    "div",
    { id: "total", class: "total" },
    h("p", {}, ...parts("timeline-total", { count: length, figure: h("b", {}, String(length)) })),
    record && h("p", { class: "points" }, record),
  );
  return [
    h(
      "h1",
      { class: finished ? "unseen" : undefined },
      finished ? t("timeline-game-over") : isOffline ? t("timeline-offline") : t("timeline-no-songs"),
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
        finished && button(t("timeline-copy"), () => copy(finished.share), { id: "share", class: "grow" }),
        h("a", { id: "done", class: "button grow", href: "#/songs" }, t("timeline-back")),
      ),
      button(isOffline ? t("try-again") : t("timeline-play-again"), playAgain, {
        id: "again",
        class: "primary large",
        "data-home": true,
      }),
    ),
  ];
}
