// A panel of choices that opens over the screen.

import { h, iconButton } from "./dom.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

/**
 * Escape, Back and a tap outside it all close it.
 * @param {string} id
 * @param {string} title
 * @param {...Child} children
 */
export function sheet(id, title, ...children) {
  const close = () => dialog.close();
  const name = h("h2", { id: `${id}-title` }, title);
  const heading = h("div", { class: "line spread tight" }, name, iconButton("wrong", t("close"), close));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { id, class: "sheet", "aria-labelledby": `${id}-title` },
    h("div", { class: "stack" }, heading, ...children),
  );
  // The content fills the dialog, so a click whose target is the dialog itself is on the backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    dialog.remove();
  });
  return {
    close,
    /** @param {string} text */
    setTitle: (text) => name.replaceChildren(text),
    /** @param {() => unknown} [onClose] */
    open(onClose) {
      if (dialog.open) return;
      dialog.addEventListener("close", () => onClose?.(), { once: true });
      document.body.append(dialog);
      dialog.showModal();
      addEventListener("hashchange", close);
    },
  };
}
