// The choice of game, and its options.

import { callFirst } from "../ipc.js";
import { checkbox, chips, h, labelled, more, select } from "../shared/dom.js";

/** @import { Mode, Rules, SongChange } from "../types.d.ts" */

/** @type {[Mode, string, string][]} */
const MODES = [
  ["classic", "Classic", "Hear a song and type its title, with as many guesses as you like."],
  ["snippets", "Snippets", "Hear one second, and a little more after each miss."],
  ["choices", "Choices", "Tap the right title out of four."],
  ["party", "Party", "Buzz first, then answer. For 2 to 8 players or teams."],
  ["daily", "Daily", "One song a day, the same for everyone who has your list."],
];

/** @param {() => unknown} onChange */
export function rulesPanel(onChange) {
  const set = (/** @type {SongChange} */ change) => callFirst("change_song_settings", { change }).finally(onChange);
  /** @type {[Mode, string][]} */
  const names = MODES.map(([mode, name]) => [mode, name]);
  const modes = chips("mode", "Game", names, (value) => set({ kind: "mode", value }));
  const about = h("p", { class: "note about-mode" });
  const players = h("textarea", { id: "players", rows: 3 });
  players.addEventListener("change", () => set({ kind: "players", value: players.value }));
  const playersField = labelled("Players or teams, one a line", players);
  /** @type {[string, string][]} */
  const lengths = [
    ["", "Endless"],
    ["5", "5 rounds"],
    ["10", "10 rounds"],
    ["20", "20 rounds"],
    ["50", "50 rounds"],
  ];
  const rounds = select(lengths, (value) => set({ kind: "rounds", value: value ? Number(value) : null }));
  const strict = checkbox("Strict: the exact title, but for case", (value) => set({ kind: "strict", value }));
  rounds.id = "rounds";

  /** @param {Rules} rules */
  function draw(rules) {
    const at = MODES.findIndex(([mode]) => mode === rules.mode);
    modes.choose(rules.mode);
    about.textContent = MODES[at][2];
    playersField.hidden = rules.mode !== "party";
    if (document.activeElement !== players) players.value = rules.players.join("\n");
    rounds.value = String(rules.rounds ?? "");
    strict.input.checked = rules.strict;
  }

  return {
    draw,
    element: h(
      "div",
      { class: "stack" },
      modes.element,
      about,
      playersField,
      more("Game options", labelled("Length", rounds), strict.element),
    ),
  };
}
