// One song of a list. A row that is removed stays in its place with an Undo of its own, so that nothing moves.

import { call } from "../../ipc.js";
import { button, fill, foreign, h, iconButton } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { correctInList } from "./correction.js";

/** @import { Entry } from "../../types.d.ts" */

/**
 * @typedef {object} Editing
 * @property {number | null} list Null for all the player's own lists.
 * @property {() => unknown} onChange
 * @property {boolean} [onlyCorrects]
 */

/**
 * @param {Entry} first
 * @param {Editing | null} editing Null for a song that cannot be changed.
 * @param {number[]} [removedCopies] Given if the song starts out removed.
 */
export function songRow(first, editing, removedCopies) {
  const names = h("span", { class: "song" });
  const row = h("li", {}, names);
  let entry = first;

  function drawNames() {
    const facts = [entry.artist, entry.album, entry.year].filter(Boolean).join(" · ");
    fill(names, [foreign(entry.title), h("small", {}, foreign(facts))]);
  }

  /** @param {Editing} editing */
  function drawInList({ list, onChange, onlyCorrects }) {
    const correctButton = iconButton("pencil", t("song-row-correct", { title: entry.title }), () =>
      correctInList(entry, list, (corrected) => {
        entry = corrected;
        draw();
        onChange();
      }),
    );
    const removeButton = iconButton("wrong", t("song-row-remove", { title: entry.title }), async () => {
      draw(await call("remove_song", { list, song: entry.id }));
      say(t("song-row-was-removed", { title: entry.title }));
      await onChange();
    });
    // Remove and Undo share a key, so that focus passes between them and a double tap does not undo the removal.
    [correctButton.dataset.key, removeButton.dataset.key] = [`correct-${entry.id}`, `remove-${entry.id}`];
    fill(row, [names, correctButton, !onlyCorrects && removeButton]);
  }

  /**
   * @param {Editing} editing
   * @param {number[]} copies
   */
  function drawRemoved({ onChange }, copies) {
    async function putBack() {
      await call("put_back_song", { copies });
      draw();
      say(t("song-row-is-back", { title: entry.title }));
      await onChange();
    }
    const attributes = { "data-key": `remove-${entry.id}`, "aria-label": t("song-row-undo", { title: entry.title }) };
    fill(row, [names, h("small", {}, t("song-row-removed")), button(t("undo"), putBack, attributes)]);
  }

  /** @param {number[]} [removed] */
  function draw(removed) {
    drawNames();
    row.toggleAttribute("data-removed", Boolean(removed));
    if (editing && removed) drawRemoved(editing, removed);
    else if (editing) drawInList(editing);
  }

  draw(removedCopies);
  return row;
}
