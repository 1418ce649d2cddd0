// The Ban button and the link to the shop, which stand beside a round's answer.

import { button, fillIfTextChanged } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";

/** @import { ClipView } from "../../types.d.ts" */

/** @param {{onBan(): unknown, onShop(): unknown}} actions */
export function songActions({ onBan, onShop }) {
  const shop = button("", onShop, { id: "shop", "data-key": "shop" });
  const ban = button(t("song-ban"), onBan, { id: "ban", class: "destructive" });

  /**
   * @param {ClipView | null} clip
   * @param {string | null} shopName
   */
  function draw(clip, shopName) {
    shop.hidden = !shopName;
    fillIfTextChanged(shop, [icon("outward"), shopName]);
    fillIfTextChanged(ban, [clip?.banned ? t("song-ban-undo") : t("song-ban")]);
    ban.title = clip?.banned ? "" : t("song-ban-about");
  }

  return { shop, ban, draw };
}
