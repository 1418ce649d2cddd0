// The fixed place where a screen answers the player, as icon, words and colour.

import { explain } from "../ipc.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./toast.js";

/** @typedef {"right" | "wrong" | "warning" | "info"} Tone */

/** @param {string} [id] */
export function verdict(id) {
  const element = h("p", { class: "verdict", id });

  /**
   * @param {string} text Empty clears it.
   * @param {Tone} [tone]
   * @param {boolean} [quietly] For text that changes too often to be read out.
   */
  function show(text, tone = "info", quietly = false) {
    if (element.textContent === text && element.dataset.tone === tone) return;
    element.dataset.tone = tone;
    fill(element, text ? [icon(tone), h("span", {}, text)] : []);
    if (text && !quietly) say(text);
  }

  return { element, show, fail: (/** @type {unknown} */ error) => show(explain(error), "wrong") };
}
