// The fixed place where a screen speaks to the player, as icon, words and colour.
//
// It says two kinds of thing. A description is of how things stand, and may change at any time. An
// answer is to something that the player did. It covers the description, is brought into view, and
// lasts until their next move.

import { explain } from "../ipc.js";
import { animate, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { bringIntoView, onAction } from "./taps.js";
import { post, say } from "./tray.js";

/** @typedef {"right" | "wrong" | "warning" | "info"} Tone */
/** @typedef {{text: string, tone: Tone}} Line */

/** @type {Set<() => void>} For each answer on show, the way to take it back. */
const answersShown = new Set();

export function withdrawAnswers() {
  for (const withdraw of answersShown) withdraw();
  answersShown.clear();
}

onAction(withdrawAnswers);

/** @param {string} [id] */
export function verdict(id) {
  const element = h("p", { class: "verdict", id });
  /** @type {Line} */
  let description = { text: "", tone: "info" };
  /** @type {Line | undefined} */
  let answerShown;

  /** Says whether anything changed. */
  function draw() {
    const { text, tone } = answerShown ?? description;
    if (element.textContent === text && element.dataset.tone === tone) return false;
    element.dataset.tone = tone;
    fill(element, text ? [icon(tone), h("span", {}, text)] : []);
    return true;
  }

  function withdrawAnswer() {
    answerShown = undefined;
    draw();
  }

  /**
   * @param {string} text Empty clears it.
   * @param {Tone} [tone]
   * @param {boolean} [quietly] For text that changes too often to be read out.
   */
  function describe(text, tone = "info", quietly = false) {
    description = { text, tone };
    if (draw() && text && !quietly) say(text);
  }

  /**
   * An answer that comes after the player has left this place goes to the tray instead.
   * @param {string} text Nothing happens if it is empty.
   * @param {Tone} [tone]
   */
  function answer(text, tone = "info") {
    if (!text) return;
    if (!element.isConnected || element.closest("[hidden], details:not([open])")) return post({ key: text, text });
    answerShown = { text, tone };
    answersShown.add(withdrawAnswer);
    draw();
    say(text);
    bringIntoView(element);
    // Without the fade, a repeat of the previous answer would look as if nothing had happened.
    animate(element, "fade");
  }

  return {
    element,
    describe,
    answer,
    withdrawAnswer,
    fail: (/** @type {unknown} */ error) => answer(explain(error), "wrong"),
  };
}

/**
 * A line that looks like a verdict, and never changes.
 * @param {string} text
 * @param {Tone} tone
 */
export function remark(text, tone) {
  return h("p", { class: "verdict", "data-tone": tone }, icon(tone), h("span", {}, text));
}
