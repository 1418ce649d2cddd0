// Gets a screenshot from the player: picked from their files, or pasted.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";

/** @import { Failure, GameSource } from "../../types.d.ts" */

/** One byte over Rust's limit, which is enough for Rust to refuse a file as too large. */
const MOST_BYTES = 30_000_001;

/**
 * @param {Blob} file
 * @returns {Promise<GameSource>}
 */
function sourceOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // The result is a data address, which has the bytes after a comma.
    reader.onload = () => resolve({ kind: "picture", base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(/** @type {Failure} */ ({ kind: "file", message: t("screenshot-not-opened") }));
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });
}

/**
 * @param {HTMLElement} root Pictures that are pasted anywhere are taken while this is on screen.
 * @param {(source: Promise<GameSource>) => unknown} use
 */
export function pictureInput(root, use) {
  const element = h("input", {
    type: "file",
    class: "picture-file",
    accept: "image/png,image/jpeg,image/webp",
    hidden: true,
  });
  element.addEventListener("change", () => {
    if (element.files?.[0]) use(sourceOf(element.files[0]));
    // Picking the same file again must count as a change.
    element.value = "";
  });
  document.addEventListener("paste", async (event) => {
    const data = event.clipboardData;
    if (!root.isConnected || !data || document.querySelector("dialog[open]")) return;
    if (data.files.length > 0) event.preventDefault();
    // WebKitGTK leaves pictures out of the paste event, so read the clipboard if the event is empty.
    const file = data.files[0] ?? (data.getData("text/plain") === "" && (await clipboardPicture()));
    if (file) use(sourceOf(file));
  });
  return { element, pick: () => element.click() };
}

async function clipboardPicture() {
  const items = await (navigator.clipboard?.read?.().catch(() => []) ?? []);
  return items.find((item) => item.types.includes("image/png"))?.getType("image/png");
}
