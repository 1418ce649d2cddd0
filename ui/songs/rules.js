// The choice of game, and its options.

import { checkbox, h, labelled, more, select } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";

/** @import { Mode, Rules } from "../types.d.ts" */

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
  /** @param {Partial<Rules>} change */
  const set = (change) =>
    changeSettings((s) => Object.assign(s.rules, change))
      .then(show)
      .then(onChange);
  const radios = MODES.map(([mode]) => {
    const radio = h("input", { type: "radio", name: "mode", id: `mode-${mode}` });
    const needsPlayers = () => mode === "party" && settings.rules.players.length === 0;
    radio.addEventListener("change", () => set(needsPlayers() ? { mode, players: ["Team 1", "Team 2"] } : { mode }));
    return radio;
  });
  const about = h("p", { class: "note about-mode" });
  const players = h("textarea", { id: "players", rows: 3 });
  players.addEventListener("change", () => set({ players: players.value.split("\n").filter((name) => name.trim()) }));
  const playersField = labelled("Players or teams, one a line", players);
  /** @type {[string, string][]} */
  const lengths = [
    ["", "Endless"],
    ["5", "5 rounds"],
    ["10", "10 rounds"],
    ["20", "20 rounds"],
    ["50", "50 rounds"],
  ];
  const rounds = select(lengths, (value) => set({ rounds: value ? Number(value) : null }));
  const strict = checkbox("Strict: the exact title, but for case", (on) => set({ strict: on }));
  rounds.id = "rounds";

  function show() {
    const { rules } = settings;
    const at = MODES.findIndex(([mode]) => mode === rules.mode);
    radios[at].checked = true;
    about.textContent = MODES[at][2];
    playersField.hidden = rules.mode !== "party";
    [players.value, rounds.value, strict.input.checked] = [
      rules.players.join("\n"),
      String(rules.rounds ?? ""),
      rules.strict,
    ];
  }

  const chips = MODES.map(([, name], at) => h("label", { class: "chip" }, radios[at], h("span", {}, name)));
  return {
    show,
    element: h(
      "div",
      { class: "stack" },
      h("div", { class: "chips", role: "radiogroup", "aria-label": "Game" }, ...chips),
      about,
      playersField,
      more("Game options", labelled("Length", rounds), strict.element),
    ),
  };
}
