// Messages that belong to no one place on the screen.

import { button, fill, h, iconButton } from "./dom.js";

/**
 * Tells screen readers, through the page's one live region.
 * @param {string} text
 */
export function say(text) {
  document.querySelector("#live")?.replaceChildren(text);
}

/**
 * Shows a message until it is dismissed or the screen changes.
 * @param {string} text Nothing happens if it is empty.
 * @param {() => unknown} [undo]
 */
export function toast(text, undo) {
  const element = document.getElementById("toast");
  if (!element || !text) return;
  const undoButton =
    undo &&
    button("Undo", () => {
      dismissToast();
      return undo();
    });
  fill(element, [h("p", {}, text), undoButton, iconButton("wrong", "Dismiss", dismissToast)]).hidden = false;
  say(text);
}

export function dismissToast() {
  document.getElementById("toast")?.toggleAttribute("hidden", true);
}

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
    if (!document.execCommand("copy")) return toast("It could not be copied. Select the text and copy it by hand.");
  }
  toast("Copied.");
}
