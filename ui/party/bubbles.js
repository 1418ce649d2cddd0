// The players in the lobby, each as a bubble that animates in when they join.

import { fill, foreign, h, keptRows } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { coloured } from "./colours.js";
import { colourOf, memberOf } from "./members.js";

export function bubbles() {
  const element = h("ul", { class: "bubbles", "aria-label": t("party-players") });
  const bubblesOf = keptRows(() => h("li"));

  /** @param {import("../types.d.ts").PartyView} party */
  function draw(party) {
    const players = party.members.filter(({ role, hasLeft }) => role !== "team" && !hasLeft);
    const kept = bubblesOf(players.map(({ id }) => id));
    for (const [at, player] of players.entries()) {
      const team = memberOf(party, player.team);
      fill(coloured(kept[at], colourOf(party, player)), [
        foreign(player.name),
        team && h("small", {}, foreign(team.name)),
      ]);
      kept[at].toggleAttribute("data-away", player.isAway);
    }
    // Only add and remove bubbles, because inserting one again would replay its animation.
    for (const gone of [...element.children].filter((child) => !kept.some((bubble) => bubble === child))) gone.remove();
    element.append(...kept.filter((bubble) => bubble.parentNode !== element));
  }

  return { element, draw };
}
