// Deleting a list and dropping a part of one, each with its own offer to undo that follows the player to any screen.

import { call } from "../../ipc.js";
import { t } from "../../shared/text.js";
import { mention, post, withdraw } from "../../shared/tray.js";

/** @import { ListPart } from "../../types.d.ts" */

/** Redraws the current screen, which may not be the one where the change began. */
export const refreshScreen = () => dispatchEvent(new Event("stale"));

/**
 * @param {number} list
 * @param {string} name
 */
export async function deleteList(list, name) {
  await call("delete_list", { list });
  post({ key: `undo list ${list}`, text: t("shelf-was-deleted", { name }), offer: [t("undo"), () => bringBack(list)] });
}

/** @param {number} list */
export async function bringBack(list) {
  const name = await call("bring_back_list", { list });
  withdraw(`undo list ${list}`);
  mention(t("shelf-is-back", { name }));
  refreshScreen();
}

/**
 * @param {number} list
 * @param {ListPart} part
 */
export async function dropPart(list, { key, name }) {
  const setDropped = (/** @type {boolean} */ dropped) =>
    call("drop_part", { list, part: key, dropped }).then(refreshScreen);
  await setDropped(true);
  post({
    key: `undo part ${list} ${key}`,
    text: t("list-page-dropped", { name }),
    offer: [t("undo"), () => setDropped(false)],
  });
}
