// The line that tells the room what has just happened in a round.

import { listed } from "../shared/format.js";
import { SUBJECTS } from "../songs/questions.js";
import { membersOf } from "./members.js";

/** @import { Tone } from "../shared/verdict.js" */
/** @import { PartyView } from "../types.d.ts" */

/** More names than this are only counted. */
const MOST_NAMES = 3;

/**
 * @param {PartyView} party
 * @returns {[string, Tone]}
 */
export function commentary(party) {
  const { stage } = party;
  const nameOf = (/** @type {number} */ id) => membersOf(party, [id])[0]?.name ?? "Someone";
  if (stage.kind === "asking") {
    if (stage.answerer !== null) return [`${nameOf(stage.answerer)}, name the ${SUBJECTS[stage.question]}.`, "info"];
    if (stage.held) return ["Paused. The clock has stopped.", "info"];
    if (stage.miss) {
      const [player, typed] = stage.miss;
      return [typed === null ? `No points for ${nameOf(player)}.` : `${nameOf(player)}: it's not '${typed}'`, "wrong"];
    }
    if (party.way.startsWith("buzz")) return ["Buzz when you know it.", "info"];
    const isNearlyOver = stage.awaited.length <= MOST_NAMES && stage.answered.length > 0;
    if (isNearlyOver) return [`Waiting for ${listed(stage.awaited.map(nameOf))}`, "info"];
    return [`Answered: ${stage.answered.length} of ${stage.answered.length + stage.awaited.length}`, "info"];
  }
  if (stage.kind !== "reveal") return ["", "info"];

  const { question } = stage.answer;
  const solution = question === "title" ? "" : `The ${SUBJECTS[question]} is ${stage.solution}. `;
  if (stage.answerer !== null) return [`${solution}Was ${nameOf(stage.answerer)} right?`, "info"];
  if (stage.namedBy.length === 0) return [`${solution}Nobody got it.`, "info"];
  const [fastest, seconds] = stage.namedBy[0];
  const feat = stage.namedBy.length === 1 ? "got it" : `was the fastest of ${stage.namedBy.length}`;
  return [`${solution}${nameOf(fastest)} ${feat}, in ${seconds.toFixed(1)} s`, "right"];
}
