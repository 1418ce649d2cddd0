// The line that tells the room what has just happened in a round.

import { decimal, t } from "../shared/text.js";
import { whoPlacedIt } from "../timeline/commentary.js";
import { memberName } from "./members.js";

/** @import { Tone } from "../shared/verdict.js" */
/** @import { PartyView } from "../types.d.ts" */
/** @import { Step } from "./steps.js" */
/** @typedef {Extract<PartyView["stage"], {kind: "reveal"}>} Reveal */

/** More names than this are only counted. */
const MOST_NAMES = 3;

/**
 * @param {PartyView} party
 * @param {Step} step
 * @returns {[string, Tone]}
 */
export function commentary(party, step) {
  const { stage, race } = party;
  const nameOf = (/** @type {number} */ id) => memberName(party, id);
  if (stage.kind === "wagering") {
    const names = stage.awaited.map(([id]) => nameOf(id));
    const count = names.length;
    return [count <= MOST_NAMES ? t("party-waiting-for", { names }) : t("party-waiting-for-many", { count }), "info"];
  }
  if (stage.kind === "asking") {
    if (stage.answerer !== null)
      return [t("party-name-it", { name: nameOf(stage.answerer), question: stage.question }), "info"];
    if (stage.held) return [t("party-paused"), "info"];
    if (stage.isDeserted) return [t("party-deserted"), "warning"];
    if (party.way === "placeInTurn") return [race?.hasTokens ? t("party-say-for-token") : "", "info"];
    if (party.way === "allSay") return [t("party-write-down"), "info"];
    if (stage.miss) {
      const [player, typed] = stage.miss;
      const name = nameOf(player);
      return [typed === null ? t("party-no-points", { name }) : t("party-not-that", { name, typed }), "wrong"];
    }
    if (party.way.startsWith("buzz")) return [t("party-buzz-now"), "info"];
    const isNearlyOver = stage.awaited.length <= MOST_NAMES && stage.answered.length > 0;
    if (isNearlyOver) return [t("party-waiting-for", { names: stage.awaited.map(nameOf) }), "info"];
    const count = stage.answered.length;
    return [t("party-answered-of", { count, total: count + stage.awaited.length }), "info"];
  }
  if (stage.kind !== "reveal" || step === "guesses") return ["", "info"];

  if (race) {
    const [result, tone] = whoPlacedIt(party, race);
    return step !== "points"
      ? ["", "info"]
      : [tone === "right" ? (stage.headline ?? result) : [result, stage.headline].filter(Boolean).join(" "), tone];
  }
  const { question } = stage.answer;
  const [result, tone] = whoGotIt(party, stage, step);
  return [
    question === "title" ? result : `${t("party-solution", { question, solution: stage.solution })} ${result}`,
    tone,
  ];
}

/**
 * @param {PartyView} party
 * @param {Reveal} stage
 * @param {Step} step
 * @returns {[string, Tone]}
 */
function whoGotIt(party, stage, step) {
  const { answerer, headline, namedBy, nearest } = stage;
  const count = namedBy.length;
  if (answerer !== null) return [t("party-was-right", { name: memberName(party, answerer) }), "info"];
  if (step === "points" && headline)
    return count > 0 ? [headline, "right"] : [`${t("party-nobody-got-it")} ${headline}`, "info"];
  if (count === 0 && nearest)
    return [t("party-nearest", { name: memberName(party, nearest[0]), count: nearest[1] }), "info"];
  if (count === 0) return [t("party-nobody-got-it"), "info"];
  const names = namedBy.map(([id]) => memberName(party, id));
  if (party.way === "allSay") return [t("party-got-it", { names, count }), "right"];
  const [name, seconds] = [names[0], decimal(namedBy[0][1], 1)];
  return [
    count === 1 ? t("party-got-it-in", { name, seconds }) : t("party-fastest", { name, count, seconds }),
    "right",
  ];
}
