// The Library: the player's lists, and every way of adding songs.

import { call } from "../../ipc.js";
import { button, fill, foreign, form, goOn, h, labelled, latestOnly, more, textInput } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { verdict } from "../../shared/verdict.js";
import { browser } from "./browser.js";
import { fullAdder } from "./sources.js";
import { bringBack } from "./undo.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { SongList, SongsHome } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {SongList[]} */
  let known = [];
  const onlyLatest = latestOnly();
  const lists = h("ul", { id: "lists", class: "items" });
  const deletedLists = h("ul", { id: "deleted", class: "items" });
  const deleted = more("Deleted lists", deletedLists);
  const adding = fullAdder({ list: () => null, knownLists: () => known, onAdded: drawLists });
  const songs = browser({ list: () => null, canChange: () => true, onChange: drawLists });
  const name = textInput({ id: "list-name" });
  const nameStatus = verdict("list-name-status");

  function create() {
    return call("create_list", { name: name.value }).then((id) => {
      name.value = "";
      goOn(root, `list/${id}`);
    }, nameStatus.fail);
  }

  /** @param {SongsHome} home */
  function draw(home) {
    known = [...home.lists, ...home.deleted];
    fill(lists, home.lists.map(listRow));
    fill(deletedLists, home.deleted.map(deletedRow));
    deleted.hidden = home.deleted.length === 0;
    songs.toggle.hidden = home.lists.every((list) => list.isStarter);
  }

  function drawLists() {
    return onlyLatest(call("library", {}), draw);
  }

  const newList = more(
    "New list",
    form(create, { class: "line" }, labelled("Its name", name), h("button", { id: "create" }, "Create")),
    nameStatus.element,
  );
  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Your lists"),
      lists,
      h("div", {}, newList, deleted),
      songs.toggle,
      songs.element,
    ),
    adding.element,
  ]);

  const refresh = () => Promise.all([drawLists().then(adding.refresh), songs.redraw()]);

  function leave() {
    songs.cover();
    return adding.leave();
  }

  return { enter: refresh, refresh, leave, dropped: (drop) => adding.add({ kind: "dropped", drop }) };
}

/** @param {SongList} list */
const nameAndSize = ({ name, songs }) =>
  h("span", { class: "song" }, foreign(name), " ", h("small", {}, counted(songs, "song")));

/** @param {SongList} list */
function listRow(list) {
  const label = `Open ${list.name} ${counted(list.songs, "song")}`;
  const link = h("a", { href: `#/list/${list.id}`, class: "open", "aria-label": label });
  return h("li", {}, fill(link, [nameAndSize(list), icon("next")]));
}

/** @param {SongList} list */
function deletedRow(list) {
  const attributes = { "aria-label": `Bring back ${list.name}`, "data-key": `bring back ${list.id}` };
  return h(
    "li",
    {},
    nameAndSize(list),
    button("Bring back", () => bringBack(list.id), attributes),
  );
}
