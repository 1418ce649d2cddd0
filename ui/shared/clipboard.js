// Copies text to the clipboard, and tells the player whether that worked.

import { t } from "./text.js";
import { mention } from "./tray.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Some web views grant the clipboard only to a copy command.
    const put = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put, { once: true });
    if (!document.execCommand("copy")) return mention(t("tray-not-copied"));
  }
  mention(t("tray-copied"));
}
