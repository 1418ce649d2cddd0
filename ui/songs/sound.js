// Follows the sound that Rust plays, for any screen that has a control for it.

import { onUpdate } from "../ipc.js";

/** @import { Sound } from "../types.d.ts" */

/**
 * What MainActivity.kt offers, on Android only.
 * @type {{setPlaying(playing: boolean): void} | undefined}
 */
const android = /** @type {any} */ (window).HunchAndroid;

/**
 * @param {HTMLElement} control While this is on screen, the game is held when another app takes the sound.
 * @param {{onChange(sound: Sound): unknown, hold(): unknown}} actions
 */
export function followSound(control, { onChange, hold }) {
  let isPlaying = false;
  onUpdate("sound", (sound) => {
    isPlaying = sound.status === "playing";
    android?.setPlaying(isPlaying);
    onChange(sound);
  });
  window.addEventListener("audiofocuslost", () => isPlaying && control.isConnected && hold());
}
