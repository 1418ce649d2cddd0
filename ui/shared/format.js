// Numbers and names as the screens write them. The interface is in English, so they are too.
// No formatter is made ahead of its use, because making the first one would delay the first screen.

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en");

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${whole(count)} ${count === 1 ? one : many}`;

/**
 * "the word", or "the 3 words".
 * @param {number} count
 * @param {string} one
 */
export const theCounted = (count, one) => `the ${count === 1 ? one : counted(count, one)}`;

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export function ordinal(place) {
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return `${place}${ENDINGS[kind]}`;
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** More winners than this are not named. */
const MOST_WINNERS_NAMED = 3;

/** @param {string[]} winners */
export function whoWins(winners) {
  if (winners.length === 0) return "Nobody scored";
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length > 1 && winners.length <= MOST_WINNERS_NAMED ? `${listed(winners)} tie` : "It's a tie";
}

/** @param {number} chance From 0 to 1. */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${(100 * chance).toFixed(chance < 0.0995 && chance > 0 ? 1 : 0)}%`;
}

/** @param {number} points */
export const gained = (points) => `${points < 0 ? "−" : "+"}${whole(Math.abs(points))}`;

/** @param {number} value */
export const signed = (value) => `${value <= -0.005 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes < 1e6 ? "under 1 MB" : `${whole(bytes / 1e6)} MB`);

const DAY_MS = 86_400_000;

/**
 * "Today", "Yesterday", or else the date itself. Both dates are like 2026-03-01.
 * @param {string} date
 * @param {string} today
 */
export const dayName = (date, today) => ["Today", "Yesterday"][(Date.parse(today) - Date.parse(date)) / DAY_MS] ?? date;
