// The clip's waveform as a ring of bars, which light up as they are heard, around a record that turns.

import { fill, h } from "../../shared/dom.js";
import { svg } from "../../shared/icons.js";
import { t } from "../../shared/text.js";

/** @import { ClipView } from "../../types.d.ts" */

const BARS = 64;
/** In a drawing that is 200 across: where the bars begin, and the shortest and the longest. */
const [INNER_RADIUS, SHORTEST_BAR, LONGEST_BAR] = [62, 1, 35];
const TURNS_A_SECOND = 0.25;

/** Eighths of the way round a square, clockwise from the top and back to it. */
const WAY_ROUND = ["50% 0", "100% 0", "100% 50%", "100% 100%", "50% 100%", "0 100%", "0 50%", "0 0", "50% 0"];
/** For each of those, the wedge that reaches it. All have as many corners, so that one can grow into the next. */
const WEDGES = WAY_ROUND.map(
  (_, reached) => `polygon(50% 50%, ${WAY_ROUND.map((_, corner) => WAY_ROUND[Math.min(corner, reached)]).join(", ")})`,
);

/** @param {number[]} heights From 0 to 100. */
function outline(heights) {
  const bars = heights.map((height, at) => {
    const angle = (2 * Math.PI * (at + 0.5)) / heights.length;
    const point = (/** @type {number} */ radius) =>
      `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
    return `M${point(INNER_RADIUS)}L${point(INNER_RADIUS + Math.max(SHORTEST_BAR, (LONGEST_BAR * height) / 100))}`;
  });
  return bars.join("");
}

export function ring() {
  let seconds = 0;
  let drawn = "";
  const [whole, heard] = ["whole", "heard"].map((name) =>
    svg("svg", { class: name, viewBox: "-100 -100 200 200", "aria-hidden": "true" }),
  );
  const record = h("div", { class: "record" });
  const hint = h("div", { class: "hinted" });
  // Every clip reuses these two, because WebKit keeps some memory for every animation that a page has made.
  const progress = heard.animate({ clipPath: WEDGES }, { fill: "both" });
  const turning = record.animate({ transform: ["rotate(0turn)", "rotate(1turn)"] }, { fill: "both" });

  return {
    element: h("div", { class: "ring" }, whole, heard, record, hint),

    /**
     * @param {number} at Seconds into the clip.
     * @param {boolean} isPlaying
     */
    moveTo(at, isPlaying) {
      const steps = Math.ceil(10 * seconds) || 1;
      progress.effect?.updateTiming({ duration: 1000 * seconds || 1, easing: `steps(${steps})` });
      turning.effect?.updateTiming({ duration: 1000 / TURNS_A_SECOND, iterations: seconds * TURNS_A_SECOND });
      for (const animation of [progress, turning]) {
        if (isPlaying) animation.play();
        else animation.pause();
        animation.currentTime = 1000 * at;
      }
    },

    /**
     * @param {ClipView | null} clip
     * @param {boolean} isRevealed
     */
    draw(clip, isRevealed) {
      const blurred = !isRevealed && clip?.cover;
      fill(hint, [blurred && h("img", { id: "cover-hint", src: blurred, alt: t("song-hints-blurred-cover") })]);
      seconds = clip?.seconds ?? 0;
      const path = outline(clip?.waveform ?? Array(BARS).fill(0));
      if (path === drawn) return;
      drawn = path;
      for (const layer of [whole, heard]) layer.replaceChildren(svg("path", { d: path }));
    },
  };
}
