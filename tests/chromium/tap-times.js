// Times each tap, from the finger's lift to the next frame, as the browser itself counts it.

{
  /** The browser reports no tap that is quicker. */
  const LEAST_MS = 16;
  const taps = [];
  const note = ({ timeStamp, isTrusted }) => {
    const screen = document.documentElement.dataset.screen ?? location.pathname;
    if (isTrusted) taps.push({ at: timeStamp, screen, milliseconds: LEAST_MS });
  };
  addEventListener("click", note, { capture: true });

  new PerformanceObserver((entries) => {
    for (const { name, startTime, duration } of entries.getEntries()) {
      const tap = name === "click" && taps.find(({ at }) => Math.abs(at - startTime) < 1);
      if (tap) tap.milliseconds = duration;
    }
  }).observe({ type: "event", durationThreshold: LEAST_MS });

  window.tapTimes = () => taps.map(({ screen, milliseconds }) => `${screen} ${milliseconds}`);
}
