// The children's game. It is a solo game like any other, drawn for a child who cannot read.

import { animate, button, fill, h } from "../../shared/dom.js";
import { refocus } from "../../shared/focus.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { say } from "../../shared/tray.js";
import { remark } from "../../shared/verdict.js";
import { picture } from "../covers.js";
import { soloGame } from "../solo-game.js";
import { followSound } from "../sound.js";
import { celebration } from "./celebration.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { GameScreen, Stage } from "../../types.d.ts" */

const STICKER_MS = 1200;

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {GameScreen | undefined} */
  let shown;
  let arrowTimer = 0;
  const solo = soloGame(root, drawScreen, () => shown?.game.round ?? 0);
  const { act } = solo;
  const playAgain = () => solo.start("children");

  const home = h("a", { class: "button big-round", href: "#/songs", "aria-label": t("songs-back") }, icon("home"));
  const stars = h("div", { class: "stars", role: "img" });
  const replay = button(icon("volume"), () => act({ kind: "replay" }), {
    id: "replay",
    class: "big-round",
    "aria-label": t("children-replay"),
  });
  const noDevice = remark(t("songs-no-device"), "warning");
  const pictures = h("div", { id: "pictures" });
  const next = button(icon("arrow"), () => act({ kind: "next" }), { id: "next", class: "go", "aria-label": t("next") });
  const parts = [
    h("h1", { class: "unseen" }, t("children-heading")),
    h("div", { class: "children-bar" }, home, stars, replay),
    noDevice,
    pictures,
    next,
  ];
  noDevice.hidden = true;

  /** @param {GameScreen} screen */
  function drawScreen(screen) {
    const before = shown?.game;
    shown = screen;
    const { mode, round, rounds, stage } = screen.game;
    if (mode !== "children") return location.replace("#/game");
    const isNew = before?.round !== round || before.stage.kind !== stage.kind;
    root.dataset.stage = stage.kind;
    if (stage.kind === "over") return isNew && fill(root, celebration(screen, playAgain));
    fill(root, parts);
    drawStars(stage.kind === "reveal" ? round : round - 1, rounds ?? 0);
    replay.disabled = stage.kind === "waiting";
    next.hidden = stage.kind !== "reveal";
    if (isNew) restArrow();
    if (stage.kind === "waiting") return fill(pictures, []);

    if (pictures.dataset.round !== String(round) || pictures.childElementCount === 0) buildPictures(stage, screen);
    pictures.querySelectorAll("button").forEach((choice, at) => {
      const isRight = stage.kind === "reveal" && stage.right === at;
      const isWrong = !isRight && stage.picked.includes(at);
      if (isWrong && !choice.disabled) animate(choice, "shake");
      choice.disabled = isWrong || stage.kind === "reveal";
      choice.toggleAttribute("data-found", isRight);
    });
    if (isNew)
      say(stage.kind === "reveal" ? t("children-right", { title: stage.answer.title }) : stage.choices.join(", "));
    if (isNew) refocus();
  }

  /**
   * @param {Extract<Stage, {kind: "guessing" | "reveal"}>} stage
   * @param {GameScreen} screen
   */
  function buildPictures({ choices }, { game, pictures: names }) {
    const choice = (/** @type {string} */ title, /** @type {number} */ at) =>
      button([picture(names[at]), h("b", {}, title), icon("star")], () => act({ kind: "choose", value: at }), {
        "data-key": `picture ${at} of round ${game.round}`,
      });
    fill(pictures, choices.map(choice));
    pictures.dataset.round = String(game.round);
  }

  /** Disables Next for a moment, so that a child who keeps tapping does not skip the sticker. */
  function restArrow() {
    next.disabled = true;
    clearTimeout(arrowTimer);
    arrowTimer = setTimeout(() => (next.disabled = false), STICKER_MS);
  }

  /**
   * @param {number} found
   * @param {number} rounds
   */
  function drawStars(found, rounds) {
    stars.setAttribute("aria-label", t("children-found", { found, rounds }));
    if (stars.childElementCount !== rounds)
      fill(
        stars,
        Array.from({ length: rounds }, () => icon("star")),
      );
    for (const [at, star] of [...stars.children].entries()) star.classList.toggle("lit", at < found);
  }

  followSound(replay, {
    onChange: ({ status }) => (noDevice.hidden = status !== "noDevice"),
    hold: () => act({ kind: "hold" }),
  });

  return {
    async enter() {
      await solo.open();
      // A child cannot be told that the game is paused, so coming back to it plays the tune.
      if (shown?.game.stage.kind === "guessing" && shown.game.stage.held) await act({ kind: "replay" });
    },
    leave() {
      shown = undefined;
      fill(pictures, []);
      fill(root, []);
      return solo.leave();
    },
    key({ key, repeat }) {
      if (/^[1-3]$/.test(key) && !repeat) pictures.querySelectorAll("button")[Number(key) - 1]?.click();
    },
  };
}
