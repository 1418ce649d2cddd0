// The button and the sheet that correct the year of the song whose answer is up.

import { button, form, h, labelled, textInput } from "../shared/dom.js";
import { sheet } from "../shared/sheet.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";

/** @import { Answer } from "../types.d.ts" */

/**
 * @param {(typed: string) => Promise<unknown>} correct
 * @param {() => unknown} [onOpen] Keeps the answer up meanwhile.
 */
export function yearCorrection(correct, onOpen) {
  /** @type {Answer | undefined} */
  let shown;
  const year = textInput({ id: "right-year", inputmode: "numeric", maxlength: 4, autofocus: true });
  const status = verdict("year-status");
  const save = () => correct(year.value).then(panel.close, status.fail);
  const fields = [
    labelled(t("timeline-first-released"), year),
    status.element,
    h("button", { id: "save", class: "primary" }, t("timeline-mark-again")),
  ];
  const panel = sheet("year-sheet", t("timeline-correct-year"), form(save, { class: "stack" }, ...fields));
  const element = button(t("timeline-wrong-year"), open, { id: "wrong-year" });

  async function open() {
    await onOpen?.();
    if (!shown) return;
    year.value = String(shown.year);
    status.withdrawAnswer();
    status.describe(t("timeline-year-remembered"), "info", true);
    panel.open();
    year.select();
  }

  /** @param {Answer | undefined} answer */
  function draw(answer) {
    shown = answer;
    element.hidden = !answer;
    if (!answer) panel.close();
  }

  return { element, draw };
}
