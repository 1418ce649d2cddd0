// Signing in to a music server, for the first time, at a new address, or because its password is not kept or has changed.

import { asFailure, call } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { form, h, labelled, textInput } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";

/** @import { Failure } from "../../types.d.ts" */

/**
 * Resolves to the account's id. Rejects as cancelled if the sheet is closed first.
 * @param {{address: string, user: string, message: string}} [known]
 * @param {string | null} [moved] The account whose server has a new address.
 * @returns {Promise<string>}
 */
export function signIn(known, moved = null) {
  const address = textInput({
    id: "server-address",
    value: known?.address,
    inputmode: "url",
    autofocus: !known || Boolean(moved),
  });
  const user = textInput({ id: "server-user", value: known?.user });
  const password = textInput({ id: "server-password", type: "password", autofocus: Boolean(known) });
  const status = verdict("server-status");
  address.placeholder = "http://nas:4533";
  status.describe(known?.message ?? t("sign-in-kinds"), "info", true);

  return new Promise((resolve, reject) => {
    function submit() {
      const credentials = { address: address.value, user: user.value, password: password.value, moved };
      return askingFirst((consent) => call("sign_in", { credentials, consent })).then((account) => {
        resolve(account);
        panel.close();
      }, status.fail);
    }

    const fields = [
      labelled(t("sign-in-address"), address),
      labelled(t("sign-in-user"), user),
      labelled(t("sign-in-password"), password),
    ];
    const send = h("button", { id: "sign-in", class: "primary" }, t("sign-in-send"));
    const panel = sheet(
      "server",
      t("sign-in-heading"),
      form(submit, { class: "stack" }, ...fields, status.element, send),
    );
    panel.open(() => reject(/** @type {Failure} */ ({ kind: "cancelled" })));
  });
}

/**
 * Makes a call. If it needs a server's password, asks for that, and makes it again.
 * @template Result
 * @param {() => Promise<Result>} request
 * @returns {Promise<Result>}
 */
export async function signingInFirst(request) {
  const screen = location.hash;
  try {
    return await request();
  } catch (error) {
    const failure = asFailure(error);
    if (failure.kind !== "needsPassword" || location.hash !== screen) throw error;
    await signIn(failure);
    return signingInFirst(request);
  }
}
