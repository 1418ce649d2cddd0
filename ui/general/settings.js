// Settings that belong to no one screen, backups, and the room that Hunch's data takes.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, checkbox, fill, h } from "../shared/dom.js";
import { counted, megabytes } from "../shared/format.js";
import { withdrawOffersToUndo } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { changeSettings, loadSettings } from "../wordle/settings.js";
import { songSettings } from "./song-settings.js";

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const dialog = checkbox("Also list found words in a dialog", (value) =>
    changeSettings({ kind: "resultDialog", value }),
  );
  const contrast = checkbox("Orange and blue tiles", (value) => changeSettings({ kind: "highContrast", value }));
  const misplaced = checkbox("In Find, a yellow letter is not in its own box's place", (value) =>
    changeSettings({ kind: "misplaced", value }),
  );
  const status = verdict("backup-status");
  const folder = h("p", { class: "note" });
  const copies = songCopies();
  const songs = songSettings();
  dialog.input.id = "result-dialog";
  contrast.input.id = "high-contrast";

  async function refresh() {
    const [settings, about] = await Promise.all([loadSettings(), call("about", {}), copies.refresh(), songs.refresh()]);
    dialog.input.checked = settings.resultDialog;
    misplaced.input.checked = settings.misplaced;
    contrast.input.checked = settings.highContrast;
    folder.textContent = `The data and the logs are in ${about.dataDir}`;
  }

  const backUp = () =>
    call("back_up", {}).then(() => status.answer("Everything is saved in that file.", "right"), status.fail);
  const restore = () =>
    askingFirst((consent) => call("restore", { consent })).then(async (kept) => {
      // What could be undone was in the data that has been replaced.
      withdrawOffersToUndo();
      await refresh();
      status.answer(`Restored. To go back to what you had before, restore ${kept}.`, "right");
    }, status.fail);

  fill(root, [
    h("h1", { class: "unseen" }, "Settings"),
    h(
      "div",
      { class: "stack wide-gaps" },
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
      h("h2", {}, "Your data"),
      h(
        "p",
        {},
        "Your lists, games and settings stay on this device. A backup holds them all, but not your music files.",
      ),
      h(
        "div",
        { class: "line" },
        button("Back up to a file", backUp, { id: "back-up" }),
        button("Restore a backup", restore, { id: "restore" }),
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

/** A phone plays picked songs from copies of them. */
function songCopies() {
  const space = h("p");
  const status = verdict();
  const free = button("", deleteUnlisted, { id: "delete-copies", "data-key": "delete copies" });
  const element = h(
    "section",
    { id: "copies", class: "stack", hidden: true },
    h("h2", {}, "Copies of your songs"),
    space,
    free,
    status.element,
  );

  /** @param {import("../types.d.ts").CopiesView} copies */
  function draw({ all, unlisted }) {
    element.hidden = all.files === 0;
    space.textContent = `Hunch plays the songs that you picked from ${counted(all.files, "copy", "copies")}, taking ${megabytes(all.bytes)}.`;
    free.hidden = unlisted.files === 0;
    free.textContent = `Delete ${counted(unlisted.files, "unused copy", "unused copies")} (${megabytes(unlisted.bytes)})`;
  }

  function deleteUnlisted() {
    return askingFirst((consent) => call("delete_unlisted_copies", { consent })).then((copies) => {
      draw(copies);
      status.answer("The copies are deleted.", "right");
    }, status.fail);
  }

  return { element, refresh: () => call("song_copies", {}).then(draw) };
}
