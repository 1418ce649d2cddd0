// A table's first rows as Hunch understands them, with a choice of the column above each.

import { call } from "../../ipc.js";
import { button, checkbox, fill, foreign, h, labelled, select } from "../../shared/dom.js";
import { t } from "../../shared/text.js";

/** @import { ImportedTable, NameOrder, TableLayout } from "../../types.d.ts" */

const SONGS_SHOWN = 3;
const NO_COLUMN = "none";
/** @type {[NameOrder, string][]} */
const ORDERS = [
  ["artistFirst", t("columns-artist-first")],
  ["titleFirst", t("columns-title-first")],
];

/**
 * @param {number} id The import's.
 * @param {ImportedTable} table
 * @param {object} how
 * @param {boolean} how.isAsking Nothing has been added yet. Otherwise the button shows only after a change.
 * @param {boolean} how.isOneOfSeveral
 * @param {(error: unknown) => unknown} how.fail
 */
export function tableForm(id, { source, name, preview }, { isAsking, isOneOfSeveral, fail }) {
  const { sheet, rows, halves, isHeaderKnown } = preview;
  /** @type {TableLayout} */
  let layout = preview.layout;
  const columns = rows[0]
    .map((_, at) => at)
    .filter((at) => rows.some((row) => row[at] !== "") || at === layout.title || at === layout.artist);
  /** @type {[string, string][]} */
  const options = columns.map((at) => [String(at), ""]);
  const title = select(options, (value) => choose("title", Number(value)));
  const orders = Object.keys(halves).length > 0 ? ORDERS : [];
  const artist = select([...options, ...orders, [NO_COLUMN, t("columns-none")]], (value) => {
    layout = { ...layout, order: orders.find(([order]) => order === value)?.[0] ?? null };
    choose("artist", value === NO_COLUMN || layout.order ? null : Number(value));
  });
  const header = checkbox(t("columns-has-header"), (hasHeader) => draw({ ...layout, hasHeader }));
  const body = h("tbody");
  const apply = () => call("choose_columns", { id, source, sheet, layout }).catch(fail);
  const confirm = button(isAsking ? t("columns-add") : t("columns-use"), apply, {
    class: "primary use-columns",
    "data-key": `columns ${id} ${source} ${sheet}`,
  });
  [title.dataset.key, artist.dataset.key] = ["title", "artist"].map((role) => `${role} ${id} ${source} ${sheet}`);

  /**
   * Choosing the other one's column swaps the two.
   * @param {"title" | "artist"} role
   * @param {number | null} column
   */
  function choose(role, column) {
    const other = role === "title" ? "artist" : "title";
    const swapped = layout[other] === column && (role === "title" || layout.artist !== null);
    draw({ ...layout, [role]: column, ...(swapped && { [other]: layout[role] }) });
  }

  /** @param {string[]} row */
  function titleAndArtist(row) {
    const cell = row[layout.title];
    const both = layout.artist === null && layout.order && Object.hasOwn(halves, cell) && halves[cell];
    if (!both) return [cell, row[layout.artist ?? -1] ?? ""];
    return layout.order === "titleFirst" ? both : [both[1], both[0]];
  }

  /** @param {TableLayout} chosen */
  function draw(chosen) {
    layout = chosen;
    for (const [place, at] of columns.entries()) {
      const name = (layout.hasHeader && rows[0][at]) || t("columns-numbered", { number: at + 1 });
      title.options[place].text = artist.options[place].text = name;
    }
    [title.value, artist.value] = [String(layout.title), String(layout.artist ?? layout.order ?? NO_COLUMN)];
    header.input.checked = layout.hasHeader;
    const songs = rows.slice(Number(layout.hasHeader)).slice(0, SONGS_SHOWN);
    fill(
      body,
      songs.map((row) => h("tr", {}, ...titleAndArtist(row).map((name) => h("td", {}, foreign(name))))),
    );
    confirm.hidden = !isAsking && JSON.stringify(layout) === JSON.stringify(preview.layout);
  }

  draw(layout);
  const heads = [labelled(t("columns-title"), title), labelled(t("columns-artist"), artist)].map((field) =>
    h("th", { scope: "col" }, field),
  );
  return h(
    "div",
    { class: "stack table-form" },
    isOneOfSeveral && h("small", {}, foreign([name, sheet].filter(Boolean).join(" · "))),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
    !isHeaderKnown && header.element,
    confirm,
  );
}
