// The end of a party's game.

import { button, fill, foreign, h } from "../shared/dom.js";
import { whole, whoWins } from "../shared/format.js";
import { say } from "../shared/tray.js";
import { confetti } from "../songs/confetti.js";
import { countUp } from "../songs/count-up.js";
import { coloured } from "./colours.js";
import { membersOf } from "./members.js";

/** @import { PartyScreen } from "../types.d.ts" */
/** @import { Give } from "./screen.js" */

const STEPS = 3;

/** @param {Give} give */
export function podium(give) {
  const headline = h("h2", { id: "winner" });
  const steps = h("ol", { class: "podium" });
  const others = h("ol", { class: "others" });
  const celebration = h("div");
  const startOver = () => give({ kind: "startOver" });
  const rematch = () => give({ kind: "rematch" });
  const end = button("End the party", () => give({ kind: "end" }), { id: "end", class: "destructive" });
  const controls = h(
    "div",
    { class: "line centred" },
    button("Rematch", rematch, { id: "rematch", class: "primary", "data-home": true }),
    button("Change the game", startOver, { id: "start-over" }),
    end,
  );

  /**
   * @param {PartyScreen} screen
   * @param {boolean} isNew It is drawn once, so that it rises once.
   */
  function draw({ party, hasPhones }, isNew) {
    if (!isNew) return;
    const ranked = party.standings.map(({ id, place }) => ({ place, ...membersOf(party, [id])[0] }));
    const winners = ranked.filter(({ place }) => place === 1).map(({ name }) => name);
    headline.textContent = whoWins(winners);
    say(headline.textContent);
    const step = (/** @type {(typeof ranked)[number]} */ { place, name, points, colour }) =>
      coloured(
        h("li", { "data-place": place }, h("b", {}, foreign(name)), countUp(points), h("div", {}, String(place))),
        colour,
      );
    const line = (/** @type {(typeof ranked)[number]} */ { place, name, points, colour }) =>
      coloured(h("li", { class: "name-tag" }, `${place}. `, foreign(name), ` ${whole(points)}`), colour);
    // Players who share a place get a step only if there is one for each of them.
    const firstWithoutStep = ranked[STEPS]?.place ?? Infinity;
    fill(steps, ranked.filter(({ place }) => place < firstWithoutStep).map(step));
    fill(others, ranked.filter(({ place }) => place >= firstWithoutStep).map(line));
    fill(celebration, [confetti()]);
    end.hidden = !hasPhones;
  }

  return { element: h("div", { class: "ending" }, celebration, headline, steps, controls, others), draw };
}
