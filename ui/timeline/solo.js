// Timeline for one player. Rust sends the whole screen after every change.

import { backLink, button, fill, h, hasCommandKey, iconButton } from "../shared/dom.js";
import { refocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { sheet } from "../shared/sheet.js";
import { t } from "../shared/text.js";
import { mention, say } from "../shared/tray.js";
import { verdict } from "../shared/verdict.js";
import { answerCard } from "../songs/round/answer.js";
import { player } from "../songs/round/player.js";
import { songActions } from "../songs/round/song-actions.js";
import { soloGame } from "../songs/solo-game.js";
import { onWait } from "../songs/waits.js";
import { ending } from "./ending.js";
import { placing } from "./placing.js";
import { yearCorrection } from "./year-sheet.js";

/** @import { View } from "../shared/dom.js" */
/** @import { GameScreen, Intent, SoloTimeline, Stage } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {GameScreen | undefined} */
  let shown;
  let games = 0;
  const solo = soloGame(root, drawScreen, () => shown?.game.round ?? 0);
  const act = (/** @type {Intent} */ intent) => solo.act(intent).catch(status.fail);
  const playAgain = () => solo.start("again");

  const back = backLink("songs", t("timeline-back"));
  const [heading, lives] = [h("h1", { id: "round" }), h("p", { id: "lives", role: "img" })];
  const status = verdict("verdict");
  const answer = answerCard(document.body);
  const sound = player(act, answer.cover);
  const credit = h("p", { id: "credit", class: "note credit" });
  const turn = placing((value, isConfirmed) => isConfirmed && act({ kind: "place", value }));
  const year = yearCorrection((value) => solo.act({ kind: "correctYear", value }));
  const actions = songActions({ onBan: solo.ban, onShop: solo.openInShop });
  const exit = button(t("timeline-exit"), () => act({ kind: "exit" }).then(more.close), { id: "exit" });
  const more = sheet("timeline-more", t("timeline-this-song"), actions.ban, exit);
  const isClaimed = () => shown?.game.timeline?.table.rows[0].mark?.earnsToken ?? false;
  const claim = button("", () => act({ kind: "claim", value: !isClaimed() }), { id: "had-it", "data-key": "claim" });
  const next = button("", () => act({ kind: "next" }), { id: "next-song", class: "primary large", "data-key": "next" });
  const afterwards = h(
    "div",
    { class: "placing-controls" },
    h(
      "div",
      { class: "line song-actions" },
      claim,
      year.element,
      actions.shop,
      iconButton("dots", t("timeline-more"), () => more.open()),
    ),
    next,
  );
  const parts = [
    h("div", { class: "round-bar" }, back, heading, lives),
    sound.element,
    credit,
    status.element,
    turn.cards.element,
    turn.controls,
    afterwards,
  ];

  /** @param {GameScreen} screen */
  function drawScreen(screen) {
    const { game, clip } = screen;
    const { stage, timeline } = game;
    if (!timeline) return location.replace("#/game");
    const isNew = shown?.game.round !== game.round || shown.game.stage.kind !== stage.kind;
    shown = screen;
    root.dataset.stage = stage.kind;
    if (stage.kind === "reveal") answer.draw(stage.answer, clip, game.round);
    else answer.clear();
    year.draw(stage.kind === "reveal" ? stage.answer : undefined);
    if (stage.kind === "over") {
      if (!screen.ending || !isNew) return;
      games += 1;
      fill(root, ending(timeline.table, screen.ending, playAgain));
      return refocus();
    }
    fill(root, parts);
    if (isNew) status.withdrawAnswer();
    sound.update(clip, stage.kind === "reveal");
    credit.textContent = clip?.credit ?? "";
    actions.draw(clip, screen.shops[game.round - 1]);
    drawBar(timeline);
    drawTurn(stage, timeline, `${games} ${game.round}`);
    if (isNew && stage.kind === "reveal") next.focus({ preventScroll: true });
    if (isNew && stage.kind === "guessing") turn.cards.focus();
  }

  /** @param {SoloTimeline} timeline */
  function drawBar({ table, lives: left, mostLives }) {
    const [row] = table.rows;
    heading.textContent = row
      ? t("timeline-card-count", { count: row.cards.length + (row.mark?.isRight ? 1 : 0) })
      : t("timeline-heading");
    lives.setAttribute("aria-label", t("timeline-lives", { count: left }));
    fill(
      lives,
      Array.from({ length: mostLives }, (_, at) => h("span", { class: at >= left && "spent" }, icon("heart"))),
    );
  }

  /**
   * @param {Stage} stage
   * @param {SoloTimeline} timeline
   * @param {string} song
   */
  function drawTurn(stage, timeline, song) {
    const { table, hasTokens } = timeline;
    const [row] = table.rows;
    turn.controls.hidden = stage.kind !== "guessing";
    afterwards.hidden = stage.kind !== "reveal";
    turn.cards.element.hidden = !row;
    if (stage.kind === "guessing") turn.draw({ song, table, row, hasTokens, asksName: true });
    else if (row) turn.cards.draw({ table, row, isMarked: true });

    if (stage.kind === "reveal") drawReveal(stage, timeline);
    else if (stage.kind === "guessing") status.describe(stage.held ? t("timeline-paused") : t("timeline-when"));
    else status.describe(t("timeline-loading"), "info", true);
  }

  /**
   * @param {Extract<Stage, {kind: "reveal"}>} stage
   * @param {SoloTimeline} timeline
   */
  function drawReveal({ answer: { title, artist, year: released, outcome }, isLast }, { claim: refused, lives: left }) {
    const year = String(released);
    const result = outcome === "right" ? t("timeline-right", { year }) : t("timeline-wrong", { year });
    const token = isClaimed() ? ` ${t("timeline-token-earned")}` : "";
    const before = status.element.textContent;
    status.describe(result + token, outcome === "right" ? "right" : "wrong", true);
    if (status.element.textContent !== before)
      say(`${result}${token} ${t("timeline-song-and-lives", { title, artist, count: left })}`);
    claim.hidden = refused === null;
    claim.textContent = isClaimed() ? t("undo") : t("timeline-claim");
    claim.title = t("timeline-you-typed", { typed: refused ?? "" });
    next.textContent = isLast ? t("timeline-see-row") : t("timeline-next-song");
  }

  onWait((text) => shown?.game.stage.kind === "waiting" && status.describe(text, "info", true));

  return {
    enter: solo.open,
    leave() {
      answer.clear();
      shown = undefined;
      games += 1;
      fill(root, []);
      return solo.leave();
    },
    dropped: () => mention(t("timeline-dropped")),
    key(event) {
      const now = shown?.game.stage;
      if (event.key === "Escape" && now?.kind === "guessing") act({ kind: now.held ? "resume" : "hold" });
      else if (event.key === "Enter" && hasCommandKey(event)) act({ kind: now?.kind === "reveal" ? "next" : "replay" });
      else return;
      event.preventDefault();
    },
  };
}
