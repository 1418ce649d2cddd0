// The words that say what Play will play.

import { genreName, t } from "../../shared/text.js";
import { questionsKey } from "../questions.js";

/** @import { Fame, GameKind, SongList, SongSettings, SongsHome } from "../../types.d.ts" */

/** More names than this would push the covers out of sight. */
const MOST_NAMES = 2;

/** @type {[GameKind, string, string][]} Each game's name, and how it is played. */
export const GAMES = [
  ["classic", t("songs-game-classic"), t("songs-game-classic-about")],
  ["snippets", t("songs-game-snippets"), t("songs-game-snippets-about")],
  ["choices", t("songs-game-choices"), t("songs-game-choices-about")],
  ["timeline", t("songs-game-timeline"), t("songs-game-timeline-about")],
];

/** @type {Record<Fame, string>} */
const FAMES = { everyone: t("songs-line-easy"), most: t("songs-line-medium"), fans: t("songs-line-hard") };

/** @param {SongList[]} lists */
export function musicName(lists) {
  if (lists.length === 0) return t("songs-line-no-music");
  const names = lists
    .slice(0, MOST_NAMES)
    .map((list) => list.name)
    .join(" + ");
  return lists.length > MOST_NAMES ? t("songs-line-more-lists", { names, count: lists.length - MOST_NAMES }) : names;
}

/**
 * @param {SongsHome} home
 * @returns {[music: string, details: string]}
 */
export function whatIsPlayed({ played, lists, count, total, hasStandIn, settings }) {
  const tunes = lists.find((list) => list.isStarter);
  if (tunes && hasStandIn && !navigator.onLine)
    return [tunes.name, [...gameWords({ ...settings, questions: ["title"] }), t("songs-line-offline")].join(" · ")];
  const why = reasons(settings).join(", ");
  const songs = count < total ? t("songs-line-some-songs", { count, total, reasons: why }) : t("song-count", { count });
  return [musicName(played), [...gameWords(settings), songs].join(" · ")];
}

/** A party chooses its game in its lobby. @param {SongSettings} settings */
export const playsTimeline = ({ mode, isParty }) => mode === "timeline" && !isParty;

/** @param {SongSettings} settings */
function gameWords(settings) {
  const { isParty, mode, questions, rounds, strict } = settings;
  if (playsTimeline(settings)) return [t("songs-game-timeline")];
  const isOnlyTitles = questions.every((question) => question === "title");
  return [
    isParty ? t("songs-line-party") : GAMES.find(([game]) => game === mode)?.[1],
    !isOnlyTitles && t("songs-line-asks", { questions: questionsKey(questions) }),
    !isParty && (rounds === null ? t("songs-line-endless") : t("songs-line-rounds", { count: rounds })),
    strict && t("songs-line-strict"),
  ].filter(Boolean);
}

/**
 * Why some songs are left out.
 * @param {SongSettings} settings
 */
function reasons(settings) {
  /** @type {SongSettings["questions"]} */
  const questions = playsTimeline(settings) ? ["year"] : settings.questions;
  const needed = !questions.includes("title") && t("songs-line-known", { questions: questionsKey(questions) });
  return [...filterWords(settings.filter), needed].filter(Boolean);
}

/** @param {import("../../types.d.ts").Filter} filter */
export function filterWords(filter) {
  return [
    filter.fame && FAMES[filter.fame],
    filter.decade && t("songs-decade", { year: String(filter.decade) }),
    filter.genre && genreName(filter.genre),
    filter.artist && t("songs-line-by-artist", { artist: filter.artist }),
    filter.onlyMissed && t("songs-line-missed"),
  ].filter(Boolean);
}
