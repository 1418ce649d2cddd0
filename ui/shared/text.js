// Every word that the page shows comes from the catalogue of the language in use. data/text/README.md describes it.
// Rust parses the Fluent files, and this fills in their messages. It is loaded before any screen is.

/** @import { Catalogue, Pattern } from "../types.d.ts" */

/**
 * A number is written as the language writes it, and so is a list. A year must be given as a string.
 * @typedef {string | number | (string | number)[]} Fact
 */

/** @type {Catalogue} */
let catalogue;

/** @param {Catalogue} loaded */
export function useCatalogue(loaded) {
  catalogue = loaded;
  document.documentElement.lang = loaded.tag;
}

/** The tag that numbers and dates are written for. Hunch's English is British. */
export const locale = () => (catalogue.tag === "en" ? "en-GB" : catalogue.tag);

/**
 * The text of a message.
 * @param {string} id
 * @param {Record<string, Fact>} [facts]
 */
export function t(id, facts = {}) {
  return parts(id, facts).join("");
}

/**
 * A message with elements in it, such as a link or a player's name, as children for `h`.
 * @template {Node} N
 * @param {string} id
 * @param {Record<string, Fact | N>} facts
 */
export function parts(id, facts) {
  return filledIn(catalogue.messages[id] ?? id, facts);
}

/**
 * A genre's name. Genres come from players' files too, and one that the catalogue lacks is shown as it is.
 * @param {string} genre
 */
export function genreName(genre) {
  const id = `genre-${genre.toLowerCase().replace(/[^a-z]+/g, "-")}`;
  return id in catalogue.messages ? t(id) : genre;
}

/** @param {string} date Such as 2026-03-01. */
export const dateName = (date) => new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium" });

/**
 * @param {number} value
 * @param {number} digits After the decimal point.
 */
export const decimal = (value, digits) =>
  value.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat(locale()).format(names);

/**
 * @template {Node} N
 * @param {Pattern} pattern
 * @param {Record<string, Fact | N>} facts
 * @returns {(string | N)[]}
 */
function filledIn(pattern, facts) {
  if (typeof pattern === "string") return [pattern];
  if (Array.isArray(pattern)) return pattern.flatMap((part) => filledIn(part, facts));
  const fact = facts[pattern.fact];
  if (!("variants" in pattern)) return [written(fact)];
  const { variants, isOrdinal, otherwise } = pattern;
  const type = isOrdinal ? "ordinal" : "cardinal";
  const plural = typeof fact === "number" ? new Intl.PluralRules(locale(), { type }).select(fact) : otherwise;
  return filledIn(variants[String(fact)] ?? variants[plural] ?? variants[otherwise], facts);
}

/**
 * @template {Node} N
 * @param {Fact | N} fact
 */
function written(fact) {
  if (typeof fact === "number") return writtenNumber(fact);
  return Array.isArray(fact) ? listed(fact.map(String)) : fact;
}

/** @type {Intl.NumberFormat | undefined} */
let numberFormat;

/**
 * Loading a language's rules for numbers would slow the start, and all languages write a small whole number alike.
 * @param {number} value
 */
function writtenNumber(value) {
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  numberFormat ??= new Intl.NumberFormat(locale(), { maximumFractionDigits: 2 });
  return numberFormat.format(value);
}

/**
 * Replaces each message in what Rust has sent with its text, so that screens deal only in strings.
 * @param {any} sent
 * @returns {any}
 */
export function withText(sent) {
  if (typeof sent !== "object" || sent === null) return sent;
  for (const key of Object.keys(sent)) sent[key] = withText(sent[key]);
  if ("$date" in sent) return dateName(sent.$date);
  if ("$decimal" in sent) return decimal(sent.$decimal, sent.digits);
  if ("$joined" in sent) return sent.$joined.join(sent.between);
  if ("$anyOf" in sent) return new Intl.ListFormat(locale(), { type: "disjunction" }).format(sent.$anyOf);
  if ("$sentence" in sent) return sentence(sent.$sentence);
  return "$id" in sent ? t(sent.$id, sent.facts) : sent;
}

/**
 * A cause is written to follow a colon. Alone it gets a capital and a full stop. A name such as iTunes is left as it is.
 * @param {string} cause
 */
function sentence(cause) {
  const text = /^\S*\p{Lu}/u.test(cause) ? cause : cause.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
