// The answer between rounds, with its countdown.

import { button, fill, foreign, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { GameScreen, Intent, Stage } from "../types.d.ts" */

/** @param {{act(intent: Intent): unknown, ban(): unknown, openInStore(): unknown}} actions */
export function reveal({ act, ban, openInStore }) {
  const countdown = h("p", { id: "countdown", class: "countdown" });
  let timer = 0;

  return {
    stop: () => clearInterval(timer),
    /**
     * @param {Extract<Stage, {kind: "reveal"}>} stage
     * @param {GameScreen} screen
     */
    draw({ answer, leftMs, held, isLast }, { cover, banned, game }) {
      const ends = performance.now() + leftMs;
      const tick = () => {
        const seconds = Math.max(1, Math.ceil((ends - performance.now()) / 1000));
        fill(countdown, held ? ["On hold"] : [isLast ? "Summary in " : "Next round in ", h("b", {}, String(seconds))]);
      };
      clearInterval(timer);
      if (!held) timer = setInterval(tick, 100);
      tick();

      const scorer = answer.player === null ? "" : ` for ${game.players[answer.player].name}`;
      const card = h(
        "div",
        { id: "answer", class: "answer" },
        cover ? h("img", { class: "cover", src: cover, alt: "" }) : h("div", { class: "cover" }, icon("note")),
        h(
          "div",
          { class: "song" },
          h("b", {}, foreign(answer.title)),
          h("span", {}, foreign(answer.artist)),
          answer.points > 0 && h("small", {}, `+${answer.points} points${scorer}`),
        ),
      );
      const controls = [
        countdown,
        h(
          "div",
          { class: "line centred" },
          button(held ? "Carry on" : "Hold", () => act({ kind: held ? "resume" : "hold" }), {
            id: "hold",
            "data-key": "hold",
          }),
          button(isLast ? "Summary" : "Next", () => act({ kind: "next" }), { id: "next" }),
          game.mode !== "daily" && button(banned ? "Banned" : "Ban this clip", ban, { id: "ban", disabled: banned }),
          answer.inStore && button([icon("outward"), "iTunes Store"], openInStore, { id: "store" }),
        ),
      ];
      return { card, controls };
    },
  };
}
