// Wordle's settings, and the game that its screens are for.

import { call, callFirst } from "../ipc.js";

/** @import { ChosenGame, Variant, WordleChange } from "../types.d.ts" */

/** @type {ChosenGame} */
let current;

/** @param {ChosenGame} latest */
function adopt(latest) {
  const hasChanged = current !== undefined && current.key !== latest.key;
  current = latest;
  document.documentElement.classList.toggle("high-contrast", latest.settings.highContrast);
  if (hasChanged) dispatchEvent(new Event("gamechange"));
  return latest.settings;
}

/** Call this only once `loadSettings` has finished. */
export function currentGame() {
  return current;
}

export function hasSeveralBoards() {
  return current.boards > 1;
}

/** The letters of the game's alphabet that some typed text stands for. @param {string} text */
export function lettersOf(text) {
  return [...text.normalize()].map((typed) => current.typing[typed] ?? "").join("");
}

/** @param {string} text */
export function capitals(text) {
  return text.toLocaleUpperCase(current.casing);
}

export function loadSettings() {
  return call("wordle_settings", {}).then(adopt);
}

/** @param {WordleChange} change */
export function changeSettings(change) {
  return callFirst("change_wordle_settings", { change }).then(adopt);
}

/** @param {Partial<Variant>} change */
export function chooseVariant(change) {
  return changeSettings({ kind: "variant", value: { ...current.variant, ...change } });
}
