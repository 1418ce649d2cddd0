// One import's row: its name, its progress or result, and any question that it has for the player.

import { call, explain } from "../../ipc.js";
import { button, fill, foreign, h, iconButton } from "../../shared/dom.js";
import { parts, t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { settingsLink } from "../settings-link.js";
import { offersForm } from "./offers.js";
import { outcomeDetails, outcomeText, untitledSongs } from "./outcome.js";
import { signingInFirst } from "./sign-in.js";
import { tableForm } from "./table.js";

/** @import { Import, Subject } from "../../types.d.ts" */
/** @typedef {string | number | undefined} Destination A list's name, or how many lists there are. */

/** @param {Import} item */
export const isPending = ({ state }) => state.kind === "queued" || state.kind === "running";

/**
 * The facts that messages use to name an import.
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

/** What the tray says of an import that has failed or has a question. @param {Import} item */
export function trayText({ subject, state }) {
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
 * @param {string} waiting
 * @returns {[string, import("../../shared/verdict.js").Tone]}
 */
function statusOf({ subject, state }, waiting) {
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
export function importRow({ id, subject }, isOnItsList) {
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
   * @param {string} waiting The message about a wait for a service, or empty.
   */
  function draw(item, destination, waiting) {
    if (element.dataset.state !== item.state.kind) fill(details, [detailsOf(item)]);
    // A correction lowers the count. Only that part is drawn again, since the rest may hold a half-filled form.
    if (item.state.kind === "done")
      details
        .querySelector(`.untitled:not([data-count="${item.state.untitledCount}"])`)
        ?.replaceWith(untitledSongs(item.state));
    element.dataset.state = item.state.kind;
    fill(where, whereTo(destination, subject));
    status.describe(...statusOf(item, waiting), isPending(item));
    cancel.hidden = !isPending(item);
    dismiss.hidden = isPending(item);
    retry.hidden = !(item.state.kind === "failed" && item.state.failure.kind !== "input");
  }
  return { element, draw };
}
