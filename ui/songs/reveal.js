// The answer between rounds, with its countdown.

import { button, fill, foreign, h } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { icon } from "../shared/icons.js";

/** @import { GameScreen, Intent } from "../types.d.ts" */

const TICK_MS = 100;

/** @param {{act(intent: Intent): unknown, ban(): unknown, openInShop(): unknown}} actions */
export function reveal({ act, ban, openInShop }) {
  let timer = 0;
  let isHeld = false;
  const card = h("div", { id: "answer", class: "answer" });
  const countdown = h("p", { id: "countdown", class: "countdown" });
  const next = button("Next", () => act({ kind: "next" }), { id: "next" });
  const hold = button("Hold", () => act({ kind: isHeld ? "resume" : "hold" }), { id: "hold" });
  const shop = button("", () => openInShop(), { id: "store", "data-key": "shop" });
  const banClip = button("Ban this clip", ban, { id: "ban", class: "destructive" });
  const controls = h("div", { class: "line" }, hold, shop, banClip);

  /**
   * @param {number} ends
   * @param {string} label
   */
  function drawCountdown(ends, label) {
    const seconds = String(Math.max(1, Math.ceil((ends - performance.now()) / 1000)));
    if (countdown.textContent !== label + seconds) fill(countdown, [label, h("b", {}, seconds)]);
  }

  /** @param {GameScreen} screen */
  function draw({ game, clip, shops }) {
    const { stage } = game;
    clearInterval(timer);
    next.hidden = countdown.hidden = stage.kind !== "reveal";
    if (stage.kind !== "reveal") return void fill(card, []);

    const { answer, leftMs, held, isLast } = stage;
    isHeld = held;
    if (held) countdown.textContent = "On hold";
    else {
      const tick = drawCountdown.bind(null, performance.now() + leftMs, isLast ? "Summary in " : "Next round in ");
      timer = setInterval(tick, TICK_MS);
      tick();
    }
    const scorer = answer.player === null ? "" : ` for ${game.players[answer.player].name}`;
    fill(card, [
      clip?.cover ? h("img", { class: "cover", src: clip.cover, alt: "" }) : h("div", { class: "cover" }, icon("note")),
      h(
        "div",
        { class: "song" },
        h("b", {}, foreign(answer.title)),
        h("span", {}, foreign(answer.artist)),
        answer.points > 0 && h("small", {}, `+${whole(answer.points)} points${scorer}`),
      ),
    ]);
    next.textContent = isLast ? "Summary" : "Next";
    hold.textContent = held ? "Carry on" : "Hold";
    const shopName = shops[game.round - 1];
    fill(shop, [icon("outward"), shopName]).hidden = !shopName;
    banClip.hidden = game.mode === "daily";
    banClip.disabled = Boolean(clip?.banned);
    banClip.textContent = clip?.banned ? "Banned" : "Ban this clip";
  }

  return { card, countdown, next, controls, draw, stop: () => clearInterval(timer) };
}
