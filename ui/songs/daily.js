// The result of the day's song.

import { button, h } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { copy } from "../shared/tray.js";

/** @param {import("../types.d.ts").DailyResult} result */
export function dailyCard({ streak, share }) {
  return h(
    "div",
    { id: "daily", class: "card stack" },
    h("p", {}, h("b", {}, `Streak: ${counted(streak, "day")}.`), " There is a new song tomorrow."),
    h("pre", { class: "share" }, share),
    button("Copy the result", () => copy(share)),
  );
}
