// The line that tells the room what has happened to a song in Timeline.

import { membersOf } from "../party/members.js";
import { t } from "../shared/text.js";

/** @import { Tone } from "../shared/verdict.js" */
/** @import { PartyView, Race } from "../types.d.ts" */

/** More names than this are only counted. */
const MOST_NAMES = 3;

/**
 * @param {PartyView} party
 * @param {Race} race
 * @returns {[string, Tone]}
 */
export function whoPlacedIt(party, { table }) {
  const tried = table.rows.filter(({ mark }) => mark);
  const winners = tried.filter(({ mark }) => mark?.isRight).map(({ side }) => side);
  const names = membersOf(party, winners).map(({ name }) => name);
  if (names.length === 0) return [tried.length === 1 ? t("timeline-not-there") : t("timeline-nobody-placed"), "info"];
  if (names.length === 1) return [t("timeline-one-wins", { name: names[0] }), "right"];
  if (names.length === tried.length) return [t("timeline-all-win"), "right"];
  if (names.length <= MOST_NAMES) return [t("timeline-several-win", { names }), "right"];
  return [t("timeline-many-win", { count: names.length, total: tried.length }), "right"];
}
