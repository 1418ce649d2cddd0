// The search that adds songs to a list, and the progress of whatever is being added.

import { call } from "../../ipc.js";
import { fill, foreign, form, h, textInput } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { verdict } from "../../shared/verdict.js";
import { importsPanel, takeImports } from "./imports.js";
import { signingInFirst } from "./sign-in.js";

/** @import { AddingView, Import, Origin, SongList } from "../../types.d.ts" */

/** Where songs go when no list is open. */
const USUAL_LIST = "My songs";

/**
 * @typedef {object} Place
 * @property {() => number | null} list Where songs go. Null means the usual list, and shows every list's imports.
 * @property {() => SongList[]} knownLists
 * @property {(item: Import) => unknown} onAdded
 */

/** @param {Place} place */
export function adder({ list, knownLists, onAdded }) {
  const term = textInput({ id: "term", placeholder: "An artist, film or song", enterkeyhint: "search" });
  const purpose = h("span", { id: "adds-to" });
  const status = verdict("add-status");
  const nameOf = (/** @type {number | null} */ id) => knownLists().find((known) => known.id === id)?.name ?? USUAL_LIST;
  const queue = importsPanel({
    belongs: (item) => list() === null || item.list === list(),
    listName: (item) => (list() === null ? destinationOf(item) : undefined),
    onFinished,
  });

  /**
   * Files and servers get lists of their own, which have no names until their songs have come.
   * @param {Import} item
   */
  function destinationOf({ list, subject, state }) {
    if (state.kind === "done" && state.lists > 1) return counted(state.lists, "list");
    const isUsual = list === null && subject.kind !== "files" && subject.kind !== "server";
    return isUsual ? USUAL_LIST : knownLists().find((known) => known.id === list)?.name;
  }

  /**
   * @param {Origin} origin
   * @returns {Promise<boolean>} Whether it was queued.
   */
  async function add(origin) {
    try {
      const id = await signingInFirst(() => call("add_songs", { list: list(), origin }));
      takeImports((await call("open_adding", {})).imports);
      queue.reveal(id);
      return true;
    } catch (error) {
      status.fail(error);
      return false;
    }
  }

  async function search() {
    const typed = term.value;
    term.value = "";
    if (!(await add({ kind: "search", term: typed }))) term.value ||= typed;
  }

  /** @param {Import} item */
  function onFinished(item) {
    const { subject, state } = item;
    const needsMending = state.kind === "failed" && state.failure.kind === "input";
    if (needsMending && subject.kind === "search") term.value ||= subject.term;
    if (state.kind === "done") Promise.resolve(onAdded(item)).then(queue.redraw);
  }

  /** @returns {Promise<AddingView>} */
  async function refresh() {
    const adding = await call("open_adding", {});
    const shop = adding.settings.shops === "deezer" ? "Deezer" : "iTunes";
    fill(purpose, [`Search ${shop}, and add to `, foreign(nameOf(list()))]);
    takeImports(adding.imports);
    queue.redraw();
    return adding;
  }

  const element = h(
    "div",
    { class: "stack" },
    // Terms that are typed in quick succession all join the queue.
    form(
      search,
      { class: "line", "data-repeats": true },
      h("label", { class: "field" }, purpose, term),
      h("button", { id: "add" }, "Add"),
    ),
    status.element,
    queue.element,
  );
  return { element, add, refresh, leave: queue.leave, redraw: queue.redraw };
}
