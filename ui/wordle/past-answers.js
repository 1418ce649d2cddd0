// How old the list of past answers is, and the ways to bring it up to date: in Stats, and as an offer on Solve.

import { call, explain, onUpdate } from "../ipc.js";
import { button, checkbox, h, newestOnly } from "../shared/dom.js";
import { dateName, t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { changeSettings } from "./settings.js";

/** @import { PastAnswersView } from "../types.d.ts" */

/** A longer time is given in months. */
const MOST_DAYS = 59;

/** @param {number} days */
const inMonths = (days) => Math.round(days / 30.4);

/**
 * @param {string} date
 * @param {number} missing In days.
 */
function ageText(date, missing) {
  if (missing === 0) return t("past-answers-known", { date });
  if (missing <= MOST_DAYS) return t("past-answers-days-behind", { date, count: missing });
  return t("past-answers-months-behind", { date, count: inMonths(missing) });
}

/** @param {number} missing In days. */
function lackText(missing) {
  if (missing <= MOST_DAYS) return t("past-answers-lacks-days", { count: missing });
  return t("past-answers-lacks-months", { count: inMonths(missing) });
}

/**
 * An update's progress and its outcome, with the button that starts it or tries again.
 * @param {(view: PastAnswersView, hasJustEnded: boolean) => void} onDraw
 */
function updater(onDraw) {
  const status = verdict();
  const progress = h("progress", { hidden: true, "aria-label": t("past-answers-progress") });
  const start = button("", () => call("update_answers", {}).then(draw), {
    class: "update-answers",
    "data-key": "update answers",
  });
  const stop = button(t("past-answers-stop"), () => call("stop_update", {}), { hidden: true });
  let wasRunning = false;

  /** @type {(view: PastAnswersView) => void} */
  const draw = newestOnly((latest) => {
    const { missing, update } = latest;
    const isRunning = update.kind === "running";
    stop.hidden = progress.hidden = !isRunning;
    start.hidden = missing === 0 || isRunning;
    start.textContent = {
      failed: t("try-again"),
      stopped: t("past-answers-carry-on"),
      idle: t("past-answers-update"),
      running: "",
    }[update.kind];
    if (isRunning) {
      [progress.max, progress.value] = [update.total, update.done];
      status.describe(t("past-answers-fetched", { done: update.done, total: update.total }), "info", true);
    } else if (missing === 0) status.describe(t("past-answers-current"), "right", !wasRunning);
    else if (update.kind === "failed")
      status.describe(`${t("past-answers-failed")} ${explain(update.failure)}`, "wrong", !wasRunning);
    else status.describe(update.kind === "stopped" ? t("past-answers-stopped") : "");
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
    age.textContent = ageText(dateName(through), missing);
    automatic.input.checked = keepsCurrent === true;
  });
  const automatic = checkbox(t("past-answers-keep-current"), (value) => update.keepCurrent(value));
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
  const yes = button(t("past-answers-accept"), () => update.keepCurrent(true), { id: "fetch-answers" });
  const no = button(t("past-answers-decline"), () => update.keepCurrent(false), { id: "no-answers", class: "quiet" });
  const question = h("div", { class: "stack" }, text, h("div", { class: "line" }, yes, no));
  const element = h("section", {
    id: "answers-offer",
    class: "card past-answers",
    "aria-label": t("past-answers-heading"),
    hidden: true,
  });
  const update = updater(({ missing, isStale, keepsCurrent, update: { kind } }, hasJustEnded) => {
    text.textContent = `${lackText(missing)} ${t("past-answers-offer")}`;
    question.hidden = keepsCurrent !== null;
    update.element.hidden = keepsCurrent === null;
    // A visible card stays after the update, to show its outcome.
    const isWatched = !element.hidden && element.isConnected && keepsCurrent === true;
    // Stop is the way to put the card away. Stats can carry the update on.
    const isPutAway = keepsCurrent === true && kind === "stopped";
    element.hidden = keepsCurrent === false || isPutAway || !(isStale || isWatched);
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
