// A party's music and question, as covers and words.

import { foreign, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { drawnCover, lookOf } from "../songs/covers.js";
import { whatToName } from "../songs/questions.js";

const MOST_COVERS = 3;

/**
 * @param {import("../types.d.ts").MusicLabel | null} music
 * @param {import("../types.d.ts").PartyView} party
 */
export function musicLabel(music, { rounds, race }) {
  if (!music) return [h("b", {}, t("party-choose-music"))];
  const shown = music.lists.slice(0, MOST_COVERS);
  const lists = shown.map(([name]) => name).join(" + ");
  const others = music.lists.length - shown.length;
  const game = race
    ? [t("party-game-timeline"), t("party-music-first-to", { count: race.goal })]
    : [whatToName(music.questions), t("party-music-rounds", { count: rounds })];
  return [
    ...shown.map(([name, pack]) => drawnCover(lookOf(pack ?? name))),
    h(
      "span",
      { class: "music-words" },
      h("b", {}, foreign(others > 0 ? t("party-music-and-more", { lists, count: others }) : lists)),
      h("small", {}, [...game, t("song-count", { count: music.songs })].join(" · ")),
    ),
  ];
}
