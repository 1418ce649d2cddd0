// Stands in for Tauri's globals in an ordinary browser, and carries the page's calls to lib.rs.

{
  const events = new EventSource("/events");
  const connected = new Promise((resolve) => events.addEventListener("open", resolve));

  /**
   * @param {string} name
   * @param {(data: any) => unknown} handler
   */
  const on = (name, handler) => events.addEventListener(name, ({ data }) => handler(JSON.parse(data)));

  /**
   * @param {string} path
   * @param {unknown} body
   */
  const post = (path, body) =>
    fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

  on("alert", (text) => alert(text));
  on("prompt", ({ title, suggestion }) => post("/answer", prompt(title, suggestion)));

  /** @type {import("../../../../ui/ipc.js").Tauri} */
  const tauri = {
    core: {
      async invoke(command, args) {
        const reply = await post(`/invoke/${command}`, args);
        if (!reply.ok) throw await reply.json();
        return reply.json();
      },
    },
    event: {
      listen(name, handler) {
        on(name, (payload) => handler({ payload }));
        return connected;
      },
    },
  };
  Object.assign(window, { __TAURI__: tauri });
}
