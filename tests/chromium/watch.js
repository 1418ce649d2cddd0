// Runs before the page's own scripts, at every load.

// What MainActivity.kt adds.
window.HunchAndroid = { setPlaying() {} };

window.faults = [];
window.addEventListener("error", (event) => window.faults.push(event.message));
window.addEventListener("securitypolicyviolation", (event) => window.faults.push(event.violatedDirective));
window.addEventListener(
  "unhandledrejection",
  ({ reason }) => (reason instanceof Error || typeof reason === "string") && window.faults.push(reason.stack ?? reason),
);
