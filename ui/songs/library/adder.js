// Queues imports for one screen, shows their progress, and keeps what the player has typed there.

import { call } from "../../ipc.js";
import { fill, foreign, form, h, textInput } from "../../shared/dom.js";
import { parts, t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { importsPanel, takeImports } from "./imports.js";
import { signingInFirst } from "./sign-in.js";

/** @import { AddingView, Import, Origin, SongList } from "../../types.d.ts" */

/** Where songs go when no list is open. */
const USUAL_LIST = t("adder-usual-list");

/**
 * @typedef {object} Place
 * @property {() => number | null} list Where songs go. Null means the usual list, and shows every list's imports.
 * @property {() => SongList[]} knownLists
 * @property {(item: Import) => unknown} onAdded
 */

/** @param {Place} place */
export function adder({ list, knownLists, onAdded }) {
  /** @type {Map<number | null, {term: HTMLInputElement, pasted: HTMLTextAreaElement, sent: string}>} */
  const fieldsByList = new Map();
  const purpose = h("span", { id: "adds-to" });
  const status = verdict("add-status");
  const nameOf = (/** @type {number | null} */ id) => knownLists().find((known) => known.id === id)?.name ?? USUAL_LIST;
  const queue = importsPanel({
    belongs: (item) => list() === null || item.list === list(),
    destination: (item) => (list() === null ? destinationOf(item) : undefined),
    onFinished,
    isOnItsList: list() !== null,
  });

  /** Each list has its own fields, so that typed text is kept for that list and does not show on another. */
  function fields() {
    const own = fieldsByList.get(list()) ?? {
      term: textInput({ id: "term", placeholder: t("adder-search-placeholder"), enterkeyhint: "search" }),
      pasted: h("textarea", { id: "pasted", rows: 3, placeholder: t("adder-paste-placeholder") }),
      sent: "",
    };
    fieldsByList.set(list(), own);
    return own;
  }

  /**
   * Files and servers get lists of their own, which have no names until their songs have come.
   * @param {Import} item
   */
  function destinationOf({ list, subject, state }) {
    if (state.kind === "done" && state.lists > 1) return state.lists;
    const isUsual = list === null && subject.kind !== "files" && subject.kind !== "server";
    return isUsual ? USUAL_LIST : knownLists().find((known) => known.id === list)?.name;
  }

  /**
   * @param {Origin} origin
   * @param {(error: unknown) => unknown} [fail]
   * @returns {Promise<boolean>} Whether it was queued.
   */
  async function add(origin, fail = status.fail) {
    try {
      const id = await signingInFirst(() => call("add_songs", { list: list(), origin }));
      takeImports((await call("open_adding", {})).imports);
      queue.reveal(id);
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  }

  /** @param {(origin: Origin) => Promise<boolean>} [send] */
  function searchForm(send = add) {
    const { term } = fields();
    async function search() {
      const typed = term.value;
      term.value = "";
      if (!(await send({ kind: "search", term: typed }))) term.value ||= typed;
    }
    // Terms that are typed in quick succession all join the queue.
    return form(
      search,
      { class: "line", "data-repeats": true },
      h("label", { class: "field" }, purpose, term),
      h("button", { id: "add" }, t("add")),
    );
  }

  /** @param {Import} item */
  function onFinished(item) {
    const [{ subject, state }, own] = [item, fields()];
    const isInputWrong = state.kind === "failed" && state.failure.kind === "input";
    if (isInputWrong && subject.kind === "search") own.term.value ||= subject.term;
    if (state.kind !== "done") return;
    // Pasted text stays in its box until it has been added, so that the player can correct it after a failure.
    const wasPasted = subject.kind === "text" || subject.kind === "deezerPlaylist";
    if (wasPasted && own.pasted.value === own.sent) own.pasted.value = "";
    Promise.resolve(onAdded(item)).then(queue.redraw);
  }

  /** @returns {Promise<AddingView>} */
  async function refresh() {
    const adding = await call("open_adding", {});
    const shop = adding.settings.shops === "deezer" ? "Deezer" : "iTunes";
    fill(purpose, parts("adder-purpose", { shop, list: foreign(nameOf(list())) }));
    takeImports(adding.imports);
    queue.redraw();
    return adding;
  }

  const results = h("div", { class: "stack results" }, status.element, queue.element);
  return { results, searchForm, fields, add, fail: status.fail, refresh, leave: queue.leave, redraw: queue.redraw };
}
