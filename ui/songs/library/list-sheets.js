// The sheet for managing a list: renaming, exporting, putting songs back and deleting.

import { call } from "../../ipc.js";
import { button, h } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { nameForm } from "./name-form.js";
import { songRow } from "./song-row.js";
import { deleteList, refreshScreen } from "./undo.js";

/** @import { SongList } from "../../types.d.ts" */

/** @param {SongList} list */
export function openListSheet({ id, name, isStarter }) {
  const screen = location.hash;
  const status = verdict("manage-status");
  const rename = (/** @type {string} */ name) =>
    call("rename_list", { list: id, name }).then(panel.close).then(refreshScreen);
  const exportList = () =>
    call("export_list", { list: id }).then(() => status.answer(t("list-sheet-saved"), "right"), status.fail);

  async function showRemoved() {
    const removed = await call("removed_songs", { list: id });
    if (removed.length === 0) return status.answer(t("list-sheet-none-removed"));
    panel.close();
    const rows = removed.map(({ entry, copies }) => songRow(entry, { list: id, onChange: refreshScreen }, copies));
    if (location.hash === screen)
      sheet("removed", t("list-sheet-removed"), h("ul", { class: "items" }, ...rows)).open();
  }

  async function remove() {
    await deleteList(id, name);
    if (location.hash === screen) location.replace("#/library");
  }

  const panel = sheet(
    "manage",
    t("list-sheet-heading"),
    !isStarter && nameForm(name, t("list-sheet-rename"), rename),
    button(t("list-sheet-export"), exportList, { id: "export" }),
    !isStarter && button(t("list-sheet-removed"), showRemoved, { id: "show-removed" }),
    status.element,
    !isStarter && button(t("list-sheet-delete"), remove, { id: "delete", class: "destructive" }),
  );
  panel.open();
}
