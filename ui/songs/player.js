// The clip's waveform, with its progress and the sound's controls.

import { call, callFirst, onUpdate } from "../ipc.js";
import { fill, h, iconButton } from "../shared/dom.js";
import { icon, svg } from "../shared/icons.js";
import { verdict } from "../shared/verdict.js";

/** @import { ClipView, Intent, Sound } from "../types.d.ts" */

/**
 * What MainActivity.kt offers, on Android only.
 * @type {{setPlaying(playing: boolean): void} | undefined}
 */
const android = /** @type {any} */ (window).HunchAndroid;

const BARS = 64;
/** Out of 100. Silence still shows as a row of dots. */
const LOWEST_BAR = 6;

/** @param {(intent: Intent) => unknown} act */
export function player(act) {
  /** @type {Sound} */
  let sound = { status: "stopped", at: 0, until: 0 };
  let soundSince = 0;
  let seconds = 0;
  let drawn = "";
  let isRevealed = false;
  const [whole, heard] = ["whole", "heard"].map((name) =>
    svg("svg", { class: name, viewBox: `0 0 ${BARS} 100`, preserveAspectRatio: "none", "aria-hidden": "true" }),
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
  const volume = h("input", {
    type: "range",
    id: "volume",
    min: 0,
    max: 100,
    step: 5,
    "aria-label": "Volume",
    "data-repeats": true,
  });
  const warning = verdict("no-device");
  [playPause.id, replay.id] = ["pause", "replay"];
  volume.addEventListener("input", () =>
    callFirst("change_song_settings", { change: { kind: "volume", value: Number(volume.value) } }),
  );
  // The first control of the pair is named for what it will do, and is the same control throughout.
  playPause.dataset.key = "pause";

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
    warning.describe(warning.element.hidden ? "" : "No sound device. Connect one to listen.", "warning");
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
    loadVolume: () => call("song_settings", {}).then((settings) => (volume.value = String(settings.volume))),
    /**
     * @param {ClipView | null} clip
     * @param {boolean} revealed Whether the answer is up.
     */
    update(clip, revealed) {
      isRevealed = revealed;
      playPause.disabled = replay.disabled = clip === null;
      const heights = (clip?.waveform ?? Array(BARS).fill(0)).map((height) => Math.max(LOWEST_BAR, height));
      const path = heights.map((height, at) => `M${at + 0.5} ${50 - height / 2}v${height}`).join("");
      if (path === drawn) return;
      drawn = path;
      seconds = clip?.seconds ?? 0;
      for (const layer of [whole, heard]) layer.replaceChildren(svg("path", { d: path }));
      drawSound();
    },
  };
}
