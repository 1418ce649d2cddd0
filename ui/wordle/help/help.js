// The help that comes after the board and its one piece of advice, on Solve and in Practice.

import { call } from "../../ipc.js";
import { fill, h, more } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { hasSeveralBoards } from "../settings.js";
import { advicePanel } from "./advice.js";
import { ownWord } from "./own-word.js";
import { figureBeside, nudgesPanel, wordsBeside, wordsPanel } from "./words.js";

/** @import { AdviceView, WordleView } from "../../types.d.ts" */

/** @param {import("../game/game-screen.js").GameActions} actions */
export function helpPanels({ screen, ask, edit, play }) {
  const advice = advicePanel(play, () => ask(() => call("search_deeper", { screen })));
  const own = ownWord(screen, (guess) => advice.card(guess, false));
  const beside = h("div", { id: "words-left", class: "beside-board words-left" });
  const words = h("div");
  const further = more(t("advice-more"), advice.element, own.element);
  further.id = "more-guesses";
  // A wide window has room for them beside the board.
  further.open = screen === "solve" && matchMedia("(min-width: 760px)").matches;
  let isFirstGuess = true;

  return {
    beside,
    words,
    further,
    /** @param {WordleView} game */
    onGame(game) {
      const { stage, guesses } = game;
      const help = stage.kind === "open" ? stage.help : null;
      const uncovered = help?.kind === "uncovered" && !hasSeveralBoards() && help;
      isFirstGuess = guesses.length === 0;
      fill(beside, uncovered ? wordsBeside(uncovered, isFirstGuess) : [figureBeside(game)]);
      fill(words, [
        help?.kind === "covered" && help.nudges.length > 0 && nudgesPanel(help, () => edit({ kind: "reveal" })),
        uncovered && !isFirstGuess && wordsPanel(uncovered, () => call("all_words", { screen })),
      ]);
      further.hidden = hasSeveralBoards() || (!uncovered && (help?.kind !== "covered" || isFirstGuess));
      further.querySelector("summary")?.replaceChildren(uncovered ? t("advice-more") : t("advice-check"));
      own.reset(uncovered !== false);
      advice.element.hidden = !uncovered;
      if (uncovered) advice.expire();
      else advice.clear();
    },
    /** @param {AdviceView} latest */
    onAdvice(latest) {
      if (!hasSeveralBoards()) advice.update(latest, !isFirstGuess);
    },
  };
}
