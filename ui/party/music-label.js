// A party's music and question, as covers and words.

import { foreign, h } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { drawnCover, lookOf } from "../songs/covers.js";
import { SUBJECTS } from "../songs/questions.js";

const MOST_COVERS = 3;

/**
 * @param {import("../types.d.ts").MusicLabel | null} music
 * @param {import("../types.d.ts").PartyView} party
 */
export function musicLabel(music, { rounds, race }) {
  if (!music) return [h("b", {}, "Choose the music")];
  const shown = music.lists.slice(0, MOST_COVERS);
  const others = music.lists.length > MOST_COVERS ? ` and ${music.lists.length - MOST_COVERS} more` : "";
  const asked = `Name the ${music.questions.map((question) => SUBJECTS[question]).join(" or ")}`;
  const game = race ? ["Timeline", `first to ${race.goal} cards`] : [asked, counted(rounds, "round")];
  return [
    ...shown.map(([name, pack]) => drawnCover(lookOf(pack ?? name))),
    h(
      "span",
      { class: "music-words" },
      h("b", {}, foreign(shown.map(([name]) => name).join(" + ") + others)),
      h("small", {}, [...game, counted(music.songs, "song")].join(" · ")),
    ),
  ];
}
