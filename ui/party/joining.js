// The QR code, the address and the code that guests join with.

import { h } from "../shared/dom.js";
import { svg } from "../shared/icons.js";

/** Scanners need this many blank squares around the code. */
const MARGIN = 4;

/** @param {import("../types.d.ts").Joining} joining */
export function joiningCard({ squares, address, code }) {
  const words = h(
    "div",
    {},
    h("p", {}, "Scan it, or go to"),
    h("p", { class: "address" }, address),
    h("p", {}, "and type the code"),
    h("p", { class: "code" }, code),
  );
  return [qrCode(squares), words];
}

/** @param {string[]} rows */
function qrCode(rows) {
  const dark = rows.flatMap((row, y) => [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * MARGIN;
  const frame = { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": "QR code" };
  return svg("svg", frame, svg("path", { d: dark.join("") }));
}
