// The answer between rounds, with its countdown.

import { button, fillIfTextChanged, foreign, h, iconButton } from "../../shared/dom.js";
import { parts, t } from "../../shared/text.js";
import { mention } from "../../shared/tray.js";
import { correct } from "../library/correction.js";
import { answerCard } from "./answer.js";
import { songActions } from "./song-actions.js";

/** @import { GameScreen, Intent } from "../../types.d.ts" */

const TICK_MS = 100;

/** @param {{act(intent: Intent): unknown, keepAnswerUp(): unknown, ban(): unknown, openInShop(): unknown}} actions */
export function reveal({ act, keepAnswerUp, ban, openInShop }) {
  let timer = 0;
  let isHeld = false;
  /** @type {Parameters<typeof correct>[0] | undefined} The song of the answer, if it is the player's own. */
  let ownSong;
  const shown = answerCard(document.body);
  const countdown = h("p", { id: "countdown", class: "countdown" });
  const next = button(t("next"), () => act({ kind: "next" }), { id: "next", class: "primary" });
  const hold = button(t("song-reveal-hold"), () => (isHeld ? act({ kind: "resume" }) : keepAnswerUp()), { id: "hold" });
  const correctButton = iconButton("pencil", t("song-reveal-correct"), correctSong);
  const actions = songActions({ onBan: ban, onShop: openInShop });
  correctButton.id = "correct-song";
  let isClaimed = false;
  const claim = button("", () => act({ kind: "claim", value: !isClaimed }), { id: "had-it" });
  const controls = h(
    "div",
    { class: "stack" },
    h("div", { class: "line song-actions" }, hold, actions.shop, correctButton, actions.ban),
    claim,
  );

  /**
   * @param {number} ends
   * @param {boolean} isLast
   */
  function drawCountdown(ends, isLast) {
    const seconds = h("b", {}, String(Math.max(1, Math.ceil((ends - performance.now()) / 1000))));
    const words = isLast
      ? parts("song-reveal-summary-in", { seconds })
      : parts("song-reveal-next-round-in", { seconds });
    fillIfTextChanged(countdown, words);
  }

  async function correctSong() {
    const song = ownSong;
    await keepAnswerUp();
    if (song && correctButton.isConnected) correct(song, ({ title }) => mention(t("song-reveal-corrected", { title })));
  }

  /**
   * @param {string | null} guess
   * @param {boolean} isCounted
   */
  function drawClaim(guess, isCounted) {
    isClaimed = isCounted;
    claim.hidden = guess === null;
    if (guess === null) return;
    const [action, detail] = isCounted
      ? [t("undo"), t("song-reveal-counted", { guess })]
      : [t("song-reveal-claim"), t("song-reveal-guess", { guess })];
    claim.dataset.key = action;
    fillIfTextChanged(claim, [h("b", {}, action), " ", h("small", {}, foreign(detail))]);
  }

  function clear() {
    clearInterval(timer);
    shown.clear();
    correctButton.hidden = true;
  }

  /** @param {GameScreen} screen */
  function draw({ game, clip, shops }) {
    const { stage } = game;
    next.hidden = stage.kind !== "reveal";
    countdown.hidden = controls.hidden = next.hidden;
    if (stage.kind !== "reveal") return clear();

    const { answer, leftMs, held, isLast } = stage;
    clearInterval(timer);
    isHeld = held;
    ownSong = clip?.song ? { ...answer, id: clip.song } : undefined;
    correctButton.hidden = !ownSong;
    if (held) countdown.textContent = t("song-reveal-on-hold");
    else {
      const tick = drawCountdown.bind(null, performance.now() + leftMs, isLast);
      timer = setInterval(tick, TICK_MS);
      tick();
    }
    // The title shows once: in the message, on the right choice, or else on the card.
    shown.draw(answer, clip, game.round, stage.namesSong || (stage.right !== null && answer.question === "title"));
    drawClaim(stage.claim, answer.outcome === "right");
    next.textContent = isLast ? t("song-reveal-summary") : t("next");
    hold.textContent = held ? t("songs-carry-on") : t("song-reveal-hold");
    actions.draw(clip, shops[game.round - 1]);
    actions.ban.hidden = game.mode === "daily";
  }

  return { cover: shown.cover, card: shown.card, countdown, next, controls, draw, clear };
}
