// The words that say what Play will play.

import { counted, whole } from "../../shared/format.js";
import { SUBJECTS } from "../questions.js";

/** @import { Fame, GameKind, SongList, SongSettings, SongsHome } from "../../types.d.ts" */

/** More names than this would push the covers out of sight. */
const MOST_NAMES = 2;
const DEFAULT_PACK = "hits";

/** @type {[GameKind, string, string][]} Each game's name, and how it is played. */
export const GAMES = [
  ["classic", "Classic", "Hear a song and type your answer."],
  ["snippets", "Snippets", "Hear one second, and more after each miss."],
  ["choices", "Choices", "Tap the right answer out of four."],
  ["timeline", "Timeline", "Put each song in its place, in order of year. You have three lives."],
];

/** @type {Record<Fame, string>} */
export const FAMES = { everyone: "Easy", most: "Medium", fans: "Hard" };

/** @param {SongList[]} lists */
export function musicName(lists) {
  const names = lists.slice(0, MOST_NAMES).map((list) => list.name);
  const others = lists.length > MOST_NAMES ? ` and ${lists.length - MOST_NAMES} more` : "";
  return names.length > 0 ? names.join(" + ") + others : "No music chosen";
}

/**
 * @param {SongsHome} home
 * @returns {[music: string, details: string]}
 */
export function whatIsPlayed({ played, lists, count, total, settings }) {
  const tunes = lists.find((list) => list.isStarter);
  const isTimeline = playsTimeline(settings);
  // Rust plays the tunes in place of the default music when that cannot be reached.
  if (tunes && !isTimeline && !navigator.onLine && played.length === 1 && played[0].pack === DEFAULT_PACK)
    return [tunes.name, [...gameWords({ ...settings, questions: ["title"] }), "you are offline"].join(" · ")];
  const why = reasons(settings).join(", ");
  const songs = count < total ? `${whole(count)} of ${counted(total, "song")}: ${why}` : counted(count, "song");
  return [musicName(played), [...gameWords(settings), songs].join(" · ")];
}

/** A party chooses its game in its lobby. @param {SongSettings} settings */
export const playsTimeline = ({ mode, isParty }) => mode === "timeline" && !isParty;

/** @param {SongSettings} settings */
function gameWords(settings) {
  const { isParty, mode, questions, rounds, strict } = settings;
  if (playsTimeline(settings)) return ["Timeline"];
  const isOnlyTitles = questions.every((question) => question === "title");
  return [
    isParty ? "Party" : GAMES.find(([game]) => game === mode)?.[1],
    !isOnlyTitles && `name the ${questions.map((question) => SUBJECTS[question]).join(" or ")}`,
    !isParty && (rounds === null ? "endless" : counted(rounds, "round")),
    strict && "strict",
  ].filter(Boolean);
}

/**
 * Why some songs are left out.
 * @param {SongSettings} settings
 */
function reasons(settings) {
  /** @type {SongSettings["questions"]} */
  const questions = playsTimeline(settings) ? ["year"] : settings.questions;
  const needed = questions.map((question) => SUBJECTS[question]).join(" or ");
  return [...filterWords(settings.filter), !questions.includes("title") && `those with a known ${needed}`].filter(
    Boolean,
  );
}

/** @param {import("../../types.d.ts").Filter} filter */
export function filterWords(filter) {
  return [
    filter.fame && FAMES[filter.fame].toLowerCase(),
    filter.decade && `${filter.decade}s`,
    filter.genre,
    filter.artist && `by ${filter.artist}`,
    filter.onlyMissed && "those you miss",
  ].filter(Boolean);
}
