// How many of a list's songs will play, and the button that finds out.

import { call, explain, onUpdate } from "../../ipc.js";
import { button, fillIfTextChanged, h, latestOnly } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { settingsLink } from "../settings-link.js";

/** @import { ListReadiness, ReadyCounts } from "../../types.d.ts" */

// Whatever shows a list's readiness is marked with that list, and draws itself again at this event.
onUpdate("lookup", (list) => {
  for (const shown of document.querySelectorAll(`[data-readiness="${list}"]`)) shown.dispatchEvent(new Event("lookup"));
});

/**
 * Such as "42 ready, 18 not found". Empty if there is nothing to tell.
 * @param {ReadyCounts} counts
 */
export function readinessText({ ready, untried, explicit, missing }) {
  if (explicit + missing === 0 && (untried === 0 || ready === 0)) return "";
  const others = [
    missing > 0 && t("readiness-missing", { count: missing }),
    explicit > 0 && t("readiness-explicit", { count: explicit }),
    untried > 0 && t("readiness-untried", { count: untried }),
  ];
  return [t("readiness-ready", { count: ready }), ...others].filter(Boolean).join(", ");
}

/**
 * Keeps an element in step with a list's readiness, and gives the function that draws it.
 * @param {HTMLElement} element
 * @param {number} list
 * @param {(readiness: ListReadiness) => void} draw
 */
export function followReadiness(element, list, draw) {
  const onlyLatest = latestOnly();
  const refresh = () => onlyLatest(call("list_readiness", { list }), draw);
  element.dataset.readiness = String(list);
  element.addEventListener("lookup", refresh);
  return refresh;
}

/**
 * @param {number} list
 * @param {() => unknown} [onFinished] Called when a lookup has ended.
 */
export function readinessPanel(list, onFinished) {
  let wasLooking = false;
  let hasLooked = false;
  const status = verdict();
  const trouble = verdict();
  const toSettings = settingsLink();
  const bar = h("progress", { "aria-label": t("readiness-progress") });
  const look = button("", () => call(wasLooking ? "stop_lookup" : "look_up_list", { list }), {
    class: "look-up",
    "data-key": `look up ${list}`,
  });
  const element = h(
    "div",
    { class: "stack readiness", hidden: true },
    h("div", { class: "line spread" }, status.element, look),
    bar,
    trouble.element,
    toSettings,
  );

  /** @param {ListReadiness} readiness */
  function draw({ counts, canLookUp, isLooking, failure }) {
    const { ready, untried, explicit, missing } = counts;
    hasLooked ||= isLooking;
    const plain = untried > 0 ? t("readiness-not-yet") : hasLooked ? t("readiness-all-ready", { count: ready }) : "";
    const text = readinessText(counts) || (isLooking ? t("readiness-looking") : plain);
    status.describe(text, isLooking || untried > 0 ? "info" : missing > 0 ? "warning" : "right", isLooking);
    trouble.describe(failure ? explain(failure) : "", "wrong");
    trouble.element.hidden = !failure;
    toSettings.hidden = failure?.kind !== "setting" && (explicit === 0 || isLooking);
    const label = isLooking ? t("readiness-stop") : untried > 0 ? t("readiness-look") : t("readiness-look-again");
    fillIfTextChanged(look, [label]);
    look.hidden = !canLookUp && !isLooking;
    [bar.hidden, bar.max, bar.value] = [!isLooking, ready + untried + explicit + missing, ready + explicit + missing];
    element.hidden = text === "";
    if (wasLooking && !isLooking) onFinished?.();
    wasLooking = isLooking;
  }

  return { element, refresh: followReadiness(element, list, draw) };
}
