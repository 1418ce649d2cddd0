// What a finished import added, and the button that plays it.

import { button, goOn, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { startGame } from "../start.js";
import { readinessPanel } from "./readiness.js";
import { songRow } from "./song-row.js";
import { tableForm } from "./table.js";

/** @import { Import, ImportOutcome } from "../../types.d.ts" */

/**
 * @param {ImportOutcome} outcome
 * @param {boolean} isRescan
 */
export function outcomeText({ added, total, moved, renamed, lost, foundAgain, dropped, notes }, isRescan) {
  const changes = [
    added > 0 && (isRescan ? t("import-result-new", { count: added }) : t("import-result-added", { count: added })),
    moved > 0 && t("import-result-moved", { count: moved }),
    renamed > 0 && t("import-result-renamed", { count: renamed }),
    foundAgain > 0 && t("import-result-found-again", { count: foundAgain }),
    lost > 0 && t("import-result-lost", { count: lost }),
    dropped > 0 && t("import-result-dropped", { count: dropped }),
  ].filter(Boolean);
  if (isRescan)
    return (
      changes.join(", ") || (notes.length > 0 ? t("import-result-no-song-changed") : t("import-result-nothing-changed"))
    );
  const news = changes.join(", ") || t("import-result-nothing-new");
  return added === total ? news : `${news}, ${t("import-result-total", { count: total })}`;
}

/**
 * @param {Import} item
 * @param {ImportOutcome} outcome
 * @param {object} how
 * @param {boolean} how.isOnItsList That page has its own Play button and lookup.
 * @param {(error: unknown) => unknown} how.fail
 */
export function outcomeDetails({ id, list }, outcome, { isOnItsList, fail }) {
  const { notes, tables, lists, total, canLookUp } = outcome;
  const offersPlay = list !== null && !isOnItsList && total > 0;
  const readiness = offersPlay && canLookUp && lists === 1 ? readinessPanel(list) : undefined;
  readiness?.refresh();
  const play = () => list !== null && startGame({ list }).then((screen) => goOn(element, screen), fail);
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "stack" },
    h("ul", { class: "note" }, ...notes.map((note) => h("li", {}, note))),
    ...tables.map((table) => tableForm(id, table, { isAsking: false, isOneOfSeveral: tables.length > 1, fail })),
    untitledSongs(outcome),
    readiness?.element,
    offersPlay &&
      button([icon("play"), lists > 1 ? t("import-result-play-first") : t("play")], play, {
        class: "primary play-added",
        "data-key": `play ${id}`,
      }),
  );
  return element;
}

/**
 * The new songs that have no real title, each to be corrected.
 * @param {ImportOutcome} outcome
 */
export function untitledSongs({ untitled, untitledCount }) {
  const editing = { list: null, onChange() {}, onlyCorrects: true };
  const note = t("import-result-untitled", { count: untitledCount });
  const areMore = untitledCount > untitled.length;
  return h(
    "div",
    { class: "untitled", hidden: untitledCount === 0, "data-count": untitledCount },
    h("p", { class: "note" }, note, areMore && ` ${t("import-result-first-untitled")}`),
    h("ul", { class: "items" }, ...untitled.map((entry) => songRow(entry, editing))),
  );
}
