// Connects a screen to the solo game in Rust. The quiz, Timeline and the children's game all use these commands.

import { call, callFirst, onUpdate } from "../ipc.js";
import { newestOnly } from "../shared/dom.js";
import { startGame } from "./start.js";

/** @import { GameChoice, GameScreen, Intent } from "../types.d.ts" */

/**
 * @param {HTMLElement} root Nothing is drawn while this is off screen.
 * @param {(screen: GameScreen) => void} drawScreen Called with each reply and each update.
 * @param {() => number} shownRound The round that the player sees, which is the one that their commands are about.
 */
export function soloGame(root, drawScreen, shownRound) {
  /** @type {(screen: GameScreen) => void} */
  const draw = newestOnly((screen) => root.isConnected && drawScreen(screen));
  /** Goes back to Songs if there is no game to open. */
  const open = () => call("open_game", {}).then(draw, () => root.isConnected && location.replace("#/songs"));
  onUpdate("game", draw);

  return {
    open,
    /** @param {GameChoice} choice */
    start: (choice) => startGame(choice).then(() => root.isConnected && open()),
    /** @param {Intent} intent */
    act: (intent) => call("act", { round: shownRound(), intent }).then(draw),
    keepAnswerUp: () => call("keep_answer_up", { round: shownRound() }).then(draw),
    ban: () => call("toggle_ban", { round: shownRound() }).then(draw),
    openInShop: (round = shownRound()) => call("open_in_shop", { round }).then(draw),
    leave: () => callFirst("leave_game", {}),
  };
}
