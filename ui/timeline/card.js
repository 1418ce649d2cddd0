// A song's card in Timeline, and the words for a gap between two cards.

import { foreign, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { songCover } from "../songs/covers.js";

/** @import { SongCard } from "../types.d.ts" */

/** @param {SongCard} card */
export function songCard(card) {
  const names = h("span", { class: "names" }, foreign(card.title), h("small", {}, foreign(card.artist)));
  return h("div", { class: "song-card" }, songCover(card), h("b", {}, String(card.year)), names);
}

/**
 * @param {number[]} years
 * @param {number} gap
 */
export function gapName(years, gap) {
  const [earlier, later] = [String(years[gap - 1]), String(years[gap])];
  if (gap === 0) return t("timeline-gap-before", { year: later });
  if (gap === years.length) return t("timeline-gap-after", { year: earlier });
  return t("timeline-gap-between", { earlier, later });
}
