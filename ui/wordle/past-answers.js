// How old the list of past answers is, and the button that brings it up to date.

import { call, onUpdate } from "../ipc.js";
import { button, h } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { verdict } from "../shared/verdict.js";

/** @param {() => unknown} [onChange] */
export function pastAnswers(onChange) {
  const [age, status] = [h("p", { class: "age" }), verdict()];
  const progress = h("progress", { hidden: true, "aria-label": "Answers fetched" });
  const start = button("Update from the NYT", update, { "data-key": "update" });
  const stop = button("Stop", () => call("stop_update", {}), { hidden: true, "data-key": "update" });

  async function refresh() {
    const { through, missing } = await call("past_answers", {});
    age.textContent = `Past answers are known up to ${through}${missing > 0 ? `, which is ${counted(missing, "day")} behind` : ""}.`;
    start.hidden = missing === 0 || !stop.hidden;
  }

  async function update() {
    [start.hidden, stop.hidden, progress.hidden] = [true, false, false];
    status.show("");
    await call("update_answers", {}).then(
      () => status.show("Past answers are up to date.", "right"),
      (error) => (error?.kind === "cancelled" ? status.show("Stopped. Update again to carry on.") : status.fail(error)),
    );
    [stop.hidden, progress.hidden] = [true, true];
    await refresh();
    onChange?.();
  }

  onUpdate("history", ([done, total]) => {
    [progress.value, progress.max] = [done, total];
    if (!stop.hidden) status.show(`Fetched ${done} of ${total}…`, "info", true);
  });
  return { element: h("div", { class: "stack past-answers" }, age, progress, start, stop, status.element), refresh };
}
