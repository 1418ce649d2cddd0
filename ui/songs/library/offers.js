// The question of which playlists to add, when a file or a server has several.

import { call } from "../../ipc.js";
import { button, checkbox, h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";

/** @import { Offer } from "../../types.d.ts" */

/**
 * @param {number} id The import's.
 * @param {Offer[]} offers
 * @param {(error: unknown) => unknown} fail
 */
export function offersForm(id, offers, fail) {
  const ticks = offers.map(({ name, size }) =>
    checkbox(size === null ? name : t("import-row-offer", { name, count: size })),
  );
  const chosen = () => offers.filter((_, at) => ticks[at].input.checked).map(({ key }) => key);
  const add = () => call("choose_playlists", { id, chosen: chosen() }).catch(fail);
  return h(
    "div",
    { class: "stack offers" },
    h("div", { class: "offer-list" }, ...ticks.map(({ element }) => element)),
    button(t("import-row-add-ticked"), add, { class: "primary", "data-key": `choose ${id}` }),
  );
}
