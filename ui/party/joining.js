// The QR code, the address and the code that guests join with.

import { h } from "../shared/dom.js";
import { svg } from "../shared/icons.js";
import { parts, t } from "../shared/text.js";

/** @import { Joining } from "../types.d.ts" */

/** Scanners need this many blank squares around the code. */
const MARGIN = 4;

/** @param {Joining} joining */
export function joiningCard({ squares, address, code }) {
  const words = parts("party-how-to-join", {
    address: h("p", { class: "address" }, address),
    code: h("p", { class: "code" }, code),
  });
  return [qrCode(squares), h("div", {}, ...words)];
}

/** @param {Joining} joining */
export const joiningLine = ({ address, code }) => parts("party-join-at", { address, code: h("b", {}, code) });

/** @param {string[]} rows */
function qrCode(rows) {
  const dark = rows.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * MARGIN;
  const frame = {
    class: "qr",
    viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`,
    role: "img",
    "aria-label": t("party-qr-code"),
  };
  return svg("svg", frame, svg("path", { d: dark.join("") }));
}
