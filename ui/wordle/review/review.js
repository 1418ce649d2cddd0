// The Review screen. It shows a review, or else the board on which a game is entered for one.

import { call, onUpdate } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, fill, h, newestOnly } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { gameScreen } from "../game/game-screen.js";
import { sources } from "../game/sources.js";
import { report } from "./report.js";

/** @import { ReviewView } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {import("../../shared/dom.js").View}
 */
export function view(root) {
  const heading = h("h1", { class: "unseen" }, t("review-heading"));
  const close = () => call("close_review", {}).then(present);
  const correct = button(
    t("review-correct"),
    () => askingFirst((consent) => call("correct_game", { consent })).then(present),
    { id: "correct" },
  );
  const buttons = h(
    "div",
    { class: "ways-on" },
    h("a", { id: "compare", class: "button primary", href: "#/compare" }, icon("people"), t("compare-heading")),
    button(t("review-another"), close, { id: "another" }),
    correct,
  );
  const results = report(buttons, () => call("keep_new_scores", {}).then(draw));
  const game = gameScreen(root, "review", (actions) => ({
    beside: sources(actions),
    onReview: present,
    onFilled: () => call("open_review", {}).then(draw),
  }));

  /** @type {(view: ReviewView) => void} */
  const draw = newestOnly(({ own }) => {
    if (own) results.draw(own);
    correct.hidden = own?.owner === "practice";
    root.classList.toggle("game-screen", !own);
    fill(root, [heading, own ? results.element : game.element]);
  });

  /** @param {ReviewView} latest */
  function present(latest) {
    draw(latest);
    document.querySelector("#page")?.scrollTo(0, 0);
    if (latest.own === null) game.open().then(game.actions.reset);
  }

  async function refresh() {
    const [latest] = await Promise.all([call("open_review", {}), game.open()]);
    draw(latest);
  }

  onUpdate("review", (latest) => root.isConnected && draw(latest));
  return { enter: refresh, refresh, received: game.received, key: game.key };
}
