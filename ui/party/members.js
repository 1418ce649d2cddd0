// Finds the players and teams that a party's view names by number.

import { t } from "../shared/text.js";

/** @import { Member, PartyView } from "../types.d.ts" */

/**
 * Those that have been removed since are left out.
 * @param {PartyView} party
 * @param {(number | null | undefined)[]} ids
 * @returns {Member[]}
 */
export const membersOf = ({ members }, ids) => ids.flatMap((id) => members.filter((member) => member.id === id));

/**
 * Undefined if there is no id, or that member has been removed since.
 * @param {PartyView} party
 * @param {number | null | undefined} id
 */
export const memberOf = (party, id) => membersOf(party, [id])[0];

/**
 * @param {PartyView} party
 * @param {number} id
 */
export const memberName = (party, id) => memberOf(party, id)?.name ?? t("party-someone");

/**
 * The players on the host's device.
 * @param {PartyView} party
 */
export const localsOf = ({ members }) => members.filter(({ role }) => role === "local");

/**
 * A player in a team has the team's colour.
 * @param {PartyView} party
 * @param {Member} member
 */
export const colourOf = (party, member) => (memberOf(party, member.team) ?? member).colour;
