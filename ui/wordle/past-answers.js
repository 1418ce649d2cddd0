// How old the list of past answers is, and the ways to bring it up to date: in Stats, and as an offer on Solve.

import { call, explain, onUpdate } from "../ipc.js";
import { button, checkbox, h, newestOnly } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { verdict } from "../shared/verdict.js";
import { changeSettings } from "./settings.js";

/** @import { PastAnswersView } from "../types.d.ts" */

/** @param {number} days */
const roughly = (days) => (days < 60 ? counted(days, "day") : counted(Math.round(days / 30.4), "month"));

/**
 * An update's progress and its outcome, with the button that starts it or tries again.
 * @param {(view: PastAnswersView, hasJustEnded: boolean) => void} onDraw
 */
function updater(onDraw) {
  const status = verdict();
  const progress = h("progress", { hidden: true, "aria-label": "Answers fetched" });
  const start = button("", () => call("update_answers", {}).then(draw), {
    class: "update-answers",
    "data-key": "update answers",
  });
  const stop = button("Stop", () => call("stop_update", {}), { hidden: true });
  let wasRunning = false;

  /** @type {(view: PastAnswersView) => void} */
  const draw = newestOnly((latest) => {
    const { missing, update } = latest;
    const isRunning = update.kind === "running";
    stop.hidden = progress.hidden = !isRunning;
    start.hidden = missing === 0 || isRunning;
    start.textContent = { failed: "Try again", stopped: "Carry on", idle: "Update from the NYT", running: "" }[
      update.kind
    ];
    if (isRunning) {
      [progress.max, progress.value] = [update.total, update.done];
      status.describe(`Fetched ${update.done} of ${update.total} past answers…`, "info", true);
    } else if (missing === 0) status.describe("Past answers are up to date.", "right", !wasRunning);
    else if (update.kind === "failed")
      status.describe(`Past answers were not updated. ${explain(update.failure)}`, "wrong", !wasRunning);
    else status.describe(update.kind === "stopped" ? "Stopped." : "");
    onDraw(latest, wasRunning && !isRunning);
    wasRunning = isRunning;
  });

  const refresh = () => call("past_answers", {}).then(draw);
  onUpdate("pastAnswers", draw);
  return {
    element: h("div", { class: "stack" }, status.element, progress, start, stop),
    refresh,
    /** @param {boolean} value */
    keepCurrent: (value) => changeSettings({ kind: "keepsHistory", value }).then(refresh),
  };
}

export function pastAnswers() {
  const age = h("p", { class: "age" });
  const update = updater(({ through, missing, keepsCurrent }) => {
    age.textContent = `Past answers are known up to ${through}${missing > 0 ? `, which is ${roughly(missing)} behind` : ""}.`;
    automatic.input.checked = keepsCurrent === true;
  });
  const automatic = checkbox("Keep them up to date", (value) => update.keepCurrent(value));
  return {
    element: h("div", { class: "stack past-answers" }, age, update.element, automatic.element),
    refresh: update.refresh,
  };
}

/**
 * A card that asks once, and then says how the update goes.
 * @param {() => unknown} onFinished Called when an update ends while the card is on screen.
 */
export function pastAnswersOffer(onFinished) {
  const text = h("p");
  const yes = button("Fetch them", () => update.keepCurrent(true), { id: "fetch-answers" });
  const no = button("No thanks", () => update.keepCurrent(false), { id: "no-answers", class: "quiet" });
  const question = h("div", { class: "stack" }, text, h("div", { class: "line" }, yes, no));
  const element = h("section", {
    id: "answers-offer",
    class: "card past-answers",
    "aria-label": "Past answers",
    hidden: true,
  });
  const update = updater(({ missing, isStale, keepsCurrent }, hasJustEnded) => {
    text.textContent = `Advice is better when Hunch knows the past answers, and it lacks ${roughly(missing)} of them. It can keep fetching them from the New York Times. It sends nothing about you.`;
    question.hidden = keepsCurrent !== null;
    update.element.hidden = keepsCurrent === null;
    // A card that is on show stays to give the outcome.
    const isWatched = !element.hidden && element.isConnected && keepsCurrent === true;
    element.hidden = keepsCurrent === false || !(isStale || isWatched);
    if (hasJustEnded && element.isConnected) onFinished();
  });
  element.append(question, update.element);
  return {
    element,
    refresh() {
      element.hidden = true;
      return update.refresh();
    },
  };
}
