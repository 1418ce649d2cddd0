// The QR code, the address and the code that guests join with, and what to check if they cannot.

import { fill, h, labelled, more } from "../shared/dom.js";
import { svg } from "../shared/icons.js";
import { remark } from "../shared/verdict.js";

/** @import { Invitation, PartyScreen } from "../types.d.ts" */
/** @import { Give } from "./screen.js" */

/** Scanners need this many blank squares around the code. */
const MARGIN = 4;
/** If nobody has joined by then, the advice opens by itself. */
const PATIENCE_MS = 30_000;
const CHECKS = [
  "The phones must be on the same Wi-Fi as this device. A guest network often keeps devices apart.",
  "If this device asked about its firewall, allow Hunch. On Windows, the Wi-Fi must be set to Private.",
  "Turn off any VPN, here and on the phones.",
  "If nothing helps, turn on one phone's hotspot, and put every device on that.",
];

/** @param {Give} give */
export function invitation(give) {
  /** @type {Invitation | null} */
  let shown = null;
  let timer = 0;
  const card = h("div", { class: "invitation-card" });
  const network = h("select", {});
  network.addEventListener("change", () => give({ kind: "invite", value: network.value }));
  const checks = h("ul", { class: "checks" }, ...CHECKS.map((check) => h("li", {}, check)));
  const help = more("Nobody can connect?", labelled("Network", network), checks);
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
    const words = h(
      "div",
      {},
      h("p", {}, "Scan it, or go to"),
      h("p", { class: "address" }, room.address),
      h("p", {}, "and type the code"),
      h("p", { class: "code" }, room.code),
      room.isLoopback && remark("Phones cannot reach this address. Join a Wi-Fi network first.", "warning"),
    );
    fill(card, [qrCode(room.squares), words]);
    fill(
      network,
      room.adapters.map(({ name, address }) => h("option", { value: address }, `${name}: ${address}`)),
    );
    network.selectedIndex = room.adapter;
  }

  return { element, draw };
}

/** @param {string[]} rows */
function qrCode(rows) {
  const dark = rows.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * MARGIN;
  const frame = { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": "QR code" };
  return svg("svg", frame, svg("path", { d: dark.join("") }));
}
