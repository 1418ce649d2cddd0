// The player's past games. Each opens its review, where it can be corrected, and each can be deleted.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, fill, goOn, h, iconButton } from "../shared/dom.js";
import { dateName, t } from "../shared/text.js";
import { mention } from "../shared/tray.js";

/** @import { PastGame } from "../types.d.ts" */

const AT_FIRST = 7;
const MORE_EACH_TIME = 50;

/** @param {() => Promise<unknown>} onChange */
export function pastGames(onChange) {
  const element = h("section", { id: "past-games", class: "stack", hidden: true });
  let listed = AT_FIRST;

  /** @param {PastGame[]} games */
  function draw(games) {
    const showMore = () => {
      listed += MORE_EACH_TIME;
      draw(games);
    };
    element.hidden = games.length === 0;
    fill(element, [
      h("h2", {}, t("past-games-heading")),
      h("ol", { class: "past-games" }, ...games.slice(0, listed).map((game) => row(game))),
      games.length > listed && button(t("past-games-more"), showMore),
    ]);
  }

  /** @param {PastGame} past */
  function row({ id: game, daily, date, result, scores }) {
    const day = dateName(date);
    const facts = [
      day,
      !daily && t("past-games-practice"),
      scores && t("past-games-scores", { skill: scores.skill, luck: scores.luck }),
    ].filter(Boolean);
    const reopen = () =>
      askingFirst((consent) => call("reopen_game", { game, consent })).then(() => goOn(element, "review"));
    async function remove() {
      await askingFirst((consent) => call("delete_game", { game, consent }));
      await onChange();
      mention(t("past-games-deleted", { result }));
    }
    const face = h("span", {}, h("b", {}, result), h("small", {}, facts.join(" · ")));
    return h(
      "li",
      {},
      button(face, reopen, { class: "offer", "data-key": `reopen ${game}` }),
      iconButton("clear", t("past-games-delete", { result, date: day }), remove),
    );
  }

  return { element, draw };
}
