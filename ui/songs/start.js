// Starts a game, from any of the screens that offer one.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { signingInFirst } from "./library/sign-in.js";

/**
 * Asks first if that would end a game that is under way.
 * @param {import("../types.d.ts").GameChoice} choice
 */
export function startGame(choice) {
  return signingInFirst(() => askingFirst((consent) => call("start_game", { choice, consent })));
}
