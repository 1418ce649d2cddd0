// The choices of a round. They stay in their places, disabled, while they cannot be used.

import { button, fill, foreign, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";

/** @import { GameScreen } from "../../types.d.ts" */

/** @param {(at: number) => unknown} choose */
export function choices(choose) {
  const element = h("div", { id: "choices", class: "stack" });
  let drawn = "";

  /** @param {GameScreen} screen */
  function draw({ game: { mode, round, stage } }) {
    element.hidden = mode !== "choices";
    if (stage.kind !== "guessing" && stage.kind !== "reveal") {
      for (const choice of element.querySelectorAll("button")) choice.disabled = true;
      return;
    }
    const key = `${round} ${stage.choices}`;
    if (key !== drawn) {
      const choice = (/** @type {string} */ name, /** @type {number} */ at) =>
        button([h("kbd", {}, String(at + 1)), foreign(name), h("span", { class: "mark" })], () => choose(at), {
          class: "offer choice",
          "data-key": `choice ${at} of round ${round}`,
        });
      fill(element, stage.choices.map(choice));
      drawn = key;
    }
    element.querySelectorAll("button").forEach((choice, at) => {
      const isPicked = stage.picked.includes(at);
      choice.disabled = isPicked || stage.kind === "reveal";
      if (stage.kind === "reveal" && stage.right === at) mark(choice, "right", t("song-choice-right"));
      else if (isPicked) mark(choice, "wrong", t("song-choice-picked"));
    });
  }

  function clear() {
    drawn = "";
    fill(element, []);
  }
  return { element, draw, clear };
}

/**
 * @param {HTMLElement} choice
 * @param {"right" | "wrong"} how
 * @param {string} words For whoever cannot see the icon.
 */
function mark(choice, how, words) {
  choice.dataset.mark = how;
  choice.querySelector(".mark")?.replaceChildren(icon(how), h("span", { class: "unseen" }, words));
}
