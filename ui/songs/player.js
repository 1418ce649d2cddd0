// The clip's waveform, with its progress and the sound's controls.

import { onUpdate } from "../ipc.js";
import { fill, h, iconButton } from "../shared/dom.js";
import { icon, svg } from "../shared/icons.js";
import { changeSettings, settings } from "../shared/settings.js";
import { verdict } from "../shared/verdict.js";

/** @import { Intent, Sound } from "../types.d.ts" */

/**
 * What MainActivity.kt offers, on Android only.
 * @type {{setPlaying(playing: boolean): void} | undefined}
 */
const android = /** @type {any} */ (window).HunchAndroid;

/** @param {(intent: Intent) => unknown} act */
export function player(act) {
  /** @type {Sound} */
  let sound = { status: "stopped", at: 0, until: 0 };
  let [soundSince, seconds, drawn, isRevealed] = [0, 0, "", false];
  const [whole, heard] = ["whole", "heard"].map((name) =>
    svg("svg", { class: name, viewBox: "0 0 64 100", preserveAspectRatio: "none", "aria-hidden": "true" }),
  );
  const waveform = h("div", { class: "waveform" }, whole, heard);
  // One for all clips: WebKit keeps some memory for every animation that a page has made.
  const progress = heard.animate({ clipPath: ["inset(0 100% 0 0)", "inset(0 0 0 0)"] }, { fill: "both" });
  const toggle = () => {
    if (sound.status === "playing" || sound.status === "noDevice") return act({ kind: "hold" });
    // Beside an answer, to resume is to go on with the countdown.
    return act({ kind: sound.status === "paused" && !isRevealed ? "resume" : "replay" });
  };
  const [playPause, replay] = [
    iconButton("play", "Play", toggle),
    iconButton("replay", "Replay", () => act({ kind: "replay" })),
  ];
  const volume = h("input", { type: "range", id: "volume", min: 0, max: 100, step: 5, "aria-label": "Volume" });
  const warning = verdict("no-device");
  [playPause.id, replay.id] = ["pause", "replay"];
  volume.addEventListener("input", () => changeSettings((s) => (s.volume = Number(volume.value))));

  /** The page is told only when the sound starts or stops, and animates what lies between. */
  function drawSound() {
    const isPlaying = sound.status === "playing";
    const at = Math.min(sound.until, sound.at + (isPlaying ? (performance.now() - soundSince) / 1000 : 0));
    progress.effect?.updateTiming({ duration: 1000 * seconds || 1, easing: `steps(${Math.ceil(10 * seconds) || 1})` });
    if (isPlaying) progress.play();
    else progress.pause();
    progress.currentTime = 1000 * at;
    const label = isPlaying || sound.status === "noDevice" ? "Pause" : "Play";
    fill(playPause, [icon(label === "Pause" ? "pause" : "play")]).setAttribute("aria-label", label);
    playPause.title = label;
    waveform.hidden = sound.status === "noDevice";
    warning.element.hidden = !waveform.hidden;
    warning.show(warning.element.hidden ? "" : "No sound device. Connect one to listen.", "warning");
  }

  onUpdate("sound", (latest) => {
    [sound, soundSince] = [latest, performance.now()];
    android?.setPlaying(sound.status === "playing");
    drawSound();
  });
  window.addEventListener("audiofocuslost", () => sound.status === "playing" && act({ kind: "hold" }));
  drawSound();

  return {
    element: h("div", { class: "player" }, playPause, waveform, warning.element, replay),
    volume: h("div", { class: "volume" }, icon("volume"), volume),
    /**
     * @param {number[]} bars
     * @param {number} length In seconds.
     * @param {boolean} revealed Whether the answer is up.
     */
    update(bars, length, revealed) {
      isRevealed = revealed;
      if (document.activeElement !== volume) volume.value = String(settings.volume);
      const heights = bars.length > 0 ? bars.map((height) => Math.max(6, height)) : Array(64).fill(6);
      const path = heights.map((height, at) => `M${at + 0.5} ${50 - height / 2}v${height}`).join("");
      if (path === drawn) return;
      [drawn, seconds] = [path, length];
      for (const layer of [whole, heard]) layer.replaceChildren(svg("path", { d: path }));
      drawSound();
    },
  };
}
