// The buzzers of the players on the host's device. They keep their places, whatever the scores.

import { button, fill, fillIfTextChanged, foreign, h, keptRows } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { coloured } from "./colours.js";
import { colourOf, localsOf } from "./members.js";

/** @import { PartyView } from "../types.d.ts" */

/** @param {(player: number) => unknown} buzz */
export function buzzers(buzz) {
  const element = h("div", { id: "buzzers", class: "buzzers" });
  const buzzersOf = keptRows((player) => {
    const control = button("", () => buzz(player), {
      class: "buzzer",
      "data-key": `buzzer ${player}`,
      "data-repeats": true,
    });
    // Buzz on touch: a click comes only when the finger lifts, and never while another finger is on the screen.
    control.addEventListener("touchstart", (event) => {
      event.preventDefault();
      if (!control.disabled) buzz(player);
    });
    return control;
  });

  /** @param {PartyView} party */
  function draw(party) {
    const { stage } = party;
    const players = party.way.startsWith("buzz") && stage.kind === "asking" ? localsOf(party) : [];
    const controls = buzzersOf(players.map(({ id }) => id));
    fill(element, controls).classList.toggle("crowded", players.length > 2);
    if (stage.kind !== "asking") return;
    for (const [at, player] of players.entries()) {
      const face = [
        h("kbd", {}, String(at + 1)),
        h("b", {}, foreign(player.name)),
        h("span", {}, whole(player.points)),
      ];
      const control = coloured(controls[at], colourOf(party, player));
      fillIfTextChanged(control, face);
      control.disabled = stage.held || stage.answerer !== null || !stage.awaited.includes(player.id);
      control.toggleAttribute("data-buzzed", stage.answerer === player.id);
    }
  }

  return { element, draw };
}
