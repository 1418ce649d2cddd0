// How guests join, and what to check if they cannot.

import { fill, h, labelled, more } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { remark } from "../shared/verdict.js";
import { joiningCard } from "./joining.js";

/** @import { Invitation, PartyScreen } from "../types.d.ts" */
/** @import { SendOrder } from "./screen.js" */

/** If nobody has joined by then, the advice opens by itself. */
const PATIENCE_MS = 30_000;
const CHECKS = [t("party-check-wifi"), t("party-check-firewall"), t("party-check-vpn"), t("party-check-hotspot")];

/** @param {SendOrder} sendOrder */
export function invitation(sendOrder) {
  /** @type {Invitation | null} */
  let shown = null;
  let timer = 0;
  const card = h("div", { class: "invitation-card" });
  const network = h("select", {});
  network.addEventListener("change", () => sendOrder({ kind: "invite", value: network.value }));
  const checks = h("ul", { class: "checks" }, ...CHECKS.map((check) => h("li", {}, check)));
  const help = more(t("party-cannot-connect"), labelled(t("party-network"), network), checks);
  const element = h("div", { class: "invitation" }, card, help);

  /** @param {PartyScreen} screen */
  function draw({ invitation: room, party }) {
    const isEmpty = party.members.every(({ role, isAway }) => role !== "guest" || isAway);
    if (!room || !isEmpty) clearTimeout(timer);
    element.hidden = room === null;
    const isSame = JSON.stringify(room) === JSON.stringify(shown);
    shown = room;
    if (!room || isSame) return;

    clearTimeout(timer);
    if (isEmpty) timer = setTimeout(() => (help.open = true), PATIENCE_MS);
    const isCutOff = room.isLoopback && remark(t("party-out-of-reach"), "warning");
    fill(card, [...joiningCard(room), isCutOff]);
    fill(
      network,
      room.adapters.map(({ name, address }) => h("option", { value: address }, `${name}: ${address}`)),
    );
    network.selectedIndex = room.adapter;
  }

  return { element, draw };
}
