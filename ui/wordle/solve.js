// The Solve screen: a game that is being played elsewhere, and what to play next.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { gameScreen } from "./game/game-screen.js";
import { helpPanels } from "./help/help.js";
import { pastAnswersOffer } from "./past-answers.js";
import { currentGame } from "./settings.js";

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const extras = h("div", { class: "stack wide-gaps extras" });
  const history = currentGame().isNyts ? pastAnswersOffer(() => game.open()) : undefined;
  const game = gameScreen(root, "solve", (actions) => {
    const help = helpPanels(actions);
    fill(extras, [help.words, history?.element, help.further]);
    return help;
  });
  fill(root, [h("h1", { class: "unseen" }, t("solve-heading")), game.element, extras]);
  const refresh = () => Promise.all([game.open(), history?.refresh()]);
  return { enter: refresh, refresh, leave: game.leave, key: game.key, received: game.received };
}
