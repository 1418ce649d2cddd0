// A round's song, once it may be known: its cover and its names.

import { fill, foreign, h } from "../../shared/dom.js";
import { parts, t } from "../../shared/text.js";
import { countUp } from "../count-up.js";
import { lookOf, picture, songCover } from "../covers.js";

/** @import { Answer, ClipView } from "../../types.d.ts" */

/** @param {HTMLElement} [stage] Takes on the cover's colour. Without one, only the glow around the cover does. */
export function answerCard(stage) {
  /** Which answer is on screen. Drawing it again would replay its animation. */
  let drawn = "";
  const cover = h("div", { id: "cover", class: "cover" });
  const card = h("div", { id: "answer", class: "answer" });
  const tinted = stage ?? cover;

  /**
   * @param {Answer} answer
   * @param {ClipView | null} clip
   * @param {number} round
   * @param {boolean} [isNamedElsewhere] Whether the screen shows the title already.
   */
  function draw(answer, clip, round, isNamedElsewhere = false) {
    const key = `${round} ${answer.outcome}`;
    if (drawn === key) return;
    if (!drawn.startsWith(`${round} `)) fill(cover, [coverOf(answer, clip)]);
    drawn = key;
    fill(card, linesOf(answer, isNamedElsewhere));
    tinted.dataset.hue = String(nearestHue(clip?.hue ?? lookOf(answer.title)[0]));
  }

  function clear() {
    drawn = "";
    fill(card, []);
    fill(cover, []);
    delete tinted.dataset.hue;
  }

  return { cover, card, draw, clear };
}

/** Rounds to a hue that styles/hues.css has. @param {number} hue */
function nearestHue(hue) {
  const STEP = 30;
  return (STEP * Math.round(hue / STEP)) % 360;
}

/**
 * @param {Answer} answer
 * @param {ClipView | null} clip
 */
function coverOf(answer, clip) {
  return clip?.picture ? picture(clip.picture) : songCover({ title: answer.title, cover: clip?.cover });
}

/**
 * @param {Answer} answer
 * @param {boolean} isNamedElsewhere
 */
function linesOf({ title, artist, year, album, film, points }, isNamedElsewhere) {
  // A single's album has the name of its song.
  const otherAlbum = album?.toLowerCase().startsWith(title.toLowerCase()) ? null : album;
  const facts = [year && String(year), film ? t("song-answer-film", { film }) : otherAlbum].filter(Boolean).join(" · ");
  return [
    !isNamedElsewhere && h("b", { class: "title" }, foreign(title)),
    artist && h("span", {}, foreign(artist)),
    facts && h("small", { id: "facts" }, foreign(facts)),
    points > 0 &&
      h("span", { class: "points" }, ...parts("song-answer-points", { points: countUp(points), count: points })),
  ];
}
