// What a finished import has got, and the way on to a game.

import { button, goOn, h } from "../../shared/dom.js";
import { counted, whole } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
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
    added > 0 && (isRescan ? `${whole(added)} new` : `${counted(added, "song")} added`),
    moved > 0 && `${whole(moved)} moved`,
    renamed > 0 && `${whole(renamed)} renamed`,
    foundAgain > 0 && `${whole(foundAgain)} found again`,
    lost > 0 && `${whole(lost)} lost`,
    dropped > 0 && `${whole(dropped)} gone from the server`,
  ].filter(Boolean);
  if (isRescan) return changes.join(", ") || (notes.length > 0 ? "No song has changed" : "Nothing has changed");
  return `${changes.join(", ") || "Nothing new"}${added === total ? "" : `, ${whole(total)} in all`}`;
}

/**
 * @param {Import} item
 * @param {ImportOutcome} outcome
 * @param {object} how
 * @param {boolean} how.isOnItsList That page has its own Play button and lookup.
 * @param {(error: unknown) => unknown} how.fail
 */
export function outcomeDetails({ id, list }, outcome, { isOnItsList, fail }) {
  const { notes, tables, untitled, untitledCount, lists, total, canLookUp } = outcome;
  const hasWaysOn = list !== null && !isOnItsList && total > 0;
  const readiness = hasWaysOn && canLookUp && lists === 1 ? readinessPanel(list) : undefined;
  readiness?.refresh();
  const play = () => list !== null && startGame({ list }).then((screen) => goOn(element, screen), fail);
  const editing = { list: null, onChange() {}, onlyCorrects: true };
  const lack = `${counted(untitledCount, "song has", "songs have")} no real title, so nobody can guess ${untitledCount === 1 ? "it" : "them"}.`;
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "stack" },
    h("ul", { class: "note notes" }, ...notes.map((note) => h("li", {}, note))),
    ...tables.map((table) => tableForm(id, table, { isAsking: false, isOneOfSeveral: tables.length > 1, fail })),
    untitledCount > 0 &&
      h(
        "div",
        { class: "untitled" },
        h("p", { class: "note" }, lack, untitledCount > untitled.length && " These are the first."),
        h("ul", { class: "items" }, ...untitled.map((entry) => songRow(entry, editing))),
      ),
    readiness?.element,
    hasWaysOn &&
      button([icon("play"), lists > 1 ? "Play the first" : "Play"], play, {
        class: "primary play-added",
        "data-key": `play ${id}`,
      }),
  );
  return element;
}
