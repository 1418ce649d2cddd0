// Stands in for Tauri's globals, and carries the page's calls to the test's server.

window.__TAURI__ = {
  core: {
    async invoke(command, args) {
      const reply = await fetch(`/invoke/${command}`, { method: "POST", body: JSON.stringify(args) });
      if (!reply.ok) throw await reply.json();
      return reply.json();
    },
  },
  event: {
    async listen(_name, handler) {
      const poll = async (seen) => {
        const updates = await (await fetch(`/updates/${seen}`)).json();
        for (const payload of updates) handler({ payload });
        poll(seen + updates.length);
      };
      poll(0);
    },
  },
};

// What MainActivity.kt adds.
window.HunchAndroid = { setPlaying() {} };

window.faults = [];
window.addEventListener("error", (event) => window.faults.push(event.message));
window.addEventListener("securitypolicyviolation", (event) => window.faults.push(event.violatedDirective));
window.addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof Error && window.faults.push(reason.stack),
);
