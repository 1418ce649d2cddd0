// Where a party has got to, in a few words.

import { t } from "../shared/text.js";

/** @param {import("../types.d.ts").PartyView} party */
export function headingOf({ stage, round, rounds, members, isFinal, isTieBreak, race }) {
  const guests = members.filter(({ role, hasLeft }) => role === "guest" && !hasLeft).length;
  if (stage.kind === "lobby") return guests > 0 ? t("party-heading-guests", { count: guests }) : t("party-heading");
  if (stage.kind === "podium") return t("party-final-scores");
  if (isFinal) return t("party-final");
  if (isTieBreak) return t("party-tie-break");
  return race ? t("party-first-to", { count: race.goal }) : t("party-round-of", { round, rounds });
}
