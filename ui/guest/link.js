// A phone's or a television's link to the room. It comes back by itself after a lock, a reload or a dropped
// connection. It uses ordinary requests alone, since some iPhones cannot open a WebSocket.
//
// The guests' page runs over plain HTTP in browsers as old as Safari 15 and Chromium 85, so it uses nothing newer, and
// nothing that needs a secure page.

import { withText } from "../shared/text.js";

/** @import { FromPhone, Hello, ToPhone } from "../types.d.ts" */
/** @typedef {Exclude<ToPhone, {kind: "ping"}>} Shown */

/** The room pings twice a second, so a link that is silent for this long is dead. */
const LONGEST_SILENCE_MS = 3000;
const RETRY_MS = 500;
/** A room that has not answered for this long has most likely been closed. */
const LONGEST_SEARCH_MS = 60_000;
const EVENT_START = "data: ";
const TOKEN_BYTES = 16;

/**
 * A random token that stands for this phone's seat in one room. It is made before joining, so that the
 * phone keeps its seat even if the reply to its join is lost.
 * @param {string} code
 * @param {boolean} isFresh Gives up the seat that the phone had.
 */
function tokenFor(code, isFresh) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const token = (!isFresh && localStorage.getItem(code)) || fresh;
    localStorage.setItem(code, token);
    return token;
  } catch {
    // A browser that stores nothing keeps its seat for as long as the page is open.
    return fresh;
  }
}

/**
 * @param {Hello} hello
 * @param {boolean} wantsNewSeat
 * @param {(shown: Shown) => void} draw
 * @param {(state: "connected" | "searching" | "lost") => void} drawConnection
 */
export function connect(hello, wantsNewSeat, draw, drawConnection) {
  const headers = { "x-token": tokenFor(hello.kind === "guest" ? hello.code : hello.kind, wantsNewSeat) };
  let link = new AbortController();
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  let isOpen = false;
  let [timer, failures] = [0, 0];
  /** How many joins and moves this link has carried. Rust counts them too. */
  let sent = 0;
  /** @type {FromPhone | undefined} The last message sent, kept for resending until the room acknowledges it. */
  let unconfirmed;
  /** @type {number | undefined} */
  let searchingSince;

  /**
   * @param {string} path
   * @param {Hello | FromPhone} message
   */
  async function post(path, message) {
    const reply = await fetch(path, { method: "POST", headers, body: JSON.stringify(message), signal: link.signal });
    if (!reply.ok) throw new Error(`The room answered ${reply.status}`);
    return reply;
  }

  /**
   * Opens the link again if some work on it fails, unless another has been opened since.
   * @param {Promise<unknown>} work
   */
  function retryOnFailure(work) {
    const { signal } = link;
    work.catch(() => signal.aborted || retry());
  }

  function retry() {
    close();
    timer = setTimeout(search, RETRY_MS);
  }

  function search() {
    failures += 1;
    searchingSince = searchingSince ?? performance.now();
    // Time alone is not enough: it also passes while a phone sleeps, when no search is made.
    const isLost = failures > 2 && performance.now() - searchingSince > LONGEST_SEARCH_MS;
    drawConnection(isLost ? "lost" : "searching");
    // A television has nobody to press Try again, so it keeps searching.
    if (isLost && hello.kind === "guest") close();
    else open();
  }

  function restartSilenceTimer() {
    clearTimeout(timer);
    timer = setTimeout(search, LONGEST_SILENCE_MS);
  }

  function close() {
    clearTimeout(timer);
    isOpen = false;
    link.abort();
  }

  function open() {
    close();
    [link, sending] = [new AbortController(), Promise.resolve()];
    restartSilenceTimer();
    retryOnFailure(listen());
  }

  async function listen() {
    const { signal } = link;
    const reader = /** @type {ReadableStream<Uint8Array>} */ ((await post("/listen", hello)).body).getReader();
    const decoder = new TextDecoder();
    [isOpen, sent] = [true, 0];
    if (unconfirmed) send(unconfirmed);
    for (let unread = ""; !signal.aborted; ) {
      const { done, value } = await reader.read();
      if (done) throw new Error("The room hung up");
      const lines = (unread + decoder.decode(value, { stream: true })).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines)
        if (line.startsWith(EVENT_START)) handleMessage(withText(JSON.parse(line.slice(EVENT_START.length))));
    }
  }

  /** @param {ToPhone} message */
  function handleMessage(message) {
    restartSilenceTimer();
    [failures, searchingSince] = [0, undefined];
    drawConnection("connected");
    if (message.kind === "ping")
      retryOnFailure(post("/say", { kind: "pong", sent: message.sent, at: performance.now() }));
    else if (message.kind === "shut") {
      close();
      draw(message);
    } else if (!("receipt" in message) || message.receipt.count >= sent) {
      // A view with a lower count was made before the guest's latest move, and would offer that move again.
      unconfirmed = undefined;
      draw(message);
    }
  }

  /** @param {FromPhone} message */
  function send(message) {
    unconfirmed = message;
    if (!isOpen) return;
    sent += 1;
    // Each waits for the last, since two requests can overtake each other.
    const { signal } = link;
    sending = sending.then(() => (signal.aborted ? undefined : post("/say", message)));
    retryOnFailure(sending);
  }

  open();
  return { send, close };
}
