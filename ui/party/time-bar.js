// The bar that runs down through a round, the wagers or an answer.

import { h } from "../shared/dom.js";

export function timeBar() {
  const left = h("div");
  const running = left.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { fill: "both" });
  running.pause();

  /** @param {import("../types.d.ts").PartyStage} stage */
  function draw(stage) {
    const timer = stage.kind !== "countIn" && "timer" in stage && stage.timer;
    const { wholeMs, leftMs, isRunning } = timer || { wholeMs: 1, leftMs: 1, isRunning: false };
    running.effect?.updateTiming({ duration: wholeMs, easing: `steps(${Math.ceil(wholeMs / 100)})` });
    if (isRunning) running.play();
    else running.pause();
    running.currentTime = wholeMs - leftMs;
  }

  return { element: h("div", { class: "timer" }, left), draw, stop: () => running.pause() };
}
