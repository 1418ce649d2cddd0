// The Library: the player's lists as cards, and the ways to add songs.

import { call } from "../../ipc.js";
import { button, fill, foreign, goOn, h, latestOnly } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { drawnCover, lookOfList } from "../covers.js";
import { adder } from "./adder.js";
import { browser } from "./browser.js";
import { nameForm } from "./name-form.js";
import { followReadiness, readinessText } from "./readiness.js";
import { bringBack } from "./undo.js";
import { ways } from "./ways.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { SongList, SongsHome } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {Pick<SongsHome, "lists" | "deleted">} */
  let known = { lists: [], deleted: [] };
  /** @type {Map<string, ReturnType<typeof listCard>>} Cards are reused, because rebuilding one would drop a tap. */
  const cards = new Map();
  const onlyLatest = latestOnly();
  const lists = h("ul", { id: "lists", class: "shelf" });
  const newList = h("li", {}, button([icon("plus"), t("shelf-new-list")], openNewList, { id: "new-list" }));
  const deleted = button(t("shelf-deleted"), openDeleted, { id: "show-deleted", class: "quiet" });
  const adding = adder({
    list: () => null,
    knownLists: () => [...known.lists, ...known.deleted],
    onAdded: refreshSongs,
  });
  const songs = browser({ list: () => null, canChange: () => true, onChange: drawLists });

  function openNewList() {
    const create = (/** @type {string} */ name) => call("create_list", { name }).then((id) => goOn(root, `list/${id}`));
    sheet("create", t("shelf-new-list"), nameForm("", t("shelf-create"), create)).open();
  }

  function openDeleted() {
    const row = (/** @type {SongList} */ { id, name, songs }) =>
      h(
        "li",
        {},
        h("span", { class: "song" }, foreign(name), " ", h("small", {}, t("song-count", { count: songs }))),
        button(t("shelf-bring-back"), () => bringBack(id).then(panel.close), {
          "aria-label": t("shelf-bring-back-list", { name }),
          "data-key": `bring back ${id}`,
        }),
      );
    const panel = sheet("deleted", t("shelf-deleted"), h("ul", { class: "items" }, ...known.deleted.map(row)));
    panel.open();
  }

  /** @param {SongList} list */
  function drawCard(list) {
    const card = cards.get(`${list.id} ${list.name}`) ?? listCard(list);
    cards.set(`${list.id} ${list.name}`, card);
    card.draw(list.songs);
    return card.element;
  }

  /** @param {SongsHome} home */
  function draw(home) {
    known = home;
    fill(lists, [...home.lists.map(drawCard), newList]);
    deleted.hidden = home.deleted.length === 0;
    songs.toggle.hidden = home.lists.every((list) => list.isStarter);
  }

  function drawLists() {
    return onlyLatest(call("library", {}), draw);
  }

  function refreshSongs() {
    return Promise.all([drawLists(), songs.redraw()]);
  }

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, t("shelf-heading")),
      lists,
      h("div", { class: "line spread" }, songs.toggle, deleted),
      songs.element,
    ),
    h("div", { class: "stack" }, ways(adding), adding.results),
  ]);

  const refresh = () => refreshSongs().then(adding.refresh);

  function leave() {
    songs.hide();
    return adding.leave();
  }

  return { enter: refresh, refresh, leave, dropped: (drop) => adding.add({ kind: "dropped", drop }) };
}

/** @param {SongList} list */
function listCard(list) {
  const { id, name } = list;
  const facts = h("small");
  const face = h("span", { class: "face" }, drawnCover(lookOfList(list)), h("b", {}, foreign(name)));
  const element = h("li", {}, h("a", { id: `open-${id}`, href: `#/list/${id}` }, face, " ", facts));
  let [size, readiness] = ["", ""];
  const drawFacts = () => fill(facts, [readiness || size]);
  const refresh = followReadiness(element, id, ({ counts }) => {
    readiness = readinessText(counts);
    drawFacts();
  });
  return {
    element,
    /** @param {number} songs */
    draw(songs) {
      size = t("song-count", { count: songs });
      drawFacts();
      refresh();
    },
  };
}
