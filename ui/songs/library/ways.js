// The four ways to add songs. Each is a large button, which opens a sheet with no more than that way needs.

import { callFirst } from "../../ipc.js";
import { button, checkbox, h, labelled } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { exportHelp } from "./export-help.js";
import { openServers } from "./servers.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { AddingView, Origin } from "../../types.d.ts" */

/** @param {ReturnType<typeof import("./adder.js").adder>} adder */
export function ways(adder) {
  /**
   * The sheet closes once something has been queued, so that its progress shows.
   * @param {string} id
   * @param {string} title
   * @param {(add: (origin: Origin) => Promise<boolean>) => Child[]} contents
   */
  function openSheet(id, title, contents) {
    const status = verdict(`${id}-status`);
    const add = async (/** @type {Origin} */ origin) => {
      const isQueued = await adder.add(origin, status.fail);
      if (isQueued) panel.close();
      return isQueued;
    };
    const panel = sheet(id, title, ...contents(add), status.element);
    panel.open();
  }

  /** @param {AddingView} adding */
  function openFiles({ hasFolders }) {
    if (!hasFolders) return adder.add({ kind: "files" });
    openSheet("files", t("ways-files"), (add) => [
      button([icon("folder"), t("ways-choose-folder")], () => add({ kind: "folder" }), {
        id: "add-folder",
        class: "primary",
      }),
      button([icon("note"), t("ways-choose-files")], () => add({ kind: "files" }), { id: "add-files" }),
      h("p", { class: "note" }, t("ways-formats")),
    ]);
  }

  function openPlaylist() {
    const own = adder.fields();
    openSheet("playlist", t("ways-playlist"), (add) => {
      function addPasted() {
        own.sent = own.pasted.value;
        return add({ kind: "pasted", text: own.sent });
      }
      return [
        button([icon("playlist"), t("ways-choose-playlist")], () => add({ kind: "files" }), {
          id: "add-playlist",
          class: "primary",
        }),
        labelled(t("ways-paste"), own.pasted),
        button(t("ways-add-pasted"), addPasted, { id: "add-pasted" }),
        exportHelp(),
      ];
    });
  }

  /** @param {AddingView} adding */
  function openSearch({ charts, settings }) {
    const artistsOnly = checkbox(t("ways-artists-only"), (value) =>
      callFirst("change_song_settings", { change: { kind: "artistsOnly", value } }),
    );
    [artistsOnly.input.id, artistsOnly.input.checked] = ["artists-only", settings.artistsOnly];
    adder.fields().term.autofocus = matchMedia("(pointer: fine)").matches;
    openSheet("search", t("ways-search"), (add) => [
      adder.searchForm(add),
      artistsOnly.element,
      h("h3", { id: "charts" }, t("ways-charts")),
      h(
        "div",
        { class: "line charts", role: "group", "aria-labelledby": "charts" },
        ...charts.map(({ id, name }) => button(name, () => add({ kind: "chart", id }))),
      ),
    ]);
  }

  /** @param {AddingView} adding */
  const openServer = ({ accounts }) => openServers(accounts, (account) => adder.add({ kind: "server", account }));

  /** @type {[string, Parameters<typeof icon>[0], string, string, (adding: AddingView) => unknown][]} */
  const all = [
    ["files", "folder", t("ways-files"), t("ways-files-about"), openFiles],
    ["playlist", "playlist", t("ways-playlist"), t("ways-playlist-about"), openPlaylist],
    ["server", "server", t("ways-server"), t("ways-server-about"), openServer],
    ["search", "search", t("ways-search"), t("ways-search-about"), openSearch],
  ];
  const tiles = all.map(([id, picture, title, about, open]) => {
    async function press() {
      const screen = location.hash;
      const adding = await adder.refresh();
      if (location.hash === screen) await Promise.resolve(open(adding)).catch(adder.fail);
    }
    const face = [icon(picture), h("b", {}, title), h("small", {}, about)];
    return button(face, press, { id: `by-${id}`, "data-key": `add by ${id}` });
  });
  return h("section", { class: "stack" }, h("h2", {}, t("ways-heading")), h("div", { class: "ways" }, ...tiles));
}
