// The player's music servers, as a source of songs.

import { call } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, foreign, h } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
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
    const message = t("servers-sheet-new-address");
    const move = () => signIn({ address, user, message }, id).then(() => mention(t("servers-sheet-moved")));
    const signOut = () => askingFirst((consent) => call("sign_out", { account: id, consent })).then(panel.close);
    const keeping = isRemembered ? t("servers-sheet-remembered") : t("servers-sheet-not-remembered");
    return h(
      "li",
      { class: "card stack" },
      h("span", { class: "song" }, foreign(t("servers-sheet-account", { user, address })), h("small", {}, keeping)),
      button(
        t("servers-sheet-add-songs"),
        closeAnd(() => addFrom(id)),
        { "data-key": `add from ${id}`, class: "primary" },
      ),
      h(
        "div",
        { class: "line spread" },
        button(t("servers-sheet-move"), closeAnd(move), { "data-key": `move ${id}` }),
        button(t("servers-sheet-sign-out"), signOut, { "data-key": `sign out of ${id}`, class: "destructive" }),
      ),
    );
  }

  const panel = sheet(
    "servers",
    t("servers-sheet-heading"),
    h("ul", { class: "stack" }, ...accounts.map(row)),
    button(t("servers-sheet-another"), closeAnd(addServer), { id: "add-server" }),
  );
  panel.open();
}
