// The page's copy of the settings.

import { call } from "../ipc.js";

/** @import { Settings, StartUp } from "../types.d.ts" */

/** @type {StartUp} */
export let startUp;
/** @type {Settings} */
export let settings;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {Settings} latest */
function adopt(latest) {
  settings = latest;
  document.documentElement.classList.toggle("high-contrast", settings.highContrast);
}

export async function loadSettings() {
  startUp = await call("start_up", {});
  adopt(startUp.settings);
  return startUp;
}

/**
 * Changes are saved in turn, so that none overtakes another.
 * @param {(settings: Settings) => void} change
 */
export function changeSettings(change) {
  const saved = saving.then(async () => {
    const changed = structuredClone(settings);
    change(changed);
    adopt(await call("save_settings", { settings: changed }));
  });
  saving = saved.catch(() => {});
  return saved;
}

/** Settles when every change so far has been saved. */
export function settingsSaved() {
  return saving;
}
