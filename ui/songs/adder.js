// The ways of adding songs to a list: a search first, and the others on request.

import { call, onUpdate } from "../ipc.js";
import { button, checkbox, fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { counted, whole } from "../shared/format.js";
import { changeSettings, settings, settingsSaved, startUp } from "../shared/settings.js";
import { verdict } from "../shared/verdict.js";

/** @import { Origin, Storefront } from "../types.d.ts" */

/**
 * @param {() => number | null} list Null means "My songs".
 * @param {() => unknown} onAdded
 */
export function adder(list, onAdded) {
  const term = textInput({ id: "term", placeholder: "Madonna, The Lion King…", enterkeyhint: "search" });
  const [status, notes] = [verdict("added"), h("ul", { id: "notes", class: "note" })];
  const progress = h("progress", { "aria-label": "Progress" });
  const busy = h(
    "div",
    { class: "line", hidden: true },
    progress,
    button("Cancel", () => call("stop_adding", {})),
  );
  const pasted = h("textarea", { id: "pasted", rows: 4, placeholder: "Queen - Bohemian Rhapsody" });
  const charts = h("div", { class: "line", role: "group", "aria-label": "Charts" });
  /** @type {Promise<unknown>} Terms typed in quick succession wait their turn. */
  let queue = Promise.resolve();

  /**
   * @param {Origin} origin
   * @param {string} doing
   * @returns {Promise<boolean>}
   */
  function add(origin, doing) {
    const target = list();
    const done = queue.then(async () => {
      await settingsSaved();
      status.show(doing);
      status.element.scrollIntoView({ block: "nearest" });
      progress.removeAttribute("value");
      fill(notes, []);
      busy.hidden = false;
      try {
        const { added, total, notes: left } = await call("add_songs", { list: target, origin });
        status.show(`${counted(total, "song")} so far (${added > 0 ? whole(added) : "none"} new)`, "right");
        fill(
          notes,
          left.map((note) => h("li", {}, note)),
        );
        await onAdded();
        return true;
      } catch (error) {
        status.fail(error);
        return false;
      } finally {
        busy.hidden = true;
      }
    });
    queue = done;
    return done;
  }
  const addOnce = (/** @type {Origin} */ origin, /** @type {string} */ doing) => busy.hidden && add(origin, doing);

  async function search() {
    const typed = term.value;
    if (typed === "" && !busy.hidden) return;
    term.value = "";
    const worked = await add({ kind: "search", term: typed, byArtist: byArtist.input.checked }, "Searching iTunes…");
    if (!worked && term.value === "") term.value = typed;
  }

  async function addPasted() {
    if (await addOnce({ kind: "pasted", text: pasted.value }, "Reading…")) pasted.value = "";
  }

  /** @param {Partial<Storefront>} change */
  const setStore = (change) =>
    changeSettings((s) => Object.assign(s.storefront, change)).then(showSettings, status.fail);
  const byArtist = checkbox("Match artists only");
  const explicit = checkbox("Include explicit songs", (on) => setStore({ explicit: on }));
  const imitations = checkbox("Include karaoke and tribute versions", (on) => setStore({ imitations: on }));
  const country = textInput({ id: "country", class: "letters" });
  country.addEventListener("change", () => setStore({ country: country.value }));
  function showSettings() {
    const store = settings.storefront;
    [country.value, explicit.input.checked, imitations.input.checked] = [
      store.country,
      store.explicit,
      store.imitations,
    ];
  }

  onUpdate("wait", (seconds) => {
    if (!busy.hidden) status.show(seconds > 0 ? `Waiting for iTunes: ${seconds} s` : "Asking iTunes…", "info", true);
  });
  onUpdate("scan", ([done, found]) => {
    if (busy.hidden) return;
    if (done > 0) [progress.value, progress.max] = [done, found];
    status.show(
      done > 0 ? `Read ${whole(done)} of ${counted(found, "file")}…` : `Found ${counted(found, "file")}…`,
      "info",
      true,
    );
  });

  const element = h(
    "section",
    { class: "stack" },
    h("h2", {}, "Add songs"),
    form(
      search,
      { class: "line" },
      labelled("An artist, film or song on iTunes", term),
      h("button", { id: "add" }, "Add"),
    ),
    status.element,
    busy,
    notes,
    h(
      "div",
      {},
      more("Charts", charts),
      more(
        "Your own music and playlists",
        h(
          "div",
          { class: "line" },
          button("Add files or a playlist", () => addOnce({ kind: "files" }, "Reading…"), { id: "add-files" }),
          !startUp.isPhone &&
            button("Add a folder", () => addOnce({ kind: "folder" }, "Looking…"), { id: "add-folder" }),
        ),
        h(
          "p",
          { class: "note" },
          `MP3, M4A, FLAC, Ogg and WAV files; M3U, PLS, CSV and text playlists.${startUp.isPhone ? "" : " You can also drop them on this window."}`,
        ),
        labelled("Or paste a list, one “Artist - Title” a line", pasted),
        button("Add these", addPasted, { id: "add-pasted" }),
      ),
      more(
        "Search options",
        byArtist.element,
        explicit.element,
        imitations.element,
        labelled("The store's country, as two letters", country),
        h(
          "p",
          { class: "note" },
          "Previews are provided courtesy of iTunes. Apple's terms offer them for promoting its store, not for entertainment. Hunch streams them, never saves them, and links to each song in the store.",
        ),
      ),
    ),
  );

  return {
    element,
    rescan: () => addOnce({ kind: "rescan" }, "Looking for changes…"),
    dropped: () => add({ kind: "dropped" }, "Reading…"),
    /** Settles when everything asked for so far has been added. */
    idle: () => queue,
    /** @param {[number, string][]} genres */
    show(genres) {
      showSettings();
      if (charts.childElementCount > 0) return;
      const chart = (/** @type {[number, string]} */ [genre, name]) =>
        button(name, () => addOnce({ kind: "chart", genre }, "Fetching the chart…"));
      fill(charts, genres.map(chart));
    },
    reset() {
      status.show("");
      fill(notes, []);
    },
  };
}
