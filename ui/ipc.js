// The one bridge to Rust. Rust's commands and their types are generated into types.d.ts.

import { t, useCatalogue, withText } from "./shared/text.js";

/** @import * as T from "./types.d.ts" */

/**
 * @typedef {{
 *   core: {invoke(command: string, args: object): Promise<any>},
 *   event: {listen(name: string, handler: (event: {payload: T.Update}) => void): Promise<unknown>},
 * }} Tauri
 */
const tauri = /** @type {{__TAURI__: Tauri}} */ (/** @type {unknown} */ (window)).__TAURI__;

/** @type {{kind: string, handler: (value: any) => void}[]} */
const listeners = [];

const listening = tauri.event.listen("update", ({ payload }) => {
  for (const { kind, handler } of listeners) {
    if (kind === payload.kind) handler("value" in payload ? withText(payload.value) : undefined);
  }
});

/** Settles once the page has its words, and no update can be missed. */
export const isReady = Promise.all([listening, tauri.core.invoke("catalogue", {}).then(useCatalogue)]);

/** @type {Promise<unknown>} What every call waits for: at first `listening`, and then the latest `callFirst`. */
let gate = listening;

/**
 * Rejects with a `Failure`.
 * @template {keyof T.Commands} Name
 * @param {Name} command
 * @param {T.Commands[Name][0]} args
 * @returns {Promise<T.Commands[Name][1]>}
 */
export function call(command, args) {
  return gate
    .then(() => tauri.core.invoke(command, args))
    .finally(() => isReady)
    .then(withText, (failure) => Promise.reject(withText(failure)));
}

/**
 * Like `call`, but no later call can overtake it. So Play uses the game that was chosen just before.
 * @type {typeof call}
 */
export function callFirst(command, args) {
  const reply = call(command, args);
  gate = reply.catch(() => {});
  return reply;
}

/**
 * @template {T.Update["kind"]} Kind
 * @param {Kind} kind
 * @param {(value: Extract<T.Update, {kind: Kind}> extends {value: infer V} ? V : undefined) => void} handler
 */
export function onUpdate(kind, handler) {
  listeners.push({ kind, handler });
}

/**
 * @param {unknown} error
 * @returns {T.Failure}
 */
export function asFailure(error) {
  const isFailure = typeof error === "object" && error !== null && "kind" in error;
  return isFailure
    ? /** @type {T.Failure} */ (error)
    : { kind: "unavailable", message: t("something-went-wrong", { cause: String(error) }) };
}

/**
 * What to tell the player about a failure. Empty if they cancelled, or merely came too late.
 * @param {unknown} error
 */
export function explain(error) {
  const failure = asFailure(error);
  return "message" in failure ? failure.message : "";
}
