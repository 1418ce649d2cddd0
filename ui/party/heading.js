// Where a party has got to, in a few words.

import { t } from "../shared/text.js";

/** @param {import("../types.d.ts").PartyView} party */
export function headingOf({ stage, round, rounds, members, isFinal, race }) {
  const guests = members.filter(({ role, hasLeft }) => role === "guest" && !hasLeft).length;
  if (stage.kind === "lobby") return guests > 0 ? t("party-heading-guests", { count: guests }) : t("party-heading");
  if (stage.kind === "podium") return t("party-final-scores");
  if (race) return race.isTieBreak ? t("party-tie-break") : t("party-first-to", { count: race.goal });
  if (isFinal) return t("party-final");
  return round > rounds ? t("party-tie-break") : t("party-round-of", { round, rounds });
}
