// Numbers, days and winners as the screens write them, in the language in use.

import { dateName, decimal, t } from "./text.js";

/** @param {number} value */
export const whole = (value) => decimal(value, 0);

/** @param {number} place */
export const ordinal = (place) => t("place-in-order", { place });

/** More winners than this are not named. */
const MOST_WINNERS_NAMED = 3;

/** @param {string[]} winners */
export function whoWins(winners) {
  if (winners.length === 0) return t("nobody-scored");
  if (winners.length === 1) return t("one-wins", { name: winners[0] });
  return winners.length <= MOST_WINNERS_NAMED ? t("several-tie", { names: winners }) : t("many-tie");
}

/** @param {number} chance From 0 to 1. */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return `<${inHundredths(0.001, 1)}`;
  if (chance < 1 && chance > 0.99) return `>${inHundredths(0.99, 0)}`;
  return inHundredths(chance, chance < 0.0995 && chance > 0 ? 1 : 0);
}

/**
 * No language gets a space before the sign, since a column of chances has no room for one.
 * @param {number} share
 * @param {number} digits
 */
const inHundredths = (share, digits) => `${decimal(100 * share, digits)}%`;

/** @param {number} points */
export const gained = (points) => `${points < 0 ? "−" : "+"}${whole(Math.abs(points))}`;

/** @param {number} value */
export const signed = (value) => `${value <= -0.005 ? "−" : "+"}${decimal(Math.abs(value), 2)}`;

/** @param {number} bytes */
export const megabytes = (bytes) =>
  bytes < 1e6 ? t("under-a-megabyte") : t("megabytes", { count: Math.round(bytes / 1e6) });

const DAY_MS = 86_400_000;

/**
 * Both dates are like 2026-03-01.
 * @param {string} date
 * @param {string} today
 */
export const daysAgo = (date, today) => (Date.parse(today) - Date.parse(date)) / DAY_MS;

/**
 * "Today", "Yesterday", or else the date.
 * @param {string} date
 * @param {string} today
 */
export const dayName = (date, today) => [t("today"), t("yesterday")][daysAgo(date, today)] ?? dateName(date);
