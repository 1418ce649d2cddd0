// Starts another practice game, and names the words of the one that was given up.

import { call } from "../../ipc.js";
import { t } from "../../shared/text.js";
import { capitals } from "../settings.js";

/** @param {import("./game-screen.js").GameActions} actions */
export async function newPractice({ ask, answer, reset }) {
  /** @type {string[]} */
  let missed = [];
  const isDealt = await ask(async (consent) => {
    const game = await call("new_practice", { consent });
    missed = game.givenUp;
    return game;
  });
  if (!isDealt) return;
  reset();
  answer(
    missed.length > 0
      ? t("practice-missed", { words: missed.map(capitals), count: missed.length })
      : t("practice-new-game"),
  );
}
