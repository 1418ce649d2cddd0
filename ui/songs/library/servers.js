// The player's music servers, as a source of songs.

import { call } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, foreign, h } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { mention } from "../../shared/tray.js";
import { signIn } from "./sign-in.js";

/** @import { Account } from "../../types.d.ts" */

/**
 * With no account yet, this goes straight to signing in.
 * @param {Account[]} accounts
 * @param {(account: string) => unknown} addFrom
 */
export function openServers(accounts, addFrom) {
  const addServer = () => signIn().then(addFrom);
  if (accounts.length === 0) return addServer();
  const closeAnd = (/** @type {() => unknown} */ action) => () => {
    panel.close();
    return action();
  };

  /** @param {Account} account */
  function row({ id, address, user, isRemembered }) {
    const message = "Type the server's new address. Its lists will follow it.";
    const move = () =>
      signIn({ address, user, message }, id).then(() => mention("The server's lists have followed it."));
    const signOut = () => askingFirst((consent) => call("sign_out", { account: id, consent })).then(panel.close);
    const keeping = isRemembered
      ? "The password is in your system's keyring."
      : "There is no keyring, so Hunch asks for the password each time it is started.";
    return h(
      "li",
      { class: "card stack" },
      h("span", { class: "song" }, foreign(`${user} at ${address}`), h("small", {}, keeping)),
      button(
        "Add songs",
        closeAnd(() => addFrom(id)),
        { "data-key": `add from ${id}`, class: "primary" },
      ),
      h(
        "div",
        { class: "line spread" },
        button("Change address", closeAnd(move), { "data-key": `move ${id}` }),
        button("Sign out", signOut, { "data-key": `sign out of ${id}`, class: "destructive" }),
      ),
    );
  }

  const panel = sheet(
    "servers",
    "Your servers",
    h("ul", { class: "stack" }, ...accounts.map(row)),
    button("Sign in to another", closeAnd(addServer), { id: "add-server" }),
  );
  panel.open();
}
