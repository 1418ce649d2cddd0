// Settings that belong to no one screen, backups, and the room that Hunch's data takes.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, checkbox, fill, h } from "../shared/dom.js";
import { megabytes } from "../shared/format.js";
import { t } from "../shared/text.js";
import { withdrawOffersToUndo } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { changeSettings, loadSettings } from "../wordle/settings.js";
import { languageChoice } from "./language.js";
import { songSettings } from "./song-settings.js";

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const dialog = checkbox(t("settings-result-dialog"), (value) => changeSettings({ kind: "resultDialog", value }));
  const contrast = checkbox(t("settings-contrast"), (value) => changeSettings({ kind: "highContrast", value }));
  const misplaced = checkbox(t("settings-misplaced"), (value) => changeSettings({ kind: "misplaced", value }));
  const status = verdict("backup-status");
  const folder = h("p", { class: "note" });
  const copies = songCopies();
  const songs = songSettings();
  const language = languageChoice();
  dialog.input.id = "result-dialog";
  contrast.input.id = "high-contrast";

  async function refresh() {
    const parts = [copies, songs, language].map((part) => part.refresh());
    const [settings, about] = await Promise.all([loadSettings(), call("about", {}), ...parts]);
    dialog.input.checked = settings.resultDialog;
    misplaced.input.checked = settings.misplaced;
    contrast.input.checked = settings.highContrast;
    folder.textContent = t("settings-folder", { folder: about.dataDir });
  }

  const backUp = () => call("back_up", {}).then(() => status.answer(t("settings-backed-up"), "right"), status.fail);
  const restore = () =>
    askingFirst((consent) => call("restore", { consent })).then(async (kept) => {
      // The offers to undo refer to data that the backup has replaced.
      withdrawOffersToUndo();
      await refresh();
      status.answer(t("settings-restored", { file: kept }), "right");
    }, status.fail);

  fill(root, [
    h("h1", { class: "unseen" }, t("settings-heading")),
    h(
      "div",
      { class: "stack wide-gaps" },
      language.element,
      h(
        "section",
        { class: "stack" },
        h("h2", {}, "Wordle"),
        h("div", {}, dialog.element, misplaced.element, contrast.element),
      ),
      songs.element,
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("settings-data")),
      h("p", {}, t("settings-data-note")),
      h(
        "div",
        { class: "line" },
        button(t("settings-back-up"), backUp, { id: "back-up" }),
        button(t("settings-restore"), restore, { id: "restore" }),
      ),
      status.element,
      folder,
    ),
    copies.element,
  ]);
  return {
    async enter(detail) {
      await refresh();
      if (detail === "songs") songs.element.scrollIntoView({ block: "nearest" });
    },
    refresh,
  };
}

/** On a phone, Hunch copies the song files that the player picks. This shows the space that the copies take. */
function songCopies() {
  const space = h("p");
  const status = verdict();
  const free = button("", deleteUnlisted, { id: "delete-copies", "data-key": "delete copies" });
  const element = h(
    "section",
    { id: "copies", class: "stack", hidden: true },
    h("h2", {}, t("settings-copies")),
    space,
    free,
    status.element,
  );

  /** @param {import("../types.d.ts").CopiesView} copies */
  function draw({ all, unlisted }) {
    element.hidden = all.files === 0;
    space.textContent = t("settings-copies-space", { count: all.files, size: megabytes(all.bytes) });
    free.hidden = unlisted.files === 0;
    free.textContent = t("settings-copies-delete", { count: unlisted.files, size: megabytes(unlisted.bytes) });
  }

  function deleteUnlisted() {
    return askingFirst((consent) => call("delete_unlisted_copies", { consent })).then((copies) => {
      draw(copies);
      status.answer(t("settings-copies-deleted"), "right");
    }, status.fail);
  }

  return { element, refresh: () => call("song_copies", {}).then(draw) };
}
