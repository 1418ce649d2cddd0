// One list: how many of its songs will play, where they come from, and its titles on request.

import { asFailure, call } from "../../ipc.js";
import { button, fill, foreign, goOn, h, iconButton, latestOnly } from "../../shared/dom.js";
import { refocus } from "../../shared/focus.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { drawnCover, lookOfList } from "../covers.js";
import { startGame } from "../start.js";
import { adder } from "./adder.js";
import { browser } from "./browser.js";
import { openListSheet } from "./list-sheets.js";
import { readinessPanel } from "./readiness.js";
import { songRow } from "./song-row.js";
import { dropPart } from "./undo.js";
import { ways } from "./ways.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { ListPart, OpenList, SongList } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  let id = 0;
  /** @type {SongList | undefined} */
  let shown;
  let readiness = readinessPanel(id);
  const [cover, readinessPlace] = [h("span", { class: "list-cover" }), h("div")];
  const heading = h("h1", {}, t("list-page-heading"));
  const count = h("p", { id: "count", class: "note" });
  const parts = h("section", { id: "parts" });
  const missing = h("section", { id: "missing" });
  const status = verdict("list-status");
  const canChange = () => !shown?.isStarter;
  const songs = browser({ list: () => id, canChange, onChange: drawCounts });
  const adding = adder({ list: () => id, knownLists: () => (shown ? [shown] : []), onAdded: drawSongs });
  const waysToAdd = ways(adding);
  const rescan = button(t("list-page-rescan"), () => adding.add({ kind: "rescan" }), { id: "rescan" });
  const start = () => startGame({ list: id }).then((screen) => goOn(root, screen), status.fail);
  const play = button([icon("play"), t("play")], start, { id: "play-list", class: "primary grow" });
  const manage = iconButton("dots", t("list-page-manage"), () => shown && openListSheet(shown));
  const onlyLatest = latestOnly();
  manage.id = "manage-list";

  /** @param {OpenList} open */
  function drawHead({ list, isFromAServer }) {
    if (list.name !== shown?.name) fill(cover, [drawnCover(lookOfList(list))]);
    shown = list;
    fill(heading, [foreign(list.name)]);
    count.textContent = t("song-count", { count: list.songs });
    play.disabled = list.songs === 0;
    waysToAdd.hidden = list.isStarter;
    rescan.hidden = !list.canRescan;
    rescan.textContent = isFromAServer ? t("list-page-refresh") : t("list-page-rescan");
  }

  /** @param {OpenList} open */
  function drawAll(open) {
    drawHead(open);
    parts.hidden = open.parts.length === 0;
    fill(parts, [
      h("h2", {}, t("list-page-parts")),
      h("ul", { class: "items" }, ...open.parts.map((part) => partRow(id, part))),
    ]);
    const editing = canChange() ? { list: id, onChange: drawCounts } : null;
    missing.hidden = open.missing.length === 0;
    fill(missing, [
      h("h2", {}, t("list-page-not-found")),
      h("p", { class: "note" }, t("list-page-tried-again")),
      h("ul", { class: "items" }, ...open.missing.map((entry) => songRow(entry, editing))),
    ]);
  }

  /**
   * Back can lead to the page of a list that has been deleted since.
   * @param {(open: OpenList) => void} draw
   */
  async function drawList(draw) {
    try {
      await onlyLatest(call("open_list", { list: id }), draw);
    } catch (error) {
      if (asFailure(error).kind !== "gone") throw error;
      if (root.isConnected) location.replace("#/library");
    }
    await readiness.refresh();
  }

  /** The rows are left as they are, so that each removed song keeps its Undo. */
  function drawCounts() {
    return drawList(drawHead);
  }

  function drawSongs() {
    return Promise.all([drawList(drawAll), songs.redraw()]);
  }

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("a", { class: "back", href: "#/library" }, icon("back"), t("list-page-library")),
      h("div", { class: "list-head" }, cover, h("div", {}, heading, count), manage),
      h("div", { class: "line" }, play, rescan),
      status.element,
      adding.results,
      readinessPlace,
      songs.toggle,
      songs.element,
      missing,
    ),
    h("div", { class: "stack wide-gaps" }, waysToAdd, parts),
  ]);

  const refresh = () => drawSongs().then(adding.refresh);
  return {
    async enter(detail) {
      id = /^\d{1,9}$/.test(detail) ? Number(detail) : 0;
      shown = undefined;
      readiness = readinessPanel(id, () => drawList(drawAll));
      fill(readinessPlace, [readiness.element]);
      songs.hide();
      adding.redraw();
      await refresh();
      refocus();
    },
    refresh,
    leave: adding.leave,
    dropped: (drop) =>
      shown?.isStarter ? status.answer(t("list-page-cannot-add"), "wrong") : adding.add({ kind: "dropped", drop }),
  };
}

/**
 * @param {number} list
 * @param {ListPart} part
 */
function partRow(list, part) {
  const { name, key, isAFolder, isOutOfReach } = part;
  const trouble = isAFolder ? t("list-page-folder-gone") : t("list-page-playlist-gone");
  return h(
    "li",
    {},
    icon(isAFolder ? "folder" : "server"),
    h("span", { class: "song" }, foreign(name), isOutOfReach && h("small", { "data-tone": "warning" }, trouble)),
    button(t("list-page-drop"), () => dropPart(list, part), {
      "aria-label": t("list-page-drop-part", { name }),
      "data-key": `drop ${key}`,
    }),
  );
}
