// The line that tells the room what has just happened in a round.

import { counted, listed } from "../shared/format.js";
import { SUBJECTS } from "../songs/questions.js";
import { whoPlacedIt } from "../timeline/commentary.js";
import { membersOf } from "./members.js";

/** @import { Tone } from "../shared/verdict.js" */
/** @import { PartyView } from "../types.d.ts" */

/** More names than this are only counted. */
const MOST_NAMES = 3;

/**
 * @param {PartyView} party
 * @param {import("./steps.js").Step} step
 * @returns {[string, Tone]}
 */
export function commentary(party, step) {
  const { stage, race } = party;
  const nameOf = (/** @type {number} */ id) => membersOf(party, [id])[0]?.name ?? "Someone";
  if (stage.kind === "wagering") {
    const names = stage.awaited.map(([id]) => nameOf(id));
    return [`Waiting for ${names.length <= MOST_NAMES ? listed(names) : counted(names.length, "player")}`, "info"];
  }
  if (stage.kind === "asking") {
    if (stage.answerer !== null) return [`${nameOf(stage.answerer)}, name the ${SUBJECTS[stage.question]}.`, "info"];
    if (stage.held) return ["Paused. The clock has stopped.", "info"];
    if (stage.isDeserted) return ["Paused until a phone comes back.", "warning"];
    if (party.way === "placeInTurn")
      return [race?.hasTokens ? "Say its title or artist too, for a token." : "", "info"];
    if (party.way === "allSay") return ["No buzzers! Everyone writes an answer down.", "info"];
    if (stage.miss) {
      const [player, typed] = stage.miss;
      return [typed === null ? `No points for ${nameOf(player)}.` : `${nameOf(player)}: it's not '${typed}'`, "wrong"];
    }
    if (party.way.startsWith("buzz")) return ["Buzz when you know it.", "info"];
    const isNearlyOver = stage.awaited.length <= MOST_NAMES && stage.answered.length > 0;
    if (isNearlyOver) return [`Waiting for ${listed(stage.awaited.map(nameOf))}`, "info"];
    return [`Answered: ${stage.answered.length} of ${stage.answered.length + stage.awaited.length}`, "info"];
  }
  if (stage.kind !== "reveal" || step === "guesses") return ["", "info"];

  if (race) {
    const [result, tone] = whoPlacedIt(party, race);
    return step !== "points"
      ? ["", "info"]
      : [tone === "right" ? (stage.headline ?? result) : [result, stage.headline].filter(Boolean).join(" "), tone];
  }
  const { question } = stage.answer;
  const solution = question === "title" ? "" : `The ${SUBJECTS[question]} is ${stage.solution}. `;
  if (stage.answerer !== null) return [`${solution}Was ${nameOf(stage.answerer)} right?`, "info"];
  if (step === "points" && stage.headline && stage.namedBy.length > 0) return [`${solution}${stage.headline}`, "right"];
  if (step === "points" && stage.headline) return [`${solution}Nobody got it. ${stage.headline}`, "info"];
  const nearest = nearestYear(stage);
  if (stage.namedBy.length === 0 && nearest)
    return [`${solution}${nameOf(nearest.player)} was nearest, ${counted(nearest.yearsOut, "year")} out.`, "info"];
  if (stage.namedBy.length === 0) return [`${solution}Nobody got it.`, "info"];
  if (party.way === "allSay") return [`${solution}${listed(stage.namedBy.map(([id]) => nameOf(id)))} got it.`, "right"];
  const [fastest, seconds] = stage.namedBy[0];
  const feat = stage.namedBy.length === 1 ? "got it" : `was the fastest of ${stage.namedBy.length}`;
  return [`${solution}${nameOf(fastest)} ${feat}, in ${seconds.toFixed(1)} s`, "right"];
}

/** @param {Extract<PartyView["stage"], {kind: "reveal"}>} stage */
function nearestYear({ guesses, answer }) {
  const misses = guesses.flatMap(({ player, year }) =>
    year && answer.year ? [{ player, yearsOut: Math.abs(year - answer.year) }] : [],
  );
  return misses.sort((one, other) => one.yearsOut - other.yearsOut)[0];
}
