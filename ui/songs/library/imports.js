// The imports that are queued, running or just done, a row each. Rust holds the queue.

import { call, onUpdate } from "../../ipc.js";
import { h, newestOnly } from "../../shared/dom.js";
import { bringIntoView } from "../../shared/taps.js";
import { post, withdraw } from "../../shared/tray.js";
import { onWait } from "../waits.js";
import { importRow, isPending, trayText } from "./import-row.js";

/** @import { Import, ImportList } from "../../types.d.ts" */
/** @import { Destination } from "./import-row.js" */

/** @type {Import[]} */
let imports = [];
/** The message to show while the running import waits for a service's rate limit. */
let waiting = "";
/** @type {{shows(item: Import): boolean, draw(finished: Import[]): void}[]} */
const panels = [];

/** @param {Import} item */
const awaitsPlayer = ({ state }) => ["failed", "asking", "askingColumns"].includes(state.kind);
/** @param {Import} item */
const trayKey = ({ id }) => `import-${id}`;

/** @type {(list: ImportList) => void} */
export const takeImports = newestOnly((list) => {
  const before = imports;
  imports = list.imports;
  const finished = imports.filter(
    (item) => !isPending(item) && before.some((old) => old.id === item.id && isPending(old)),
  );
  for (const gone of before.filter((old) => !imports.some((item) => item.id === old.id))) withdraw(trayKey(gone));
  for (const item of finished) {
    if (!awaitsPlayer(item) || panels.some((panel) => panel.shows(item))) continue;
    post({ key: trayKey(item), text: trayText(item) });
  }
  for (const panel of panels) panel.draw(finished);
});

onUpdate("imports", takeImports);
onWait((text) => {
  waiting = text;
  for (const panel of panels) panel.draw([]);
});

/**
 * @param {object} place
 * @param {(item: Import) => boolean} place.belongs Whether an import is this screen's to show.
 * @param {(item: Import) => Destination} place.destination Undefined on a list's own page.
 * @param {(item: Import) => unknown} place.onFinished
 * @param {boolean} place.isOnItsList
 */
export function importsPanel({ belongs, destination, onFinished, isOnItsList }) {
  const element = h("ul", { id: "added", class: "stack imports" });
  /** @type {Map<number, ReturnType<typeof importRow>>} */
  const rows = new Map();
  const shows = (/** @type {Import} */ item) => element.isConnected && belongs(item);

  /** @param {Import[]} finished */
  function draw(finished) {
    const shown = imports.filter(shows);
    for (const [id, row] of rows) {
      if (shown.some((item) => item.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    for (const item of shown) {
      const row = rows.get(item.id) ?? importRow(item, isOnItsList);
      if (!rows.has(item.id)) element.append(row.element);
      rows.set(item.id, row);
      row.draw(item, destination(item), waiting);
      withdraw(trayKey(item));
    }
    for (const item of finished.filter(shows)) {
      // A result is brought into view too, unless the player has gone on to type something.
      if (awaitsPlayer(item) || !document.activeElement?.matches("input, textarea")) reveal(item.id);
      onFinished(item);
    }
  }

  /** @param {number} id */
  function reveal(id) {
    const row = rows.get(id);
    if (row) bringIntoView(row.element);
  }

  panels.push({ shows, draw });
  return {
    element,
    reveal,
    redraw: () => draw([]),
    /** Dismisses the results that the player has seen. Failures and questions stay for their return. */
    leave() {
      const seen = imports.filter((item) => rows.has(item.id) && !isPending(item) && !awaitsPlayer(item));
      return Promise.all(seen.map(({ id }) => call("dismiss_import", { id })));
    },
  };
}
