// The clip's waveform, with its controls on either side.

import { fill, h, iconButton } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { followSound } from "../sound.js";
import { ring } from "./ring.js";

/** @import { ClipView, Sound } from "../../types.d.ts" */

/**
 * @param {(intent: {kind: "hold" | "resume" | "replay"}) => unknown} act
 * @param {HTMLElement} cover Takes the waveform's place when the answer is up.
 */
export function player(act, cover) {
  /** @type {Sound} */
  let sound = { status: "stopped", at: 0, until: 0 };
  let soundSince = 0;
  let isRevealed = false;
  const waveform = ring();
  const toggle = () => {
    if (sound.status === "playing" || sound.status === "noDevice") return act({ kind: "hold" });
    // While the answer is up, "resume" would continue the countdown, so Play replays the clip instead.
    return act({ kind: sound.status === "paused" && !isRevealed ? "resume" : "replay" });
  };
  const [playPause, replay] = [
    iconButton("play", t("song-sound-play"), toggle),
    iconButton("replay", t("song-sound-replay"), () => act({ kind: "replay" })),
  ];
  const warning = verdict("no-device");
  [playPause.id, replay.id] = ["pause", "replay"];
  // Its label switches between Play and Pause, so it needs a fixed key to count as one control.
  playPause.dataset.key = "pause";

  /** The page is told only when the sound starts or stops, and animates what lies between. */
  function drawSound() {
    const isPlaying = sound.status === "playing";
    const at = Math.min(sound.until, sound.at + (isPlaying ? (performance.now() - soundSince) / 1000 : 0));
    waveform.moveTo(at, isPlaying);
    const pauses = isPlaying || sound.status === "noDevice";
    const label = pauses ? t("song-sound-pause") : t("song-sound-play");
    if (playPause.title !== label) fill(playPause, [icon(pauses ? "pause" : "play")]);
    playPause.setAttribute("aria-label", label);
    playPause.title = label;
    warning.element.hidden = sound.status !== "noDevice" || isRevealed;
    warning.describe(warning.element.hidden ? "" : t("songs-no-device"), "warning");
  }

  followSound(playPause, {
    onChange(latest) {
      [sound, soundSince] = [latest, performance.now()];
      drawSound();
    },
    hold: () => act({ kind: "hold" }),
  });
  drawSound();

  return {
    element: h(
      "div",
      { class: "player" },
      playPause,
      h("div", { class: "middle" }, waveform.element, warning.element, cover),
      replay,
    ),
    /**
     * @param {ClipView | null} clip
     * @param {boolean} revealed Whether the answer is up.
     * @param {boolean} [mustStaySilent]
     */
    update(clip, revealed, mustStaySilent = false) {
      isRevealed = revealed;
      playPause.disabled = replay.disabled = clip === null || mustStaySilent;
      waveform.draw(clip, revealed);
      drawSound();
    },
  };
}
