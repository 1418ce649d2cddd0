// Settings that belong to no one screen, and backups.

import { call } from "../ipc.js";
import { button, checkbox, fill, h } from "../shared/dom.js";
import { changeSettings, loadSettings, settings, startUp } from "../shared/settings.js";
import { verdict } from "../shared/verdict.js";

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const dialog = checkbox("Also list found words in a dialog", (on) => changeSettings((s) => (s.resultDialog = on)));
  const contrast = checkbox("Orange and blue tiles", (on) => changeSettings((s) => (s.highContrast = on)));
  const status = verdict("backup-status");
  [dialog.input.id, contrast.input.id] = ["result-dialog", "high-contrast"];

  function show() {
    [dialog.input.checked, contrast.input.checked] = [settings.resultDialog, settings.highContrast];
  }
  const backUp = () =>
    call("back_up", {}).then(() => status.show("Everything is saved in that file.", "right"), status.fail);
  const restore = () =>
    call("restore", {}).then(async (kept) => {
      await loadSettings();
      show();
      status.show(`Restored. What you had before is kept as ${kept}.`, "right");
    }, status.fail);

  fill(root, [
    h("h1", { class: "unseen" }, "Settings"),
    h("section", { class: "stack" }, h("h2", {}, "Wordle"), h("div", {}, dialog.element, contrast.element)),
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
      h("p", { class: "note" }, `The data and the logs are in ${startUp.dataDir}`),
    ),
  ]);
  return { enter: show };
}
