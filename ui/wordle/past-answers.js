// How old the list of past answers is, and the button that brings it up to date.

import { call, explain, onUpdate } from "../ipc.js";
import { animate, button, h, newestOnly } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { bringIntoView } from "../shared/taps.js";
import { verdict } from "../shared/verdict.js";

/** @import { PastAnswersView } from "../types.d.ts" */

/** @param {() => unknown} [onFinished] Called when an update ends while this is on screen. */
export function pastAnswers(onFinished) {
  const age = h("p", { class: "age" });
  const status = verdict();
  const progress = h("progress", { hidden: true, "aria-label": "Answers fetched" });
  const start = button("Update from the NYT", startUpdate);
  const stop = button("Stop", () => call("stop_update", {}), { hidden: true });
  const element = h("div", { class: "stack past-answers" }, age, start, stop, progress, status.element);

  /** @type {(view: PastAnswersView) => void} */
  const draw = newestOnly(({ through, missing, update }) => {
    const hasFinished = !stop.hidden && update.kind !== "running";
    const behind = missing > 0 ? `, which is ${counted(missing, "day")} behind` : "";
    age.textContent = `Past answers are known up to ${through}${behind}.`;
    stop.hidden = progress.hidden = update.kind !== "running";
    start.hidden = missing === 0 || update.kind === "running";
    if (update.kind === "running") {
      progress.max = update.total;
      progress.value = update.done;
      status.describe(`Fetched ${update.done} of ${update.total}…`, "info", true);
    } else if (missing === 0) status.describe("Past answers are up to date.", "right", !hasFinished);
    else if (update.kind === "failed") status.describe(explain(update.failure), "wrong");
    else status.describe(update.kind === "stopped" ? "Stopped. Update again to carry on." : "");
    if (!hasFinished || !element.isConnected) return;
    if (update.kind === "failed") showStatus();
    onFinished?.();
  });

  async function startUpdate() {
    draw(await call("update_answers", {}));
    showStatus();
  }

  function showStatus() {
    bringIntoView(status.element);
    animate(status.element, "fade");
  }

  onUpdate("pastAnswers", draw);
  return { element, refresh: () => call("past_answers", {}).then(draw) };
}
