// Starts the page once it has its words, since every screen's module may use them as it loads.

import { call, isReady } from "./ipc.js";
import { loadSettings } from "./wordle/settings.js";

// These are asked for while the words are still on their way.
const [settings, lastScreen] = [loadSettings(), call("last_screen", {})];
await isReady;
const { start } = await import("./main.js");
await settings;
await start(await lastScreen);
