// Messages that belong to no one place on the screen. The tray has room of its own, and covers nothing.

import { button, h, iconButton } from "./dom.js";
import { bringIntoView, onAction } from "./taps.js";
import { t } from "./text.js";

/**
 * @typedef {object} Message
 * @property {string} key A later message with the same key takes this one's place.
 * @property {string} text
 * @property {[string, () => unknown]} [offer] A button's label, and what it does.
 * @property {() => unknown} [onDismiss]
 */

/** The key of the message that goes at the player's next move. */
const PASSING = "passing";
/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Tells screen readers, through the page's one live region.
 * @param {string} text
 */
export function say(text) {
  document.querySelector("#live")?.replaceChildren(text);
}

/**
 * Shows a message on every screen, until it is dismissed or withdrawn.
 * @param {Message} message
 */
export function post({ key, text, offer, onDismiss }) {
  const closeAnd = (/** @type {(() => unknown) | undefined} */ action) => () => {
    withdraw(key);
    return action?.();
  };
  const element = h(
    "div",
    { class: "message" },
    h("p", {}, text),
    offer && button(offer[0], closeAnd(offer[1]), { "data-key": `${offer[0]} ${text}` }),
    iconButton("wrong", t("tray-dismiss"), closeAnd(onDismiss)),
  );
  withdraw(key);
  shown.set(key, element);
  document.querySelector("#tray")?.prepend(element);
  say(text);
  // The tray has taken room from the page, which may have hidden the field being typed in.
  if (document.activeElement?.matches("#screen :is(input, textarea)")) bringIntoView(document.activeElement);
}

/** @param {string} key */
export function withdraw(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}

/** Withdraws every message whose key begins with "undo". */
export function withdrawOffersToUndo() {
  for (const key of shown.keys()) if (key.startsWith("undo")) withdraw(key);
}

/**
 * Shows the answer to a tap, until the player's next move.
 * @param {string} text Nothing happens if it is empty.
 */
export function mention(text) {
  if (text) post({ key: PASSING, text });
}

export function withdrawMention() {
  withdraw(PASSING);
}

onAction(withdrawMention);
