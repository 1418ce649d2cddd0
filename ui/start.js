// Starts the page once it has its words, since every screen's module may use them as it loads.

import { isReady } from "./ipc.js";

await isReady;
await import("./main.js");
