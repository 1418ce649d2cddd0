// Reports waits for a service's rate limit.

import { onUpdate } from "../ipc.js";
import { t } from "../shared/text.js";

/** @param {(text: string) => unknown} show Given empty text when the wait is over. */
export function onWait(show) {
  onUpdate("wait", ({ service, seconds }) => show(seconds > 0 ? t("songs-waiting-for", { service, seconds }) : ""));
}
