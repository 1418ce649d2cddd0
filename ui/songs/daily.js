// The result of the day's song.

import { copy } from "../shared/clipboard.js";
import { button, h } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @type {Record<string, string>} The result's emoji, which the system may have no font for. */
const SQUARES = { "🟩": "right", "🟥": "missed", "⬜": "unused", "💡": "hint" };

/** @param {string} sign */
function drawn(sign) {
  return sign in SQUARES ? h("span", { class: "square", "data-try": SQUARES[sign] }, sign) : sign;
}

/** @param {import("../types.d.ts").DailyResult} result */
export function dailyCard({ streak, share }) {
  return h(
    "div",
    { id: "daily", class: "card stack" },
    h("p", {}, h("b", {}, t("song-daily-streak", { count: streak })), " ", t("song-daily-tomorrow")),
    h("pre", { class: "share" }, ...[...share].map(drawn)),
    button(t("song-daily-copy"), () => copy(share)),
  );
}
