// One list: its name, its titles on request, and what could not be found.

import { call } from "../ipc.js";
import { button, fill, foreign, form, h, iconButton, labelled, latestOnly, more, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { adder } from "./adder.js";

/** @import { View } from "../shared/dom.js" */
/** @import { Entry } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  let [list, isStarter] = [0, false];
  const [heading, count, missing] = [
    h("h1", {}, "List"),
    h("p", { id: "count" }),
    h("section", { id: "missing", class: "stack" }),
  ];
  const [name, filter] = [textInput({ id: "new-name" }), textInput({ id: "filter" })];
  const entries = h("ul", { id: "titles", class: "items" });
  const onward = button("Show more", () => showTitles(entries.childElementCount));
  const titles = h("div", { class: "stack" }, labelled("Find a title", filter), entries, onward);
  const toggle = button("", () => uncover(titles.hidden), { id: "show-titles" });
  const adding = adder(() => list, refresh);
  const rescan = button("Rescan", adding.rescan, { id: "rescan" });
  const onlyLatest = latestOnly();

  async function remove() {
    await call("delete_list", { list, deleted: true });
    location.replace(`#/songs/${list}`);
  }
  const rename = () => call("rename_list", { list, name: name.value }).then(refresh);
  const manage = more(
    "Rename or delete",
    form(rename, { class: "line" }, labelled("Name", name), h("button", { id: "rename" }, "Rename")),
    button("Delete this list", remove, { id: "delete" }),
  );

  /** @param {Entry} entry */
  function entryRow({ id, title, artist }) {
    const set = (/** @type {boolean} */ removed) => call("remove_song", { song: id, removed });
    const cross = iconButton("wrong", `Remove ${title}`, async () => {
      await set(true);
      (row.nextElementSibling ?? row.previousElementSibling)?.querySelector("button")?.focus();
      row.remove();
      toast(`Removed “${title}”.`, () => set(false).then(refresh));
      await drawList();
    });
    /** @type {HTMLElement} */
    const row = h(
      "li",
      {},
      h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist))),
      !isStarter && cross,
    );
    return row;
  }

  /** @param {number} skip */
  function showTitles(skip) {
    return onlyLatest(call("list_titles", { list, containing: filter.value, skip }), (page) => {
      if (skip === 0) fill(entries, [page.entries.length === 0 && h("li", { class: "note" }, "No titles to show.")]);
      entries.append(...page.entries.map(entryRow));
      onward.hidden = !page.more;
    });
  }

  /** @param {boolean} wanted */
  function uncover(wanted) {
    titles.hidden = !wanted;
    toggle.textContent = wanted ? "Hide the titles" : "Show the titles";
    return wanted ? showTitles(0) : fill(entries, []);
  }

  async function drawList() {
    const open = await call("open_list", { list });
    isStarter = open.list.isStarter;
    fill(heading, [foreign(open.list.name)]);
    name.value = open.list.name;
    count.textContent = `${counted(open.list.songs, "song")}. The titles stay hidden until you ask, so that you can play too.`;
    [manage.hidden, adding.element.hidden, rescan.hidden] = [isStarter, isStarter, !open.list.canRescan];
    missing.hidden = open.missing.length === 0;
    fill(missing, [
      h("h2", {}, "Not found"),
      h("p", { class: "note" }, "These were passed over when last wanted. They are tried again in each game."),
      h("ul", { class: "items" }, ...open.missing.map(entryRow)),
    ]);
  }

  function refresh() {
    return Promise.all([drawList(), titles.hidden || showTitles(0)]);
  }

  filter.addEventListener("input", () => showTitles(0));
  const exportList = () => call("export_list", { list }).then(() => toast("Saved."));
  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("a", { class: "back", href: "#/songs" }, icon("back"), "Songs"),
      heading,
      count,
      h("div", { class: "line" }, toggle, button("Export", exportList, { id: "export" }), rescan),
      manage,
      titles,
    ),
    h("div", { class: "stack wide-gaps" }, adding.element, missing),
  ]);

  return {
    async enter(id) {
      [list, filter.value] = [Number(id), ""];
      uncover(false);
      adding.reset();
      try {
        await drawList();
        adding.show((await call("library", {})).charts);
      } catch {
        location.replace("#/songs");
      }
    },
    dropped: () => (isStarter ? toast("The starter pack cannot be added to.") : adding.dropped()),
  };
}
