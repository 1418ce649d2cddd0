// Drawn covers, for packs and for songs that have none.

import { h } from "../shared/dom.js";
import { svg } from "../shared/icons.js";

/** Line drawings on a grid of 48. */
const MOTIFS = {
  record: "M44 24a20 20 0 1 1-40 0 20 20 0 0 1 40 0zM30 24a6 6 0 1 1-12 0 6 6 0 0 1 12 0zM11 22a13 13 0 0 1 11-11",
  rainbow: "M4 36a20 20 0 0 1 40 0M11 36a13 13 0 0 1 26 0M18 36a6 6 0 0 1 12 0",
  cassette: "M4 11h40v26H4zM19 22a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM37 22a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM13 37l2-5h18l2 5",
  bars: "M6 21v6M13 14v20M20 6v36M27 16v16M34 10v28M41 20v8",
  headphones: "M7 30v-5a17 17 0 0 1 34 0v5M7 28h8v14H7zM33 28h8v14h-8z",
  waves: "M4 14q5-8 10 0t10 0 10 0 10 0M4 24q5-8 10 0t10 0 10 0 10 0M4 34q5-8 10 0t10 0 10 0 10 0",
  star: "M24 5l6 13 14 2-10 9 3 14-13-7-13 7 3-14-10-9 14-2z",
  film: "M6 8h36v32H6zM14 8v32M34 8v32M6 19h8M6 29h8M34 19h8M34 29h8",
  bolt: "M28 4L10 27h12l-2 17 18-24H26z",
  microphone: "M17 11a7 7 0 0 1 14 0v11a7 7 0 0 1-14 0zM11 22a13 13 0 0 0 26 0M24 35v8M17 43h14",
  mirrorBall: "M24 2v8M41 27a17 17 0 1 1-34 0 17 17 0 0 1 34 0zM8 21h32M8 33h32M24 10c10 9 10 25 0 34-10-9-10-25 0-34",
  tree: "M24 4L13 19h5L8 36h32L30 19h5zM24 36v8",
  balloon: "M24 4c15 0 15 22 0 28C9 26 9 4 24 4zM24 32q-4 4 0 7t0 6",
  piano: "M5 10h38v28H5zM14 10v28M24 10v28M34 10v28M15 10v16M25 10v16M35 10v16",
};

/** @typedef {[hue: number, motif: keyof typeof MOTIFS]} Look */

/** @type {Map<string, Look>} The bundled packs' looks. Anything else gets one that follows from its name. */
const LOOKS = new Map([
  ["hits", [262, "star"]],
  ["60s", [25, "rainbow"]],
  ["70s", [165, "record"]],
  ["80s", [315, "cassette"]],
  ["90s", [195, "waves"]],
  ["2000s", [235, "headphones"]],
  ["2010s", [345, "bars"]],
  ["2020s", [270, "star"]],
  ["animated-films", [205, "star"]],
  ["children", [130, "balloon"]],
  ["christmas", [355, "tree"]],
  ["film-songs", [38, "film"]],
  ["hip-hop", [255, "microphone"]],
  ["rock", [10, "bolt"]],
  ["soul-and-disco", [290, "mirrorBall"]],
  ["exitos-de-espana", [5, "star"]],
  ["exitos-latinos", [30, "waves"]],
  ["mpb", [150, "waves"]],
  ["pop-rock-brasil", [205, "bolt"]],
  ["sertanejo", [32, "microphone"]],
  ["chanson", [228, "piano"]],
  ["tubes", [335, "cassette"]],
  ["deutschpop", [12, "headphones"]],
  ["schlager", [322, "mirrorBall"]],
  ["nederpop", [22, "record"]],
  ["hollandse-hits", [212, "microphone"]],
  ["starter", [250, "record"]],
  ["childrens-tunes", [185, "balloon"]],
  ["classical-tunes", [225, "piano"]],
  ["carol-tunes", [145, "tree"]],
]);

/** @type {(keyof typeof MOTIFS)[]} Those that suit any music. */
const PLAIN_MOTIFS = ["record", "bars", "headphones", "waves"];

/**
 * @param {string} name
 * @returns {Look}
 */
export function lookOf(name) {
  const number = [...name].reduce((sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 100_003, 7);
  return LOOKS.get(name) ?? [number % 360, PLAIN_MOTIFS[number % PLAIN_MOTIFS.length]];
}

/**
 * The starter list's name is translated, so its look is found by a fixed name.
 * @param {import("../types.d.ts").SongList} list
 */
export const lookOfList = ({ name, isStarter }) => lookOf(isStarter ? "starter" : name);

/** @param {Look} look */
export function drawnCover([hue, motif]) {
  const drawing = svg("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("path", { d: MOTIFS[motif] }));
  const cover = h("span", { class: "drawn" }, drawing);
  cover.style.setProperty("--hue", String(hue));
  return cover;
}

/**
 * A song's own cover, or a drawn one if it has none.
 * @param {{title: string, cover?: string | null}} song
 */
export const songCover = ({ title, cover }) => (cover ? h("img", { src: cover, alt: "" }) : drawnCover(lookOf(title)));

/**
 * A children's tune's picture.
 * @param {string} name
 */
export function picture(name) {
  return h("img", { class: "picture", src: `pictures/${name}.svg`, alt: "" });
}
