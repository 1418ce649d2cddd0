// Times each tap, from the finger's lift to the next frame, as the browser itself counts it.

{
  /** The browser reports no tap that is quicker. */
  const LEAST_MS = 16;
  const taps = [];
  const note = ({ timeStamp, isTrusted, target }) => {
    const screen = document.documentElement.dataset.screen ?? location.pathname;
    const control = target.closest("button, a, summary, label") ?? target;
    const name = control.id || control.ariaLabel || control.textContent.slice(0, 30);
    if (isTrusted) taps.push({ at: timeStamp, screen, name, milliseconds: LEAST_MS });
  };
  addEventListener("click", note, { capture: true });

  new PerformanceObserver((entries) => {
    for (const { name, startTime, duration } of entries.getEntries()) {
      const tap = name === "click" && taps.find(({ at }) => Math.abs(at - startTime) < 1);
      if (tap) tap.milliseconds = duration;
    }
  }).observe({ type: "event", durationThreshold: LEAST_MS });

  // They are kept through a reload, which the app and some tests do.
  const earlier = JSON.parse(sessionStorage.taps ?? "[]");
  window.tapTimes = () => [...earlier, ...taps.map((tap) => `${tap.screen} ${tap.milliseconds} ${tap.name}`)];
  addEventListener("pagehide", () => sessionStorage.setItem("taps", JSON.stringify(window.tapTimes())));
}
