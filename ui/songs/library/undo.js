// Deleting a list and removing a song, with an offer to undo that follows the player to any screen.

import { call } from "../../ipc.js";
import { mention, post, withdraw } from "../../shared/tray.js";

/** Whichever screen is up by now may be showing what has changed. */
const refreshScreen = () => dispatchEvent(new Event("stale"));

/**
 * @param {number} list
 * @param {string} name
 */
export async function deleteList(list, name) {
  await call("delete_list", { list });
  post({ key: "undo", text: `Deleted “${name}”.`, offer: ["Undo", () => bringBack(list)] });
}

/** @param {number} list */
export async function bringBack(list) {
  const name = await call("bring_back_list", { list });
  withdraw("undo");
  mention(`“${name}” is back.`);
  refreshScreen();
}

/**
 * @param {number} song
 * @param {string} title
 */
export async function removeSong(song, title) {
  await call("remove_song", { song, removed: true });
  const undo = async () => {
    await call("remove_song", { song, removed: false });
    mention(`“${title}” is back.`);
    refreshScreen();
  };
  post({ key: "undo", text: `Removed “${title}”.`, offer: ["Undo", undo] });
}
