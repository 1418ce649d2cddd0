// Where a party has got to, in a few words.

import { counted } from "../shared/format.js";

/** @param {import("../types.d.ts").PartyView} party */
export function headingOf({ stage, round, rounds, members, isFinal, race }) {
  const guests = members.filter(({ role, hasLeft }) => role === "guest" && !hasLeft).length;
  if (stage.kind === "lobby") return guests > 0 ? `Party of ${counted(guests, "guest")}` : "Party";
  if (stage.kind === "podium") return "Final scores";
  if (race) return race.isTieBreak ? "Tie-break" : `First to ${race.goal} cards`;
  if (isFinal) return "The final";
  return round > rounds ? "Tie-break" : `Round ${round} of ${rounds}`;
}
