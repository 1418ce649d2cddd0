// Browsing and searching songs: by title, or by artist, album, genre or decade. Titles are hidden until
// the player asks for them, so that opening a list does not give away its answers.

import { call } from "../../ipc.js";
import { button, chips, fill, foreign, h, labelled, latestOnly, textInput } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { bringIntoView } from "../../shared/taps.js";
import { genreName, t } from "../../shared/text.js";
import { songRow } from "./song-row.js";

/** @import { Facet, SongGroup as Group } from "../../types.d.ts" */

/** @type {[Facet | "title", string][]} */
const VIEWS = [
  ["title", t("browse-songs")],
  ["artist", t("browse-artists")],
  ["album", t("browse-albums")],
  ["genre", t("browse-genres")],
  ["decade", t("browse-decades")],
];

/** @param {Group} group */
function nameOf({ facet, name }) {
  if (facet === "decade") return t("songs-decade", { year: name });
  return facet === "genre" ? genreName(name) : name;
}

/**
 * @param {object} place
 * @param {() => number | null} place.list Null for all the player's own lists.
 * @param {() => boolean} place.canChange
 * @param {() => unknown} place.onChange
 */
export function browser({ list, canChange, onChange }) {
  /** @type {Group[]} The groups that have been opened, each within the one before. */
  let within = [];
  const onlyLatest = latestOnly();
  const filter = textInput({ id: "filter", placeholder: t("browse-placeholder") });
  const views = chips("by", t("browse-show"), VIEWS, () => show(0));
  const opened = h("div", { class: "line" });
  const entries = h("ul", { id: "titles", class: "items" });
  const showMore = button(t("browse-more"), () => show(entries.querySelectorAll("li:not([data-removed])").length));
  const element = h(
    "div",
    { class: "stack" },
    labelled(t("browse-search"), filter),
    views.element,
    opened,
    entries,
    showMore,
  );
  const toggle = button("", toggleTitles, { id: "show-titles", "data-key": "titles" });

  /** @param {Group[]} groups */
  function narrowTo(groups) {
    within = groups;
    views.choose("title");
    const chip = (/** @type {Group} */ group) =>
      button([foreign(nameOf(group)), icon("wrong")], () => narrowTo(within.filter((other) => other !== group)), {
        "aria-label": t("browse-remove-filter", { name: nameOf(group) }),
      });
    fill(opened, within.map(chip));
    return show(0);
  }

  /** @param {[Group, number]} counting */
  function groupRow([group, songs]) {
    const facts = h(
      "small",
      {},
      group.artist && foreign(group.artist),
      group.artist && " · ",
      t("song-count", { count: songs }),
    );
    const face = [h("span", { class: "song" }, foreign(nameOf(group)), " ", facts), icon("next")];
    const open = () => narrowTo([...within.filter(({ facet }) => facet !== group.facet), group]);
    return h(
      "li",
      {},
      button(face, open, { class: "quiet offer grow", "data-key": `${group.facet} ${group.name} ${group.artist}` }),
    );
  }

  /**
   * @param {number} skip
   * @returns {Promise<{rows: HTMLElement[], more: boolean}>}
   */
  async function page(skip) {
    const [by, shelf] = [views.chosen() ?? "title", { list: list(), containing: filter.value, within, skip }];
    if (by !== "title") {
      const { groups, more } = await call("list_groups", { ...shelf, by });
      return { rows: groups.map(groupRow), more };
    }
    const { entries, more } = await call("list_titles", shelf);
    return { rows: entries.map((entry) => songRow(entry, canChange() ? { list: list(), onChange } : null)), more };
  }

  /**
   * @param {number} skip
   * @returns {Promise<void>}
   */
  function show(skip) {
    return onlyLatest(page(skip), ({ rows, more }) => {
      if (skip === 0) fill(entries, [rows.length === 0 && h("li", { class: "note" }, t("browse-nothing"))]);
      entries.append(...rows);
      showMore.hidden = !more;
    });
  }

  function hide() {
    element.hidden = true;
    toggle.textContent = t("browse-open");
    filter.value = "";
    // This also drops any titles that are still on their way.
    onlyLatest(Promise.resolve(), () => {});
    fill(entries, []);
  }

  async function toggleTitles() {
    if (!element.hidden) return hide();
    await narrowTo([]);
    element.hidden = false;
    toggle.textContent = t("browse-hide");
    bringIntoView(entries.firstElementChild ?? entries);
  }

  filter.addEventListener("input", () => show(0));
  hide();
  return { toggle, element, hide, redraw: () => element.hidden || show(0) };
}
