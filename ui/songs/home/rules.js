// The choice of game.

import { chips, h } from "../../shared/dom.js";

/** @import { GameKind, SongChange } from "../../types.d.ts" */

/** @type {[GameKind, string, string][]} */
const MODES = [
  ["classic", "Classic", "Hear a song and type its title."],
  ["snippets", "Snippets", "Hear one second, and more after each miss."],
  ["choices", "Choices", "Tap the right answer out of four."],
  ["party", "Party", "For a roomful: buzz on this device, or play on your phones."],
  ["daily", "Daily", "One song a day, the same for all who play that pack."],
];

/** @param {(change: SongChange) => unknown} set */
export function rulesPanel(set) {
  /** @type {[GameKind, string][]} */
  const names = MODES.map(([mode, name]) => [mode, name]);
  const modes = chips("mode", "Game", names, (value) => set({ kind: "mode", value }));
  const about = h("p", { class: "note" });

  /** @param {GameKind} chosen */
  function draw(chosen) {
    const at = MODES.findIndex(([mode]) => mode === chosen);
    modes.choose(chosen);
    about.textContent = MODES[at][2];
  }

  return { draw, element: h("div", { class: "stack" }, modes.element, about) };
}
