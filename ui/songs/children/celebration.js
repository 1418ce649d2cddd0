// The end of a children's game: a cheer, and the album of stickers.

import { button, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { remark } from "../../shared/verdict.js";
import { picture } from "../covers.js";

/** @import { GameScreen, Sticker } from "../../types.d.ts" */

const CONFETTI = 28;

/**
 * @param {GameScreen} screen
 * @param {() => unknown} playAgain
 */
export function celebration({ stickers, ending }, playAgain) {
  const earned = stickers.filter((sticker) => sticker.isEarned).length;
  return [
    h(
      "div",
      { class: "confetti", "aria-hidden": "true" },
      ...Array.from({ length: CONFETTI }, (_, at) => numbered(h("i"), at)),
    ),
    h("h1", { class: "cheer" }, icon("star"), "Hooray!", icon("star")),
    ending?.problem && remark(ending.problem, "warning"),
    h("ul", { id: "stickers", "aria-label": `${earned} of ${stickers.length} stickers` }, ...stickers.map(stickerOf)),
    h(
      "div",
      { class: "children-bar" },
      h("a", { id: "done", class: "button big-round", href: "#/songs", "aria-label": "Back to Songs" }, icon("home")),
      button(icon("replay"), playAgain, { id: "again", class: "go", "aria-label": "Play again" }),
    ),
  ];
}

/**
 * @param {Sticker} sticker
 * @param {number} at
 */
function stickerOf({ title, picture: name, isEarned, isFresh }, at) {
  const content = isEarned ? [picture(name), h("span", { class: "unseen" }, title)] : [icon("note")];
  return numbered(h("li", { class: isFresh && "fresh" }, ...content), at);
}

/**
 * Tells the style sheet an element's place, so that each can move at a time of its own.
 * @param {HTMLElement} element
 * @param {number} at
 */
function numbered(element, at) {
  element.style.setProperty("--at", String(at));
  return element;
}
