// The host's questions about a television or a returning guest, and the televisions that have been let in.

import { button, fill, foreign, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { parts, t } from "../shared/text.js";

/** @import { Knock, PartyScreen } from "../types.d.ts" */

/** @param {import("./screen.js").SendOrder} sendOrder */
export function knocks(sendOrder) {
  let drawn = "";
  const questions = h("div", { id: "knocks", role: "status" });
  const televisions = h("div", { class: "stack televisions" });

  /** @param {Knock} knock */
  function question({ number, name }) {
    const answer = (/** @type {boolean} */ isAdmitted) => () =>
      sendOrder({ kind: "admit", value: [number, isAdmitted] });
    const words =
      name === null
        ? parts("party-admit-television", { number: h("b", {}, String(number)) })
        : parts("party-admit-guest", { name: h("b", {}, foreign(name)) });
    return h(
      "div",
      { class: "line" },
      h("p", {}, ...words),
      button(t("no"), answer(false), { "data-key": `refuse ${number}` }),
      button(t("yes"), answer(true), { class: "primary admit", "data-key": `admit ${number}` }),
    );
  }

  /** @param {number} number */
  function television(number) {
    const revoke = button(t("party-disconnect"), () => sendOrder({ kind: "revoke", value: number }), {
      "data-key": `revoke ${number}`,
    });
    return h(
      "div",
      { class: "line" },
      icon("television"),
      h("p", {}, t("party-television", { number: String(number) })),
      revoke,
    );
  }

  /** @param {PartyScreen} screen */
  function draw({ knocks: waiting, televisions: admitted, invitation }) {
    const key = JSON.stringify([waiting, admitted, invitation?.address]);
    if (key === drawn) return;
    drawn = key;
    fill(questions, waiting.map(question));
    const howTo = invitation && h("p", { class: "note" }, t("party-big-screen", { address: invitation.address }));
    fill(televisions, admitted.length > 0 ? admitted.map(television) : [howTo]);
  }

  return { questions, televisions, draw };
}
