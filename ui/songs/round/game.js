// The solo song quiz. Rust sends the whole screen after every change.

import { animate, backLink, button, fill, h, hasCommandKey, isTyping } from "../../shared/dom.js";
import { refocus } from "../../shared/focus.js";
import { bringIntoView } from "../../shared/taps.js";
import { t } from "../../shared/text.js";
import { mention, say } from "../../shared/tray.js";
import { verdict } from "../../shared/verdict.js";
import { soloGame } from "../solo-game.js";
import { onWait } from "../waits.js";
import { choices } from "./choices.js";
import { clues, hintButtons, spokenClues } from "./clues.js";
import { guessField } from "./guess.js";
import { player } from "./player.js";
import { reveal } from "./reveal.js";
import { summary } from "./summary.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { GameScreen, Hint, Intent, Stage } from "../../types.d.ts" */
/** @typedef {Extract<Stage, {kind: "guessing"}>} Guessing */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {GameScreen | undefined} */
  let shown;
  const solo = soloGame(root, drawScreen, () => shown?.game.round ?? 0);

  /**
   * @param {Intent} intent
   * @returns {Promise<boolean>} Whether it was taken.
   */
  async function act(intent) {
    try {
      await solo.act(intent);
      return true;
    } catch (error) {
      status.fail(error);
      return false;
    }
  }

  const hearMore = () => shown?.game.stage.kind === "guessing" && act({ kind: "more", value: shown.game.stage.misses });

  const back = backLink("songs", t("songs-back"));
  const heading = h("h1", { id: "round" });
  const score = h("p", { id: "score", class: "note" });
  const status = verdict("verdict");
  const stage = h("div", { class: "stage" });
  const controls = h("div", { class: "stack" });
  const credit = h("p", { id: "credit", class: "note credit" });
  const guess = guessField((value) => act({ kind: "guess", value }));
  const choiceButtons = choices((value) => act({ kind: "choose", value }));
  const answerPanel = reveal({ act, openInShop: solo.openInShop, keepAnswerUp: solo.keepAnswerUp, ban: solo.ban });
  const sound = player(act, answerPanel.cover);
  const pass = button(t("song-round-pass"), () => act({ kind: "pass" }), { id: "pass" });
  const exit = button(t("song-round-exit"), () => act({ kind: "exit" }), { id: "exit" });
  // Each part keeps its place through a round and its answer, so that nothing moves under a finger.
  const parts = [
    h("div", { class: "round-bar" }, back, heading, score),
    sound.element,
    credit,
    status.element,
    stage,
    choiceButtons.element,
    guess.element,
    h("div", { class: "line tight moves-on" }, pass, answerPanel.next, exit, answerPanel.countdown),
    controls,
  ];

  /** @param {GameScreen} screen */
  function drawScreen(screen) {
    const before = shown?.game;
    shown = screen;
    const { game, clip, ending } = screen;
    const now = game.stage;
    const isNew = before?.round !== game.round || before.stage.kind !== now.kind;
    root.dataset.stage = now.kind;
    root.dataset.mode = game.mode;
    if (game.mode === "children") return location.replace("#/children");
    if (game.mode === "timeline") return location.replace("#/timeline");
    answerPanel.draw(screen);
    if (now.kind === "over") {
      if (ending && isNew) fill(root, summary(screen, ending, now.answers, solo));
      if (isNew) bringIntoView(root, "start");
      choiceButtons.clear();
      guess.clear();
      return;
    }
    if (!root.contains(heading)) fill(root, parts);
    if (isNew) status.withdrawAnswer();
    status.element.classList.toggle("names-song", now.kind === "reveal" && now.namesSong);
    drawHeading(screen);
    sound.update(clip, now.kind === "reveal");
    choiceButtons.draw(screen);
    guess.element.hidden = game.mode === "choices";
    guess.update(now.kind === "guessing" ? now.question : null, now.kind === "guessing" && now.snippets.length > 0);
    // What is typed during the countdown stays, since it may be the first half of "exit".
    if (isNew && now.kind === "reveal") guess.clear();
    exit.disabled = now.kind === "reveal" && now.answer.outcome === "left";
    pass.disabled = now.kind !== "guessing";
    pass.hidden = now.kind === "reveal";
    credit.textContent = clip?.credit ?? "";

    if (now.kind === "guessing") {
      drawRound(now);
      if (isNew) announceRound(now, game.round);
      else if (before.stage.kind === "guessing" && before.stage.misses < now.misses) animate(stage, "shake");
    } else if (now.kind === "reveal") {
      fill(stage, [answerPanel.card]);
      fill(controls, [answerPanel.controls]);
      status.describe(now.message, now.answer.outcome === "right" ? "right" : "info");
    } else {
      const passedOver = screen.notFound > 0 && t("song-round-not-found", { count: screen.notFound });
      fill(stage, [h("p", {}, t("song-round-loading")), passedOver && h("p", { class: "note" }, passedOver)]);
      fill(controls, []);
      status.describe("");
    }
  }

  /** @param {GameScreen} screen */
  function drawHeading({ game }) {
    heading.textContent = t("song-round-heading", { round: game.round });
    const length =
      game.mode === "daily"
        ? t("song-round-daily")
        : game.rounds !== null && t("song-round-of", { rounds: game.rounds });
    fill(score, [length && h("span", {}, length), " ", h("span", {}, t("point-count", { count: game.points }))]);
  }

  /** @param {Guessing} now */
  function drawRound(now) {
    const { snippets, misses, message } = now;
    fill(stage, clues(now));
    const longer = snippets[misses + 1];
    const steps = snippets.map((seconds, at) =>
      h(
        "li",
        { class: at < misses && "spent", "aria-current": at === misses && "step" },
        t("songs-seconds", { seconds }),
      ),
    );
    const take = (/** @type {Hint} */ value) => act({ kind: "hint", value }).then(() => bringIntoView(stage));
    fill(controls, [
      snippets.length > 0 && h("ol", { class: "steps", "aria-label": t("song-round-snippets") }, ...steps),
      longer !== undefined &&
        button([t("song-round-hear-more", { seconds: longer }), h("small", {}, `−${now.missCost}`)], hearMore, {
          id: "more",
          "data-key": "more",
        }),
      hintButtons(now.hints, take),
    ]);

    if (now.held) status.describe(t("song-round-paused"));
    else if (message)
      status.describe(now.close ? t("song-round-close", { message }) : message, now.close ? "warning" : "wrong");
    else status.describe("");
  }

  /**
   * @param {Guessing} now
   * @param {number} number
   */
  function announceRound(now, number) {
    say(`${t("song-round-spoken", { round: number })} ${spokenClues(now)}`);
    refocus();
  }

  onWait((text) => shown?.game.stage.kind === "waiting" && status.describe(text, "info", true));

  return {
    enter: solo.open,
    leave() {
      answerPanel.clear();
      guess.clear();
      choiceButtons.clear();
      shown = undefined;
      delete root.dataset.stage;
      fill(root, []);
      return solo.leave();
    },
    dropped: () => mention(t("song-round-no-dropping")),
    key(event) {
      const now = shown?.game.stage;
      const isNumberKey = /^[1-4]$/.test(event.key) && !isTyping(event);
      if (event.key === "Escape" && now && "held" in now) act({ kind: now.held ? "resume" : "hold" });
      else if (event.key === "Enter" && hasCommandKey(event)) act({ kind: now?.kind === "reveal" ? "next" : "replay" });
      else if (isNumberKey && now?.kind === "guessing") {
        if (!event.repeat) act({ kind: "choose", value: Number(event.key) - 1 });
      } else return;
      event.preventDefault();
    },
  };
}
