// The imports that are queued, running or just done, a row each. Rust holds the queue.

import { call, explain, onUpdate } from "../../ipc.js";
import { button, fill, foreign, h, iconButton, newestOnly } from "../../shared/dom.js";
import { bringIntoView } from "../../shared/taps.js";
import { parts, t } from "../../shared/text.js";
import { post, withdraw } from "../../shared/tray.js";
import { verdict } from "../../shared/verdict.js";
import { settingsLink } from "../settings-link.js";
import { onWait } from "../waits.js";
import { offersForm } from "./offers.js";
import { outcomeDetails, outcomeText } from "./outcome.js";
import { signingInFirst } from "./sign-in.js";
import { tableForm } from "./table.js";

/** @import { Import, ImportList, Subject } from "../../types.d.ts" */
/** @typedef {string | number | undefined} Destination A list's name, or how many lists there are. */

/** @type {Import[]} */
let imports = [];
/** What a service's limit is making the running import wait for. */
let waiting = "";
/** @type {{shows(item: Import): boolean, draw(finished: Import[]): void}[]} */
const panels = [];

/** @param {Import} item */
const isPending = ({ state }) => state.kind === "queued" || state.kind === "running";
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
    post({ key: trayKey(item), text: troubleOf(item) });
  }
  for (const panel of panels) panel.draw(finished);
});

onUpdate("imports", takeImports);
onWait((text) => {
  waiting = text;
  for (const panel of panels) panel.draw([]);
});

/**
 * What the messages that name an import choose their words by.
 * @param {Subject} subject
 */
function factsOf(subject) {
  if (subject.kind === "files")
    return { kind: subject.count > 1 ? "files" : "named", name: subject.first, others: subject.count - 1 };
  if (subject.kind === "server") return { kind: "named", name: subject.name, others: 0 };
  const name = subject.kind === "search" ? subject.term : subject.kind === "chart" ? subject.name : "";
  return { kind: subject.kind, name, others: 0 };
}

/** @param {Subject} subject */
function nameOf(subject) {
  const { kind, name, others } = factsOf(subject);
  return t("import-row-name", { kind, name, others });
}

/** @param {Import} item One that awaits the player. */
function troubleOf({ subject, state }) {
  const { kind, name, others } = factsOf(subject);
  if (state.kind !== "failed") return t("import-row-needs-answer", { kind, name, others });
  return `${t("import-row-failed", { kind, name, others })} ${explain(state.failure)}`;
}

/**
 * @param {Destination} destination
 * @param {Subject} subject
 */
function whereTo(destination, subject) {
  if (typeof destination === "number") return [t("import-row-to-lists", { count: destination })];
  if (!destination || destination === nameOf(subject)) return [];
  return parts("import-row-to-list", { list: foreign(destination) });
}

/**
 * @param {Import} item
 * @returns {[string, import("../../shared/verdict.js").Tone]}
 */
function statusOf({ subject, state }) {
  if (state.kind === "queued") return [t("import-row-queued"), "info"];
  if (state.kind === "cancelled") return [t("import-row-cancelled"), "info"];
  if (state.kind === "failed") return [explain(state.failure), "wrong"];
  if (state.kind === "asking") return [t("import-row-which"), "info"];
  if (state.kind === "askingColumns")
    return state.failure ? [explain(state.failure), "wrong"] : [t("import-row-which-columns"), "info"];
  if (state.kind === "done") return [outcomeText(state, subject.kind === "rescan"), "right"];
  if (["search", "chart", "deezerPlaylist"].includes(subject.kind))
    return [waiting || t("import-row-searching"), "info"];
  if (!state.progress) return [t("import-row-reading"), "info"];
  if (state.progress.kind === "server") return [t("import-row-so-far", { count: state.progress.songs }), "info"];
  const { read, found } = state.progress;
  return [read > 0 ? t("import-row-read", { read, found }) : t("import-row-found", { count: found }), "info"];
}

/**
 * One import's row. It is built once, so that its buttons stay put while its progress changes.
 * @param {Import} first
 * @param {boolean} isOnItsList
 */
function importRow({ id, subject }, isOnItsList) {
  const where = h("small");
  const status = verdict();
  const details = h("div");
  const cancel = button(t("cancel"), () => call("cancel_import", { id }), { "data-key": `cancel ${id}` });
  const retry = button(t("try-again"), () => signingInFirst(() => call("retry_import", { id })), {
    "data-key": `retry ${id}`,
  });
  const dismiss = iconButton("wrong", t("import-row-dismiss", { heading: nameOf(subject) }), () =>
    call("dismiss_import", { id }),
  );
  const heading = h(
    "div",
    { class: "line tight spread" },
    h("span", { class: "song" }, foreign(nameOf(subject)), where),
    cancel,
    retry,
    dismiss,
  );
  const element = h("li", { class: "import" }, heading, status.element, details);

  /** @param {Import} item */
  function detailsOf(item) {
    const [{ state }, { fail }] = [item, status];
    if (state.kind === "asking") return offersForm(id, state.offers, fail);
    if (state.kind === "askingColumns")
      return tableForm(id, state.table, { isAsking: true, isOneOfSeveral: state.table.preview.sheet !== "", fail });
    if (state.kind === "done") return outcomeDetails(item, state, { isOnItsList, fail });
    return state.kind === "failed" && state.failure.kind === "setting" && settingsLink();
  }

  /**
   * @param {Import} item
   * @param {Destination} destination
   */
  function draw(item, destination) {
    if (element.dataset.state !== item.state.kind) fill(details, [detailsOf(item)]);
    element.dataset.state = item.state.kind;
    fill(where, whereTo(destination, subject));
    status.describe(...statusOf(item), isPending(item));
    cancel.hidden = !isPending(item);
    dismiss.hidden = isPending(item);
    retry.hidden = !(item.state.kind === "failed" && item.state.failure.kind !== "input");
  }
  return { element, draw };
}

/**
 * @param {object} place
 * @param {(item: Import) => boolean} place.belongs Whether an import is this screen's to show.
 * @param {(item: Import) => Destination} place.destination Where the screen does not make it plain.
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
      row.draw(item, destination(item));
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
    /** A result that the player has had on screen is not there when they come back. A failure or a question is. */
    leave() {
      const seen = imports.filter((item) => rows.has(item.id) && !isPending(item) && !awaitsPlayer(item));
      return Promise.all(seen.map(({ id }) => call("dismiss_import", { id })));
    },
  };
}
