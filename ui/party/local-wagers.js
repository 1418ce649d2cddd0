// The wagers of the players on the host's device, who pass it round and wager one at a time.

import { fill, foreign, h } from "../shared/dom.js";
import { parts } from "../shared/text.js";
import { coloured } from "./colours.js";
import { colourOf, localsOf } from "./members.js";
import { wagerForm } from "./wager.js";

/** @param {(player: number, move: import("../types.d.ts").PlayerMove) => unknown} send */
export function localWagers(send) {
  /** @type {number | undefined} */
  let drawn;
  const element = h("div", { id: "local-wager" });

  /** @param {import("../types.d.ts").PartyView} party */
  function draw(party) {
    const limits = new Map(party.stage.kind === "wagering" ? party.stage.awaited : []);
    const player = localsOf(party).find(({ id }) => limits.has(id));
    if (player?.id === drawn) return;
    drawn = player?.id;
    if (!player) return void fill(element, []);
    const limit = limits.get(player.id) ?? 0;
    const name = coloured(h("span", { class: "name-tag" }, foreign(player.name)), colourOf(party, player));
    const form = wagerForm(
      (value) => send(player.id, { kind: "wager", value }),
      (value) => send(player.id, { kind: "chooseWager", value }),
    );
    form.draw(limit, null);
    // A key for each player makes taps.js see a new control, so a double tap cannot place the next player's wager.
    form.element.querySelector("#place-wager")?.setAttribute("data-key", `wager-${player.id}`);
    fill(element, [h("p", {}, ...parts("party-wager-limit", { name, limit })), form.element]);
  }

  return { element, draw };
}
