// The end of a children's game: a cheer, and the album of stickers.

import { button, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { remark } from "../../shared/verdict.js";
import { confetti } from "../confetti.js";
import { picture } from "../covers.js";

/** @import { GameScreen, Sticker } from "../../types.d.ts" */

/**
 * @param {GameScreen} screen
 * @param {() => unknown} playAgain
 */
export function celebration({ stickers, ending }, playAgain) {
  const earned = stickers.filter((sticker) => sticker.isEarned).length;
  const tally = t("children-stickers", { earned, total: stickers.length });
  return [
    confetti(),
    h("h1", { class: "cheer" }, icon("star"), t("children-cheer"), icon("star")),
    ending?.problem && remark(ending.problem, "warning"),
    h("ul", { id: "stickers", "aria-label": tally }, ...stickers.map(stickerOf)),
    h(
      "div",
      { class: "children-bar" },
      h("a", { id: "done", class: "button big-round", href: "#/songs", "aria-label": t("songs-back") }, icon("home")),
      button(icon("replay"), playAgain, { id: "again", class: "go", "aria-label": t("songs-play-again") }),
    ),
  ];
}

/**
 * @param {Sticker} sticker
 * @param {number} at
 */
function stickerOf({ title, picture: name, isEarned, isFresh }, at) {
  const content = isEarned ? [picture(name), h("span", { class: "unseen" }, title)] : [icon("note")];
  const sticker = h("li", { class: isFresh && "fresh" }, ...content);
  // The style sheet gives each its own tilt and its own time to appear.
  sticker.style.setProperty("--at", String(at));
  return sticker;
}
