// The list of keyboard shortcuts.

import { fill, h } from "../shared/dom.js";

const COMMAND = navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl";

/** @type {Record<string, [string, string][]>} */
const SHORTCUTS = {
  Anywhere: [
    [`${COMMAND} 1`, "Wordle"],
    [`${COMMAND} 2`, "Songs"],
    [`${COMMAND} ,`, "Settings"],
    ["F1", "This page"],
  ],
  "Find words": [
    ["Arrows", "Move between boxes, or through the words"],
    ["Enter", "Find the words"],
  ],
  "Solve and Review": [
    ["1 to 5", "Change that tile's colour in the last row"],
    ["0", "Say that the row solved its board"],
    ["Up, Down", "Choose the board to colour, of several"],
    ["Enter", "Say that the colours are right"],
    ["Backspace", "Erase, back into the last row"],
    [`${COMMAND} Z`, "Undo"],
    [`${COMMAND} V`, "Paste a shared result"],
  ],
  "Song games": [
    ["Esc", "Pause or carry on, also in the countdown"],
    [`${COMMAND} Enter`, "Replay, or skip the countdown"],
    ["1 to 8", "Pick a choice, or buzz"],
    ["Y, N", "Mark a spoken answer right or wrong, at a party"],
    ["F11, or on a Mac Control+Command+F", "Show a party on the full screen, which Esc leaves"],
    ["pass, exit", "Type these to give up a song, or to leave"],
  ],
};

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const sections = Object.entries(SHORTCUTS).map(([where, keys]) => {
    const rows = keys.flatMap(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
    return h("section", { class: "stack" }, h("h2", {}, where), h("dl", { class: "keys" }, ...rows));
  });
  fill(root, [h("h1", { class: "unseen" }, "Keyboard shortcuts"), ...sections]);
  return {};
}
