// A table's first rows as Hunch understands them, with a choice of the column above each.

import { call } from "../../ipc.js";
import { button, checkbox, fill, foreign, h, labelled, select } from "../../shared/dom.js";

/** @import { ImportedTable, TableLayout } from "../../types.d.ts" */

const SONGS_SHOWN = 3;
const NO_COLUMN = "none";

/**
 * @param {number} id The import's.
 * @param {ImportedTable} table
 * @param {object} how
 * @param {boolean} how.isAsking Nothing has been added yet. Otherwise the button shows only after a change.
 * @param {boolean} how.isOneOfSeveral
 * @param {(error: unknown) => unknown} how.fail
 */
export function tableForm(id, { source, name, preview }, { isAsking, isOneOfSeveral, fail }) {
  const { sheet, rows, isHeaderKnown } = preview;
  /** @type {TableLayout} */
  let layout = preview.layout;
  const columns = rows[0]
    .map((_, at) => at)
    .filter((at) => rows.some((row) => row[at] !== "") || at === layout.title || at === layout.artist);
  /** @type {[string, string][]} */
  const options = columns.map((at) => [String(at), ""]);
  const title = select(options, (value) => choose("title", Number(value)));
  const artist = select([...options, [NO_COLUMN, "None"]], (value) =>
    choose("artist", value === NO_COLUMN ? null : Number(value)),
  );
  const header = checkbox("The first row names the columns", (hasHeader) => draw({ ...layout, hasHeader }));
  const body = h("tbody");
  const apply = () => call("choose_columns", { id, source, sheet, layout }).catch(fail);
  const confirm = button(isAsking ? "Add these songs" : "Use these columns", apply, {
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

  /** @param {TableLayout} chosen */
  function draw(chosen) {
    layout = chosen;
    for (const [place, at] of columns.entries()) {
      const name = (layout.hasHeader && rows[0][at]) || `Column ${at + 1}`;
      title.options[place].text = artist.options[place].text = name;
    }
    [title.value, artist.value] = [String(layout.title), String(layout.artist ?? NO_COLUMN)];
    header.input.checked = layout.hasHeader;
    const cell = (/** @type {string[]} */ row, /** @type {number | null} */ at) =>
      h("td", {}, foreign(row[at ?? -1] ?? ""));
    const songs = rows.slice(Number(layout.hasHeader)).slice(0, SONGS_SHOWN);
    fill(
      body,
      songs.map((row) => h("tr", {}, cell(row, layout.title), cell(row, layout.artist))),
    );
    confirm.hidden = !isAsking && JSON.stringify(layout) === JSON.stringify(preview.layout);
  }

  draw(layout);
  const heads = [labelled("Title", title), labelled("Artist", artist)].map((field) => h("th", { scope: "col" }, field));
  return h(
    "div",
    { class: "stack table-form" },
    isOneOfSeveral && h("small", {}, foreign([name, sheet].filter(Boolean).join(" · "))),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
    !isHeaderKnown && header.element,
    confirm,
  );
}
