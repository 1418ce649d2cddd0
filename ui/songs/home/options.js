// The sheet of a game's options: which game it is, its length, what it asks, and which of the songs it plays.

import { call } from "../../ipc.js";
import { button, checkbox, chips, fill, h, labelled, select, textInput } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { genreName, t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { GAMES, playsTimeline } from "./line.js";

/** @import { Fame, Filter, FilterChoices, Question, SongChange, SongsHome } from "../../types.d.ts" */

/** @type {[string, string][]} */
const LENGTHS = [
  ["", t("songs-options-endless")],
  ["5", t("songs-options-rounds", { count: 5 })],
  ["10", t("songs-options-rounds", { count: 10 })],
  ["20", t("songs-options-rounds", { count: 20 })],
  ["50", t("songs-options-rounds", { count: 50 })],
];

/** @type {[Question, string][]} */
const QUESTIONS = [
  ["title", t("songs-options-title")],
  ["artist", t("songs-options-artist")],
  ["year", t("songs-options-year")],
  ["film", t("songs-options-film")],
];

/** @type {[Fame | "", string][]} */
const DIFFICULTIES = [
  ["", t("songs-options-any-difficulty")],
  ["everyone", t("songs-options-easy")],
  ["most", t("songs-options-medium")],
  ["fans", t("songs-options-hard")],
];

const TYPING_PAUSE_MS = 600;

/** @type {Filter} */
const NO_FILTER = { decade: null, genre: null, artist: "", fame: null, onlyMissed: false };

/** @param {Filter} filter */
const isNarrowed = (filter) => Object.values(filter).some(Boolean);

/**
 * A menu whose entries depend on the songs. The value in force is always among them, so that it can be seen.
 * @template {string | number} Value
 * @param {{id: string, label: string, any: string}} names `any` is the entry that narrows nothing.
 * @param {(value: Value) => string} nameOf
 * @param {(value: Value | null) => unknown} onChange
 */
function menuOf({ id, label, any }, nameOf, onChange) {
  /** @type {(Value | null)[]} */
  let values = [];
  const menu = h("select", { id });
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
      values.map((value) => h("option", {}, value === null ? any : nameOf(value))),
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
    t("songs-options-game"),
    GAMES.map(([game, name]) => [game, name]),
    (value) => set({ kind: "mode", value }),
  );
  games.element.classList.add("game-kinds");
  const aboutGame = h("p", { class: "note" });
  const gameField = h("div", { class: "stack" }, games.element, aboutGame);
  const rounds = select(LENGTHS, (value) => set({ kind: "rounds", value: value ? Number(value) : null }));
  const lengthField = labelled(t("songs-options-length"), rounds);
  const strict = checkbox(t("songs-options-strict"), (value) => set({ kind: "strict", value }));
  const tokens = checkbox(t("songs-options-tokens"), (value) => set({ kind: "tokens", value }));
  const questions = QUESTIONS.map(([question, name]) => {
    const tick = checkbox(name, (isAsked) => set({ kind: "asks", value: [question, isAsked] }));
    tick.input.id = `ask-${question}`;
    return { question, ...tick };
  });
  const fame = select(DIFFICULTIES, (value) => narrow({ fame: value || null }));
  const fameField = labelled(t("songs-options-difficulty"), fame);
  const decade = menuOf(
    { id: "decade", label: t("songs-options-decade"), any: t("songs-options-any-decade") },
    (/** @type {number} */ year) => t("songs-decade", { year: String(year) }),
    (decade) => narrow({ decade }),
  );
  const genre = menuOf(
    { id: "genre", label: t("songs-options-genre"), any: t("songs-options-any-genre") },
    genreName,
    (genre) => narrow({ genre }),
  );
  const artist = textInput({ id: "by-artist", placeholder: t("songs-options-any-artist") });
  let typing = 0;
  // A half-typed name may match no artist, so the filter waits for a pause in the typing.
  artist.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => narrow({ artist: artist.value.trim() }), TYPING_PAUSE_MS);
  });
  artist.addEventListener("change", () => {
    clearTimeout(typing);
    narrow({ artist: artist.value.trim() });
  });
  const missed = checkbox(t("songs-options-only-missed"), (onlyMissed) => narrow({ onlyMissed }));
  const clear = button(t("songs-options-use-all"), () => narrow(NO_FILTER), { id: "clear-filter" });
  [rounds.id, fame.id, missed.input.id] = ["rounds", "fame", "only-missed"];

  const questionField = h(
    "fieldset",
    { class: "line asks" },
    h("legend", {}, t("songs-options-ask-for")),
    ...questions.map(({ element }) => element),
  );
  const panel = sheet(
    "game-options",
    t("songs-options-heading"),
    gameField,
    questionField,
    tokens.element,
    h("div", { class: "line halves" }, lengthField, fameField, decade.element, genre.element),
    labelled(t("songs-options-artist"), artist),
    h("div", {}, missed.element, strict.element),
    h(
      "div",
      { class: "line sheet-foot" },
      count.element,
      clear,
      button(t("done"), () => panel.close(), { id: "options-done", class: "primary grow" }),
    ),
  );

  /** @param {SongsHome} home */
  function draw(home) {
    shown = home;
    const { settings } = home;
    filter = settings.filter;
    games.choose(settings.mode);
    aboutGame.textContent = GAMES.find(([game]) => game === settings.mode)?.[2] ?? "";
    count.describe(home.lack ?? t("songs-options-count", { count: home.count }), home.lack ? "warning" : "info");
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
