// A song's card in Timeline, and the words for a gap between two cards.

import { foreign, h } from "../shared/dom.js";
import { drawnCover, lookOf } from "../songs/covers.js";

/** @import { SongCard } from "../types.d.ts" */

/** @param {SongCard} card */
export const coverOf = ({ cover, title }) => (cover ? h("img", { src: cover, alt: "" }) : drawnCover(lookOf(title)));

/** @param {SongCard} card */
export function songCard(card) {
  const names = h("span", { class: "names" }, foreign(card.title), h("small", {}, foreign(card.artist)));
  return h("div", { class: "song-card" }, coverOf(card), h("b", {}, String(card.year)), names);
}

/**
 * @param {number[]} years
 * @param {number} gap
 */
export function gapName(years, gap) {
  if (gap === 0) return `Before ${years[0]}`;
  return gap === years.length ? `After ${years[gap - 1]}` : `Between ${years[gap - 1]} and ${years[gap]}`;
}
