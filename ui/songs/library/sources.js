// Every way of adding songs to a list: the search first, and the others on request.

import { callFirst } from "../../ipc.js";
import { button, checkbox, fill, h, labelled, more, select, textInput } from "../../shared/dom.js";
import { PREVIEW_TERMS } from "../../shared/terms.js";
import { verdict } from "../../shared/verdict.js";
import { adder } from "./adder.js";
import { servers } from "./servers.js";

/** @import { Import, Shops, SongChange, SongSettings } from "../../types.d.ts" */

/** @type {[Shops, string][]} */
const SHOPS = [
  ["both", "iTunes, then Deezer"],
  ["itunes", "iTunes alone"],
  ["deezer", "Deezer alone"],
];

/** @param {import("./adder.js").Place} place */
export function fullAdder(place) {
  const search = adder({ ...place, onAdded });
  const { add } = search;
  const pasted = h("textarea", { id: "pasted", rows: 4, placeholder: "Queen - Bohemian Rhapsody" });
  const charts = h("div", { class: "line", role: "group", "aria-label": "Charts" });
  const options = previewOptions(refresh);
  const accounts = servers((account) => add({ kind: "server", account }), refresh);
  const addFolder = button("Add a folder", () => add({ kind: "folder" }), { id: "add-folder" });
  const dropNote = h("span", {}, " You can also drop them on this window.");
  /** The text that was last sent. It stays in its box until it has been added, in case it needs mending. */
  let sentText = "";

  function addPasted() {
    sentText = pasted.value;
    return add({ kind: "pasted", text: sentText });
  }

  /** @param {Import} item */
  function onAdded(item) {
    const wasPasted = item.subject.kind === "text" || item.subject.kind === "deezerPlaylist";
    if (wasPasted && pasted.value === sentText) pasted.value = "";
    return place.onAdded(item);
  }

  async function refresh() {
    const adding = await search.refresh();
    options.draw(adding.settings);
    accounts.draw(adding.accounts);
    addFolder.hidden = dropNote.hidden = !adding.hasFolders;
    if (charts.childElementCount === adding.charts.length) return;
    fill(
      charts,
      adding.charts.map(({ id, name }) => button(name, () => add({ kind: "chart", id }))),
    );
  }

  const ownMusic = more(
    "Your own music and playlists",
    h(
      "div",
      { class: "line" },
      button("Add files or a playlist", () => add({ kind: "files" }), { id: "add-files" }),
      addFolder,
    ),
    h(
      "p",
      { class: "note" },
      "MP3, M4A, FLAC, Ogg, Opus, WAV and AIFF files. Playlists from iTunes, Spotify and most other players.",
      dropNote,
    ),
    labelled("Or paste a Deezer playlist's link, or a list with one “Artist - Title” a line", pasted),
    button("Add these", addPasted, { id: "add-pasted" }),
  );
  const element = h(
    "section",
    { class: "stack" },
    h("h2", {}, "Add songs"),
    search.element,
    h("div", {}, more("Charts", charts), ownMusic, accounts.element, options.element),
  );
  return { ...search, element, refresh };
}

/** @param {() => unknown} onChange */
function previewOptions(onChange) {
  const status = verdict("country-status");
  const change = (/** @type {SongChange} */ change) =>
    callFirst("change_song_settings", { change }).then(onChange, status.fail);
  const shops = select(SHOPS, (value) => change({ kind: "shops", value }));
  const artistsOnly = checkbox("Search artists only", (value) => change({ kind: "artistsOnly", value }));
  const explicit = checkbox("Include explicit songs", (value) => change({ kind: "explicit", value }));
  const imitations = checkbox("Include karaoke and tribute versions", (value) => change({ kind: "imitations", value }));
  const country = textInput({ id: "country", class: "letters" });
  country.addEventListener("change", () => change({ kind: "country", value: country.value }));
  [shops.id, artistsOnly.input.id] = ["shops", "artists-only"];

  /** @param {SongSettings} settings */
  function draw(settings) {
    shops.value = settings.shops;
    artistsOnly.input.checked = settings.artistsOnly;
    explicit.input.checked = settings.storefront.explicit;
    imitations.input.checked = settings.storefront.imitations;
    if (document.activeElement !== country) country.value = settings.storefront.country;
  }

  const element = more(
    "Previews",
    labelled("Take previews from", shops),
    explicit.element,
    imitations.element,
    artistsOnly.element,
    labelled("The iTunes Store's country, as two letters", country),
    status.element,
    h("p", { class: "note" }, PREVIEW_TERMS),
  );
  return { element, draw };
}
