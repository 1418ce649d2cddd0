// The ways of adding songs to a list: a search first, and the others on request.

import { call, callFirst } from "../ipc.js";
import { button, checkbox, fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { verdict } from "../shared/verdict.js";
import { importsPanel, takeImports } from "./imports.js";

/** @import { Import, Origin, SongChange, SongSettings } from "../types.d.ts" */

/**
 * @param {object} place
 * @param {() => number | null} place.list Where songs go. Null means "My songs", on the screen of all lists.
 * @param {(item: Import) => string | undefined} place.listName
 * @param {() => unknown} place.onAdded
 */
export function adder({ list, listName, onAdded }) {
  const term = textInput({ id: "term", placeholder: "Madonna, The Lion King…", enterkeyhint: "search" });
  const pasted = h("textarea", { id: "pasted", rows: 4, placeholder: "Queen - Bohemian Rhapsody" });
  const charts = h("div", { class: "line", role: "group", "aria-label": "Charts" });
  const status = verdict("add-status");
  const options = searchOptions();
  const queue = importsPanel({ belongs: (item) => list() === null || item.list === list(), listName, onFinished });
  const addFolder = button("Add a folder", () => add({ kind: "folder" }), { id: "add-folder" });
  const dropNote = h("span", {}, " You can also drop them on this window.");
  /** The text that was last sent. It stays in its box until it has been added, in case it needs mending. */
  let sentText = "";

  /**
   * @param {Origin} origin
   * @returns {Promise<boolean>} Whether it was queued.
   */
  async function add(origin) {
    try {
      const id = await call("add_songs", { list: list(), origin });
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

  function addPasted() {
    sentText = pasted.value;
    return add({ kind: "pasted", text: sentText });
  }

  /** @param {Import} item */
  function onFinished({ subject, state }) {
    const needsMending = state.kind === "failed" && state.failure.kind === "input";
    if (needsMending && subject.kind === "search") term.value ||= subject.term;
    if (state.kind !== "done") return;
    if (subject.kind === "text" && pasted.value === sentText) pasted.value = "";
    onAdded();
  }

  const element = h(
    "section",
    { class: "stack" },
    h("h2", {}, "Add songs"),
    // Terms that are typed in quick succession all join the queue.
    form(
      search,
      { class: "line", "data-repeats": true },
      labelled("An artist, film or song on iTunes", term),
      h("button", { id: "add" }, "Add"),
    ),
    status.element,
    queue.element,
    h(
      "div",
      {},
      more("Charts", charts),
      more(
        "Your own music and playlists",
        h(
          "div",
          { class: "line" },
          button("Add files or a playlist", () => add({ kind: "files" }), { id: "add-files" }),
          addFolder,
        ),
        h("p", { class: "note" }, "MP3, M4A, FLAC, Ogg and WAV files; M3U, PLS, CSV and text playlists.", dropNote),
        labelled("Or paste a list, one “Artist - Title” a line", pasted),
        button("Add these", addPasted, { id: "add-pasted" }),
      ),
      options.element,
    ),
  );

  return {
    element,
    add,
    leave: queue.leave,
    redraw: queue.redraw,
    async refresh() {
      const adding = await call("open_adding", {});
      options.draw(adding.settings);
      addFolder.hidden = dropNote.hidden = !adding.hasFolders;
      if (charts.childElementCount === 0) {
        fill(
          charts,
          adding.charts.map(({ id, name }) => button(name, () => add({ kind: "chart", id }))),
        );
      }
      takeImports(adding.imports);
      queue.redraw();
    },
  };
}

function searchOptions() {
  const status = verdict("country-status");
  const change = (/** @type {SongChange} */ change) =>
    callFirst("change_song_settings", { change }).then(draw, status.fail);
  const artistsOnly = checkbox("Match artists only", (value) => change({ kind: "artistsOnly", value }));
  const explicit = checkbox("Include explicit songs", (value) => change({ kind: "explicit", value }));
  const imitations = checkbox("Include karaoke and tribute versions", (value) => change({ kind: "imitations", value }));
  const country = textInput({ id: "country", class: "letters" });
  country.addEventListener("change", () => change({ kind: "country", value: country.value }));
  artistsOnly.input.id = "artists-only";

  /** @param {SongSettings} settings */
  function draw(settings) {
    artistsOnly.input.checked = settings.artistsOnly;
    explicit.input.checked = settings.storefront.explicit;
    imitations.input.checked = settings.storefront.imitations;
    if (document.activeElement !== country) country.value = settings.storefront.country;
  }

  const element = more(
    "Search options",
    artistsOnly.element,
    explicit.element,
    imitations.element,
    labelled("The store's country, as two letters", country),
    status.element,
    h(
      "p",
      { class: "note" },
      "Previews are provided courtesy of iTunes. Apple's terms offer them for promoting its store, not for entertainment. Hunch streams them, never saves them, and links to each song in the store.",
    ),
  );
  return { element, draw };
}
