// Wordle's settings. One of them, the tiles' colours, applies to every screen.

import { call, callFirst } from "../ipc.js";

/** @import { WordleChange, WordleSettings } from "../types.d.ts" */

/** @param {WordleSettings} settings */
function colourTiles(settings) {
  document.documentElement.classList.toggle("high-contrast", settings.highContrast);
  return settings;
}

export function loadSettings() {
  return call("wordle_settings", {}).then(colourTiles);
}

/** @param {WordleChange} change */
export function changeSettings(change) {
  return callFirst("change_wordle_settings", { change }).then(colourTiles);
}
