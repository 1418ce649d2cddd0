// The Songs screen: one button to play, and what to play from.

import { call, callFirst } from "../ipc.js";
import {
  button,
  checkbox,
  fill,
  foreign,
  form,
  goOn,
  h,
  labelled,
  latestOnly,
  more,
  textInput,
} from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { verdict } from "../shared/verdict.js";
import { adder } from "./adder.js";
import { dailyCard } from "./daily.js";
import { rulesPanel } from "./rules.js";
import { startGame } from "./start.js";
import { bringBack } from "./undo.js";

/** @import { View } from "../shared/dom.js" */
/** @import { SongList, SongsHome } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {SongList[]} */
  let known = [];
  const onlyLatest = latestOnly();
  const status = verdict("playing-from");
  const extra = h("div", { class: "stack" });
  const lists = h("ul", { id: "lists", class: "items" });
  const deletedLists = h("ul", { id: "deleted", class: "items" });
  const deleted = more("Deleted lists", deletedLists);
  const rules = rulesPanel(drawLibrary);
  const adding = adder({
    list: () => null,
    listName: (item) => known.find((list) => list.id === item.list)?.name ?? "My songs",
    onAdded: drawLibrary,
  });
  const play = button([icon("play"), "Play"], start, { id: "play", class: "primary large", "data-home": true });
  const name = textInput({ id: "list-name" });
  const nameStatus = verdict("list-name-status");

  function start() {
    return startGame("chosen").then(() => goOn(root, "game"), status.fail);
  }

  function create() {
    return call("create_list", { name: name.value }).then((id) => {
      name.value = "";
      goOn(root, `list/${id}`);
    }, nameStatus.fail);
  }

  /** @param {SongList} list */
  function listRow({ id, name, songs, chosen }) {
    const tick = checkbox(name, (on) => callFirst("choose_list", { list: id, chosen: on }).finally(drawLibrary));
    tick.input.checked = chosen;
    tick.input.dataset.key = `list ${id}`;
    const open = h(
      "a",
      { href: `#/list/${id}`, class: "open", "aria-label": `Open ${name}, ${counted(songs, "song")}` },
      counted(songs, "song"),
      icon("next"),
    );
    return h("li", {}, tick.element, open);
  }

  /** @param {SongList} list */
  function deletedRow({ id, name, songs }) {
    return h(
      "li",
      {},
      h("span", { class: "song" }, foreign(name), h("small", {}, counted(songs, "song"))),
      button("Bring back", () => bringBack(id), { "aria-label": `Bring back ${name}`, "data-key": `bring back ${id}` }),
    );
  }

  /** @param {SongsHome} home */
  function draw(home) {
    const { played, daily, pausedRound } = home;
    known = [...home.lists, ...home.deleted];
    const count = played.reduce((sum, list) => sum + list.songs, 0);
    if (played.length === 0) status.describe("Tick a list that has songs, or add some.", "warning");
    else status.describe(`${counted(count, "song")} from ${played.map((list) => list.name).join(", ")}`, "info", true);
    fill(play, [icon("play"), pausedRound === null ? "Play" : "New game"]).disabled = daily !== null;
    fill(extra, [
      pausedRound !== null && h("a", { id: "resume", class: "button", href: "#/game" }, `Back to round ${pausedRound}`),
      daily && dailyCard(daily),
    ]);
    fill(lists, home.lists.map(listRow));
    fill(deletedLists, home.deleted.map(deletedRow));
    deleted.hidden = home.deleted.length === 0;
    rules.draw(home.settings.rules);
  }

  function drawLibrary() {
    return onlyLatest(call("library", {}), draw);
  }

  fill(root, [
    h("div", { class: "stack" }, h("h1", {}, "Guess the song"), play, status.element, extra, rules.element),
    h(
      "div",
      { class: "stack wide-gaps" },
      adding.element,
      h(
        "section",
        { class: "stack" },
        h("h2", {}, "Lists to play"),
        lists,
        h(
          "div",
          {},
          more(
            "New list",
            form(create, { class: "line" }, labelled("Its name", name), h("button", { id: "create" }, "Create")),
            nameStatus.element,
          ),
          deleted,
        ),
      ),
    ),
  ]);

  const refresh = () => drawLibrary().then(adding.refresh);
  return { enter: refresh, refresh, leave: adding.leave, dropped: (drop) => adding.add({ kind: "dropped", drop }) };
}
