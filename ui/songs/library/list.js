// One list: its name, its titles on request, and what could not be found.

import { asFailure, call } from "../../ipc.js";
import { button, fill, foreign, form, h, labelled, latestOnly, more, textInput } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { verdict } from "../../shared/verdict.js";
import { browser, songRow } from "./browser.js";
import { fullAdder } from "./sources.js";
import { deleteList } from "./undo.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { OpenList, SongList } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  let id = 0;
  /** @type {SongList | undefined} */
  let shown;
  const heading = h("h1", {}, "List");
  const count = h("p", { id: "count" });
  const missing = h("section", { id: "missing", class: "stack" });
  const status = verdict("list-status");
  const name = textInput({ id: "new-name" });
  const nameStatus = verdict("rename-status");
  const canChange = () => !shown?.isStarter;
  const songs = browser({ list: () => id, canChange, onChange: drawList });
  const adding = fullAdder({ list: () => id, knownLists: () => (shown ? [shown] : []), onAdded: drawSongs });
  const rescan = button("Rescan", () => adding.add({ kind: "rescan" }), { id: "rescan" });
  const onlyLatestList = latestOnly();

  async function remove() {
    await deleteList(id, shown?.name ?? "");
    if (root.isConnected) location.replace("#/library");
  }

  function rename() {
    return call("rename_list", { list: id, name: name.value }).then(async () => {
      await refresh();
      nameStatus.answer("Renamed.", "right");
    }, nameStatus.fail);
  }

  const manage = more(
    "Rename or delete",
    form(rename, { class: "line" }, labelled("Name", name), h("button", { id: "rename" }, "Rename")),
    nameStatus.element,
    button("Delete this list", remove, { id: "delete", class: "destructive" }),
  );

  /** @param {OpenList} open */
  function draw({ list, missing: notFound, isUnplugged, isFromAServer }) {
    if (list.name !== shown?.name) name.value = list.name;
    shown = list;
    fill(heading, [foreign(list.name)]);
    count.textContent = `${counted(list.songs, "song")}. The titles stay hidden until you ask, so that you can play too.`;
    manage.hidden = adding.element.hidden = list.isStarter;
    rescan.hidden = !list.canRescan;
    rescan.textContent = isFromAServer ? "Refresh" : "Rescan";
    status.describe(
      isUnplugged
        ? "Its drive is not plugged in, or its folder has moved. Nothing is lost: plug it in, or add the folder again."
        : "",
      "warning",
    );
    missing.hidden = notFound.length === 0;
    fill(missing, [
      h("h2", {}, "Not found"),
      h("p", { class: "note" }, "These could not be found when last wanted. They are tried again in each game."),
      h("ul", { class: "items" }, ...notFound.map((entry) => songRow(entry, canChange() ? drawList : null))),
    ]);
  }

  /** Back can lead to the page of a list that has been deleted since. */
  function drawList() {
    return onlyLatestList(call("open_list", { list: id }), draw).catch((error) => {
      if (asFailure(error).kind !== "gone") throw error;
      if (root.isConnected) location.replace("#/library");
    });
  }

  function drawSongs() {
    return Promise.all([drawList(), songs.redraw()]);
  }

  const exportList = () => call("export_list", { list: id }).then(() => status.answer("Saved.", "right"), status.fail);
  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("a", { class: "back", href: "#/library" }, icon("back"), "Library"),
      heading,
      count,
      h("div", { class: "line" }, songs.toggle, button("Export", exportList, { id: "export" }), rescan),
      status.element,
      manage,
      songs.element,
    ),
    h("div", { class: "stack wide-gaps" }, adding.element, missing),
  ]);

  const refresh = () => drawSongs().then(adding.refresh);
  return {
    enter(detail) {
      id = /^\d{1,9}$/.test(detail) ? Number(detail) : 0;
      shown = undefined;
      count.textContent = "";
      heading.textContent = "List";
      manage.open = false;
      missing.hidden = true;
      songs.cover();
      status.describe("");
      adding.redraw();
      return refresh();
    },
    refresh,
    leave: adding.leave,
    dropped: (drop) =>
      shown?.isStarter
        ? status.answer("The Starter pack cannot be added to.", "wrong")
        : adding.add({ kind: "dropped", drop }),
  };
}
