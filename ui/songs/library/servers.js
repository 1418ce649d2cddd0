// The player's music servers, as a source of songs.

import { call } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, fill, foreign, h, more } from "../../shared/dom.js";
import { signIn } from "./sign-in.js";

/** @import { Account } from "../../types.d.ts" */

/**
 * @param {(account: string) => unknown} addFrom
 * @param {() => Promise<unknown>} onChange
 */
export function servers(addFrom, onChange) {
  const list = h("ul", { id: "servers", class: "stack" });
  let drawn = "";

  async function addServer() {
    const account = await signIn();
    await onChange();
    await addFrom(account);
  }

  /** @param {Account} account */
  function row({ id, address, user, isRemembered }) {
    const signOut = () => askingFirst((consent) => call("sign_out", { account: id, consent })).then(onChange);
    const keeping = isRemembered
      ? "The password is in your system's keyring."
      : "There is no keyring, so Hunch asks for the password each time it is started.";
    return h(
      "li",
      { class: "card stack" },
      h("span", { class: "song" }, foreign(`${user} at ${address}`), h("small", {}, keeping)),
      h(
        "div",
        { class: "line spread" },
        button("Add songs", () => addFrom(id), { "data-key": `add from ${id}` }),
        button("Sign out", signOut, { "data-key": `sign out of ${id}`, class: "destructive" }),
      ),
    );
  }

  /** @param {Account[]} accounts */
  function draw(accounts) {
    if (drawn !== JSON.stringify(accounts)) fill(list, accounts.map(row));
    drawn = JSON.stringify(accounts);
  }

  return {
    element: more("Your own server", list, button("Sign in to a server", addServer, { id: "add-server" })),
    draw,
  };
}
