// Reads a friend's shared result: the words that could have made each of its rows.

import { call } from "../ipc.js";
import { fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { bringIntoView } from "../shared/taps.js";
import { say } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { tiles } from "./tiles.js";
import { wordList } from "./word-list.js";

/** @import { GridRow } from "../types.d.ts" */

export function friendsGrid() {
  const grid = h("textarea", { id: "friend-grid", rows: 5 });
  const answer = textInput({ id: "friend-answer", class: "letters" });
  const status = verdict();
  const result = h("div", { id: "friend", class: "stack" });

  async function read() {
    // An earlier result must not pass for the answer to a request that fails.
    fill(result, []);
    const rows = await call("read_grid", { text: grid.value, answer: answer.value });
    bringIntoView(fill(result, [h("h2", {}, "What they could have played"), ...rows.map(gridRow)]));
    say(rows.map(({ count }, at) => `Row ${at + 1}: ${counted(count, "word")}`).join(". "));
  }

  const fields = form(
    () => read().catch(status.fail),
    { class: "stack" },
    labelled("The grid that they shared", grid),
    labelled("That day's answer", answer),
    h("button", { id: "read-grid" }, "Show their possible words"),
    status.element,
  );
  return more("Read a friend's grid", fields, result);
}

/** @param {GridRow} row */
function gridRow({ colours, count, words }) {
  const listed = words.map((word) => ({ word, chance: null, used: null }));
  const some = words.slice(0, 3).join(", ") + (count > 3 ? "…" : "");
  return h(
    "details",
    { class: "guess" },
    h(
      "summary",
      {},
      tiles(colours),
      h("b", {}, counted(count, "word")),
      h("span", { class: "note" }, some || "No word gives this row. Is the answer right?"),
    ),
    count > 0 && wordList("Possible guesses", listed),
    count > words.length && h("p", { class: "note" }, `These are the ${words.length} most familiar.`),
  );
}
