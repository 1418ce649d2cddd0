// A round's four choices, as the room sees them. A host who is playing answers with them too.

import { button, fill, foreign, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { coloured, letterOf } from "./colours.js";
import { colourOf, membersOf } from "./members.js";

/** @import { PartyView } from "../types.d.ts" */

/** @param {(at: number) => unknown} choose */
export function choices(choose) {
  const element = h("div", { id: "choices", class: "tiles-of-four" });
  let drawn = "";

  /**
   * @param {string} name
   * @param {number} at
   */
  const tile = (name, at) =>
    coloured(
      button([h("b", {}, letterOf(at)), foreign(name), h("span", { class: "mark" })], () => choose(at), {
        "data-key": `choice ${at} of ${drawn}`,
      }),
      at,
    );

  /**
   * @param {PartyView} party
   * @param {boolean} mayChoose
   * @param {import("./steps.js").Step} step
   */
  function draw(party, mayChoose, step) {
    const { stage, round } = party;
    const names =
      stage.kind === "asking" ? stage.choices : stage.kind === "reveal" ? stage.choices.map(([name]) => name) : [];
    if (drawn !== `${round} ${names}`) {
      drawn = `${round} ${names}`;
      fill(element, names.map(tile));
    }
    element.querySelectorAll("button").forEach((choice, at) => {
      choice.disabled = !mayChoose;
      if (stage.kind !== "reveal") return;
      const isRight = step !== "guesses" && stage.right === at;
      if (step !== "guesses") choice.dataset.mark = isRight ? "right" : "wrong";
      const pickers = membersOf(party, stage.choices[at][1]).map((player) =>
        coloured(h("span", { class: "name-tag" }, foreign(player.name)), colourOf(party, player)),
      );
      const tick = isRight ? [icon("right"), h("span", { class: "unseen" }, t("party-the-answer"))] : [];
      fill(/** @type {Element} */ (choice.lastElementChild), [...pickers, ...tick]);
    });
  }

  return { element, draw };
}
