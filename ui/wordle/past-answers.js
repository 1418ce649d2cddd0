// How old the list of past answers is, and the ways to bring it up to date.

import { call, explain, onUpdate } from "../ipc.js";
import { animate, button, checkbox, h, newestOnly } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { bringIntoView } from "../shared/taps.js";
import { mention, post, withdraw } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { changeSettings } from "./settings.js";

/** @import { PastAnswersView } from "../types.d.ts" */

const OFFER = "past answers";

/** @param {number} days */
const roughly = (days) => (days < 60 ? counted(days, "day") : counted(Math.round(days / 30.4), "month"));

/**
 * @param {object} [options]
 * @param {boolean} [options.onlyWhenStale]
 * @param {() => unknown} [options.onFinished] Called when an update ends while this is on screen.
 */
export function pastAnswers({ onlyWhenStale = false, onFinished } = {}) {
  const age = h("p", { class: "age" });
  const status = verdict();
  const progress = h("progress", { hidden: true, "aria-label": "Answers fetched" });
  const start = button("Update from the NYT", startUpdate);
  const stop = button("Stop", () => call("stop_update", {}), { hidden: true });
  const automatic = checkbox("Keep them up to date. Hunch sends the NYT only the dates of past days.", keepCurrent);
  const parts = [age, start, stop, progress, status.element, automatic.element];
  const element = h("div", { class: "stack past-answers", hidden: true }, ...parts);
  /** @type {PastAnswersView | undefined} */
  let shown;
  /** An update that runs by itself says nothing aloud, and never scrolls the page. */
  let wasAskedFor = false;

  /** @type {(view: PastAnswersView) => void} */
  const draw = newestOnly((latest) => {
    const { through, missing, isStale, keepsCurrent, update } = latest;
    const isRunning = update.kind === "running";
    const hasFinished = shown?.update.kind === "running" && !isRunning;
    shown = latest;
    element.hidden = onlyWhenStale && !isStale && !wasAskedFor;
    age.textContent = `Past answers are known up to ${through}${missing > 0 ? `, which is ${roughly(missing)} behind` : ""}.`;
    automatic.input.checked = keepsCurrent === true;
    stop.hidden = progress.hidden = !isRunning;
    start.hidden = missing === 0 || isRunning;
    if (update.kind === "running") {
      progress.max = update.total;
      progress.value = update.done;
      status.describe(`Fetched ${update.done} of ${update.total}…`, "info", true);
    } else if (missing === 0) status.describe("Past answers are up to date.", "right", !wasAskedFor);
    else if (update.kind === "failed") status.describe(explain(update.failure), "wrong", !wasAskedFor);
    else status.describe(update.kind === "stopped" ? "Stopped. Update again to carry on." : "");
    if (!hasFinished || !element.isConnected) return;
    if (update.kind === "failed" && wasAskedFor) showStatus();
    onFinished?.();
  });

  const refresh = () => call("past_answers", {}).then(draw);

  async function startUpdate() {
    wasAskedFor = true;
    draw(await call("update_answers", {}));
    showStatus();
  }

  function showStatus() {
    bringIntoView(status.element);
    animate(status.element, "fade");
  }

  /** @param {boolean} value */
  function keepCurrent(value) {
    withdraw(OFFER);
    return changeSettings({ kind: "keepsHistory", value }).then(refresh);
  }

  /** Asks until the player has said yes or no. */
  function offerUpdates() {
    if (!shown?.isStale || shown.keepsCurrent !== null || !element.isConnected) return;
    const agree = () => keepCurrent(true).then(() => mention("Updating past answers. You can play meanwhile."));
    post({
      key: OFFER,
      text: `Past answers are ${roughly(shown.missing)} old. Keep them current? Only dates go to the NYT.`,
      offer: ["Yes", agree],
      onDismiss: () => keepCurrent(false),
    });
  }

  onUpdate("pastAnswers", draw);
  return { element, refresh, offerUpdates, withdrawOffer: () => withdraw(OFFER) };
}
