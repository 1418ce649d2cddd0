// The Review screen: your own game, or a friend's grid.

import { call } from "../ipc.js";
import { checkbox, fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { settings } from "../shared/settings.js";
import { say } from "../shared/toast.js";
import { verdict } from "../shared/verdict.js";
import { report } from "./report.js";
import { tiles } from "./tiles.js";
import { wordList } from "./word-list.js";

/** @import { View } from "../shared/dom.js" */
/** @import { GridRow } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  const guesses = textInput({
    id: "guesses",
    class: "letters",
    placeholder: "adieu stork swirl",
    "data-home": "mouse",
  });
  const answer = textInput({ id: "answer", class: "letters" });
  const date = h("input", { type: "date", id: "date", min: "2021-06-19" });
  const [hard, classic] = [checkbox("Hard mode"), checkbox("Count only the original 2,309 answers")];
  const [grid, gridAnswer] = [
    h("textarea", { id: "friend-grid", rows: 5 }),
    textInput({ id: "friend-answer", class: "letters" }),
  ];
  const [status, gridStatus, results] = [verdict("review-status"), verdict(), report()];
  const output = h("div", {}, h("p", { class: "empty" }, "See what each move cost, and how lucky you were."));
  const counts = checkbox("Count it as that day's game in my stats");
  counts.input.checked = true;
  let [fromBoard, wasLost] = [false, false];
  // A board's date and outcome do not carry over to a game that is typed in afterwards.
  guesses.addEventListener("input", () => {
    if (fromBoard) date.value = "";
    [fromBoard, wasLost] = [false, false];
  });

  /** @param {HTMLElement} content */
  const present = (content) =>
    fill(output, [content]).firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });

  function review() {
    if (wasLost && answer.value.trim() === "") {
      answer.focus();
      return status.show("Type the answer, then press Review.");
    }
    status.show("");
    const game = {
      guesses: guesses.value,
      answer: answer.value,
      date: date.value,
      hard: hard.input.checked,
      classic: classic.input.checked,
      counts: counts.input.checked,
    };
    return results.start({ kind: "daily", ...game }).then(() => present(results.element), status.fail);
  }

  function readGrid() {
    gridStatus.show("");
    return call("read_grid", { text: grid.value, answer: gridAnswer.value }).then((rows) => {
      present(
        h(
          "section",
          { id: "friend", class: "stack" },
          h("h2", {}, "What they could have played"),
          ...rows.map(gridRow),
        ),
      );
      say(rows.map(({ count }, at) => `Row ${at + 1}: ${counted(count, "word")}`).join(". "));
    }, gridStatus.fail);
  }

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Review a game"),
      form(
        review,
        { class: "stack" },
        labelled("The words you played, in order", guesses),
        labelled("The answer, if you missed it", answer),
        more(
          "Options",
          labelled("The puzzle's date, if not today", date),
          hard.element,
          classic.element,
          counts.element,
        ),
        h("button", { id: "review", class: "primary" }, "Review"),
        status.element,
      ),
      more(
        "Read a friend's grid",
        form(
          readGrid,
          { class: "stack" },
          labelled("Their shared result", grid),
          labelled("That day's answer", gridAnswer),
          h("button", { id: "read-grid" }, "Show their possible words"),
          gridStatus.element,
        ),
      ),
    ),
    output,
  ]);

  return {
    /** A finished board comes here with its game in the route. */
    enter(detail) {
      const game = new URLSearchParams(detail);
      if (!game.has("guesses")) return undefined;
      [guesses.value, date.value, answer.value] = [game.get("guesses") ?? "", game.get("date") ?? "", ""];
      [hard.input.checked, classic.input.checked] = [settings.hard, settings.answers === "classic"];
      [fromBoard, wasLost] = [true, game.get("won") !== "true"];
      return review();
    },
  };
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
