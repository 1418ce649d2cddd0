// The Review screen: your own game, or a friend's grid.

import { call, onUpdate } from "../ipc.js";
import { checkbox, fill, form, h, labelled, more, newestOnly, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { bringIntoView } from "../shared/taps.js";
import { say } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { report } from "./report.js";
import { tiles } from "./tiles.js";
import { wordList } from "./word-list.js";

/** @import { View } from "../shared/dom.js" */
/** @import { GridRow, ReviewView } from "../types.d.ts" */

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
  const counts = checkbox("Count it as that day's game in my stats");
  counts.input.checked = true;
  const empty = h("p", { class: "empty" }, "See what each move cost, and how lucky you were.");
  const friend = h("section", { id: "friend", class: "stack", hidden: true });
  const lost = lostBoard((typed) => call("review_board", { answer: typed }).then(present));
  const own = h("div", {}, empty, lost.element, results.element);

  /** @type {(view: ReviewView) => void} */
  const draw = newestOnly((latest) => {
    empty.hidden = latest.stage.kind !== "empty";
    lost.draw(latest.stage);
    results.draw(latest);
  });

  /** @param {HTMLElement | undefined} part What to show beside the form. */
  function showOnly(part) {
    own.hidden = part !== own;
    friend.hidden = part !== friend;
    if (part) bringIntoView(part, part.getBoundingClientRect().top > innerHeight / 2 ? "start" : "nearest");
  }

  /** @param {ReviewView} latest */
  function present(latest) {
    draw(latest);
    showOnly(own);
  }

  /**
   * An earlier result must not pass for the answer to a request that failed.
   * @param {ReturnType<typeof verdict>} place
   */
  const failIn = (place) => (/** @type {unknown} */ error) => {
    showOnly(undefined);
    place.fail(error);
  };

  function review() {
    const game = {
      guesses: guesses.value,
      answer: answer.value,
      date: date.value,
      hard: hard.input.checked,
      classic: classic.input.checked,
      counts: counts.input.checked,
    };
    return call("review_game", { game }).then(present, failIn(status));
  }

  function readGrid() {
    return call("read_grid", { text: grid.value, answer: gridAnswer.value }).then((rows) => {
      fill(friend, [h("h2", {}, "What they could have played"), ...rows.map(gridRow)]);
      showOnly(friend);
      say(rows.map(({ count }, at) => `Row ${at + 1}: ${counted(count, "word")}`).join(". "));
    }, failIn(gridStatus));
  }

  onUpdate("review", draw);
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
    h("div", {}, own, friend),
  ]);

  const refresh = () => call("open_review", {}).then(draw);
  return {
    /** Solve leads to "result", having started the review of its board. */
    enter: (detail) => (detail === "result" ? call("open_review", {}).then(present) : refresh()),
    refresh,
  };
}

/**
 * Asks for the word that a lost board missed.
 * @param {(answer: string) => Promise<unknown>} review
 */
function lostBoard(review) {
  const heading = h("h2");
  const rows = h("div", { class: "side" });
  const answer = textInput({ id: "missed-word", class: "letters" });
  const status = verdict();
  const element = form(
    () => review(answer.value).then(() => (answer.value = ""), status.fail),
    { class: "card stack", hidden: true },
    heading,
    rows,
    h("div", { class: "line" }, labelled("What was the word?", answer), h("button", { class: "primary" }, "Review it")),
    status.element,
  );

  /** @param {ReviewView["stage"]} stage */
  function draw(stage) {
    element.hidden = stage.kind !== "needsAnswer";
    if (stage.kind !== "needsAnswer") return;
    heading.textContent = `Your board of ${stage.date}`;
    fill(
      rows,
      stage.rows.map(({ word, colours }) => tiles(colours, word)),
    );
  }
  return { element, draw };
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
