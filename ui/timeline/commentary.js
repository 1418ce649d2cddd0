// The line that tells the room what has happened to a song in Timeline.

import { membersOf } from "../party/members.js";
import { listed } from "../shared/format.js";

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
  if (names.length === 0) return [tried.length === 1 ? "Not there. The card is gone." : "Nobody placed it.", "info"];
  if (names.length === 1) return [`${names[0]} wins the card!`, "right"];
  if (names.length === tried.length) return ["Everyone wins the card!", "right"];
  return [
    `${names.length <= MOST_NAMES ? listed(names) : `${names.length} of ${tried.length}`} win the card.`,
    "right",
  ];
}
