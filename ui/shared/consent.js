// Asks before something is lost. Rust decides when that is, and words the question.

import { asFailure } from "../ipc.js";
import { button, h } from "./dom.js";

/** @import { Consent, Failure } from "../types.d.ts" */

/** Enter is ignored for this long after the question opens. */
const READING_MS = 500;

/**
 * Makes a call. If it needs the player's consent, asks, and makes it again.
 * @template Result
 * @param {(consent: Consent) => Promise<Result>} request
 * @returns {Promise<Result>} Rejects as cancelled if the player says no.
 */
export async function askingFirst(request) {
  const screen = location.hash;
  try {
    return await request("notAsked");
  } catch (error) {
    const failure = asFailure(error);
    if (failure.kind !== "needsConsent") throw error;
    if (location.hash === screen && (await ask(failure))) return request("given");
    throw /** @type {Failure} */ ({ kind: "cancelled" });
  }
}

/**
 * Escape and Back both mean no.
 * @param {{question: string, yes: string, no: string}} wording
 * @returns {Promise<boolean>}
 */
function ask({ question, yes, no }) {
  const decline = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": "asking-first" },
    h("p", { id: "asking-first" }, question),
    h(
      "div",
      { class: "line spread" },
      button(no, decline, { id: "no", "data-key": "no", autofocus: true }),
      button(yes, () => dialog.close("yes"), { id: "yes", "data-key": "yes", class: "primary" }),
    ),
  );
  // A word's last letter can open this question, and the Enter that players add by habit must not answer it.
  const openedAt = performance.now();
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.timeStamp - openedAt < READING_MS) event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("hashchange", decline);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", decline);
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
