// The list of keyboard shortcuts.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";

const COMMAND = /Mac/.test(navigator.userAgent) ? t("shortcuts-key-cmd") : t("shortcuts-key-ctrl");

/** @type {[string, [string, string][]][]} Where they work, and each one's keys and use. */
const SHORTCUTS = [
  [
    t("shortcuts-anywhere"),
    [
      [`${COMMAND} 1`, "Wordle"],
      [`${COMMAND} 2`, t("nav-songs")],
      [`${COMMAND} ,`, t("nav-settings")],
      ["F1", t("shortcuts-this-page")],
    ],
  ],
  [
    t("shortcuts-find"),
    [
      [t("shortcuts-key-arrows"), t("shortcuts-move")],
      [t("shortcuts-key-enter"), t("shortcuts-submit")],
    ],
  ],
  [
    t("shortcuts-board"),
    [
      [t("shortcuts-key-tiles"), t("shortcuts-colour")],
      ["0", t("shortcuts-solved")],
      [t("shortcuts-key-up-down"), t("shortcuts-choose-board")],
      [t("shortcuts-key-enter"), t("shortcuts-confirm")],
      [t("shortcuts-key-backspace"), t("shortcuts-erase")],
      [`${COMMAND} Z`, t("undo")],
      [`${COMMAND} V`, t("shortcuts-paste")],
    ],
  ],
  [
    t("shortcuts-songs"),
    [
      [t("shortcuts-key-escape"), t("shortcuts-pause")],
      [`${COMMAND} ${t("shortcuts-key-enter")}`, t("shortcuts-replay")],
      [t("shortcuts-key-choices"), t("shortcuts-pick")],
      ["Y, N", t("shortcuts-mark")],
      [t("shortcuts-key-full-screen"), t("shortcuts-full-screen")],
      [t("shortcuts-key-typed"), t("shortcuts-typed")],
    ],
  ],
];

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const sections = SHORTCUTS.map(([where, keys]) => {
    const rows = keys.flatMap(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
    return h("section", { class: "stack" }, h("h2", {}, where), h("dl", { class: "keys" }, ...rows));
  });
  fill(root, [h("h1", { class: "unseen" }, t("shortcuts-heading")), ...sections]);
  return {};
}
