// The sheet of a game's options: which game it is, its length, what it asks, and which of the songs it plays.

import { call } from "../../ipc.js";
import { button, checkbox, chips, fill, h, labelled, select, textInput } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { sheet } from "../../shared/sheet.js";
import { verdict } from "../../shared/verdict.js";
import { FAMES, GAMES, playsTimeline } from "./line.js";

/** @import { Fame, Filter, FilterChoices, Question, SongChange, SongsHome } from "../../types.d.ts" */

/** @type {[string, string][]} */
const LENGTHS = [
  ["", "Endless"],
  ["5", "5 rounds"],
  ["10", "10 rounds"],
  ["20", "20 rounds"],
  ["50", "50 rounds"],
];

/** @type {[Question, string][]} */
const QUESTIONS = [
  ["title", "Title"],
  ["artist", "Artist"],
  ["year", "Year"],
  ["film", "Film"],
];

/** @type {[Fame | "", string][]} */
const DIFFICULTIES = [["", "Any"], .../** @type {[Fame, string][]} */ (Object.entries(FAMES))];

const TYPING_PAUSE_MS = 600;

/** @type {Filter} */
const NO_FILTER = { decade: null, genre: null, artist: "", fame: null, onlyMissed: false };

/** @param {Filter} filter */
const isNarrowed = (filter) => Object.values(filter).some(Boolean);

/**
 * A menu whose entries depend on the songs. The value in force is always among them, so that it can be seen.
 * @template {string | number} Value
 * @param {string} label
 * @param {(value: Value) => string} nameOf
 * @param {(value: Value | null) => unknown} onChange
 */
function menuOf(label, nameOf, onChange) {
  /** @type {(Value | null)[]} */
  let values = [];
  const menu = h("select", { id: label.toLowerCase() });
  menu.addEventListener("change", () => onChange(values[menu.selectedIndex]));
  const element = labelled(label, menu);

  /**
   * @param {Value[]} offered
   * @param {Value | null} chosen
   */
  function draw(offered, chosen) {
    values = [...new Set([null, ...offered, chosen])];
    fill(
      menu,
      values.map((value) => h("option", {}, value === null ? "Any" : nameOf(value))),
    );
    menu.selectedIndex = values.indexOf(chosen);
    element.hidden = values.length === 1;
  }
  return { element, draw };
}

/** @param {(change: SongChange) => Promise<unknown>} change */
export function optionsSheet(change) {
  /** @type {FilterChoices} */
  let offered = { decades: [], genres: [], hasFame: false, questions: [] };
  /** @type {SongsHome | undefined} */
  let shown;
  let filter = NO_FILTER;
  const count = verdict("option-count");
  const set = (/** @type {SongChange} */ what) => change(what).catch(count.fail);

  /** @param {Partial<Filter>} part */
  function narrow(part) {
    filter = { ...filter, ...part };
    return set({ kind: "filter", value: filter });
  }

  const games = chips(
    "mode",
    "Game",
    GAMES.map(([game, name]) => [game, name]),
    (value) => set({ kind: "mode", value }),
  );
  const aboutGame = h("p", { class: "note" });
  const gameField = h("div", { class: "stack" }, games.element, aboutGame);
  const rounds = select(LENGTHS, (value) => set({ kind: "rounds", value: value ? Number(value) : null }));
  const lengthField = labelled("Length", rounds);
  const strict = checkbox("Strict: no slips are forgiven", (value) => set({ kind: "strict", value }));
  const tokens = checkbox("Tokens for naming songs", (value) => set({ kind: "tokens", value }));
  const questions = QUESTIONS.map(([question, name]) => {
    const tick = checkbox(name, (isAsked) => set({ kind: "asks", value: [question, isAsked] }));
    tick.input.id = `ask-${question}`;
    return { question, ...tick };
  });
  const fame = select(DIFFICULTIES, (value) => narrow({ fame: value || null }));
  const fameField = labelled("Difficulty", fame);
  const decade = menuOf(
    "Decade",
    (/** @type {number} */ year) => `${year}s`,
    (decade) => narrow({ decade }),
  );
  const genre = menuOf(
    "Genre",
    (/** @type {string} */ name) => name,
    (genre) => narrow({ genre }),
  );
  const artist = textInput({ id: "by-artist", placeholder: "Any" });
  let typing = 0;
  // Half a name names nobody, so the filter waits for a pause in the typing.
  artist.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => narrow({ artist: artist.value.trim() }), TYPING_PAUSE_MS);
  });
  artist.addEventListener("change", () => {
    clearTimeout(typing);
    narrow({ artist: artist.value.trim() });
  });
  const missed = checkbox("Only songs I miss", (onlyMissed) => narrow({ onlyMissed }));
  const clear = button("Use all the songs", () => narrow(NO_FILTER), { id: "clear-filter" });
  [rounds.id, fame.id, missed.input.id] = ["rounds", "fame", "only-missed"];

  const questionField = h(
    "fieldset",
    { class: "line asks" },
    h("legend", {}, "Ask for"),
    ...questions.map(({ element }) => element),
  );
  const panel = sheet(
    "game-options",
    "Game options",
    gameField,
    questionField,
    tokens.element,
    h("div", { class: "line halves" }, lengthField, fameField, decade.element, genre.element),
    labelled("Artist", artist),
    h("div", {}, missed.element, strict.element),
    h(
      "div",
      { class: "line sheet-foot" },
      count.element,
      clear,
      button("Done", () => panel.close(), { id: "options-done", class: "primary grow" }),
    ),
  );

  /** @param {SongsHome} home */
  function draw(home) {
    shown = home;
    const { settings } = home;
    filter = settings.filter;
    games.choose(settings.mode);
    aboutGame.textContent = GAMES.find(([game]) => game === settings.mode)?.[2] ?? "";
    count.describe(home.lack ?? `${counted(home.count, "song")} to play`, home.lack ? "warning" : "info");
    rounds.value = String(settings.rounds ?? "");
    // A party's length and its way of answering are chosen in its lobby.
    gameField.hidden = settings.isParty;
    questionField.hidden = playsTimeline(settings);
    lengthField.hidden = gameField.hidden || questionField.hidden;
    tokens.element.hidden = !playsTimeline(settings);
    tokens.input.checked = settings.hasTokens;
    strict.input.checked = settings.strict;
    for (const { question, input, element } of questions) {
      input.checked = settings.questions.includes(question);
      element.hidden = !input.checked && question !== "title" && !offered.questions.includes(question);
    }
    fame.value = filter.fame ?? "";
    fameField.hidden = !offered.hasFame && filter.fame === null;
    decade.draw(offered.decades, filter.decade);
    genre.draw(offered.genres, filter.genre);
    if (document.activeElement !== artist) artist.value = filter.artist;
    missed.input.checked = filter.onlyMissed;
    clear.disabled = !isNarrowed(filter);
  }

  async function open() {
    const address = location.hash;
    offered = await call("filter_choices", {});
    if (shown) draw(shown);
    if (address === location.hash) panel.open();
  }

  return { open, draw };
}
