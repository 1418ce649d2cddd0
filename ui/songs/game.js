// A song game, in any of its forms. Rust sends the whole screen after every change.

import { call, onUpdate } from "../ipc.js";
import { animate, button, fill, foreign, h, isTyping } from "../shared/dom.js";
import { refocus } from "../shared/focus.js";
import { whole } from "../shared/format.js";
import { say } from "../shared/toast.js";
import { verdict } from "../shared/verdict.js";
import { blanks, spoken } from "./blanks.js";
import { guessField } from "./guess.js";
import { player } from "./player.js";
import { reveal } from "./reveal.js";
import { summary } from "./summary.js";

/** @import { Child, View } from "../shared/dom.js" */
/** @import { GameScreen, Intent, Stage } from "../types.d.ts" */
/** @typedef {Extract<Stage, {kind: "guessing"}>} Guessing */

const HINTS = { artist: "Artist", letters: "Letters", cover: "Cover" };

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {GameScreen | undefined} */
  let shown;
  let buzzedAt = Number.NEGATIVE_INFINITY;
  const round = () => shown?.game.round ?? 0;

  /** @param {Intent} intent */
  function act(intent) {
    return call("act", { round: round(), intent }).then(
      (screen) => {
        draw(screen);
        return true;
      },
      (error) => {
        if (error?.kind !== "outOfTurn") status.fail(error);
        return false;
      },
    );
  }
  const openInStore = (at = round()) => call("open_in_store", { round: at }).then(draw);
  const again = () => call("start_game", { missedMost: false }).then(draw);

  const [heading, score, status] = [
    h("h1", { id: "round" }),
    h("p", { id: "score", class: "note" }),
    verdict("verdict"),
  ];
  const [stage, answers, controls] = [
    h("div", { class: "stage" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const [sound, guess] = [player(act), guessField((value) => act({ kind: "guess", value }))];
  const between = reveal({ act, openInStore, ban: () => call("ban_song", { round: round() }).then(draw) });
  const [pass, exit] = [
    button("Pass", () => act({ kind: "pass" }), { id: "pass" }),
    button("Exit", () => act({ kind: "exit" }), { id: "exit" }),
  ];
  const credit = h("p", { id: "credit", class: "note credit" });
  const table = [
    h("div", { class: "line spread" }, heading, score),
    sound.element,
    stage,
    status.element,
    guess.element,
    answers,
    h("div", { class: "line" }, pass, exit, sound.volume),
    controls,
    credit,
  ];

  /** @param {GameScreen} screen */
  function draw(screen) {
    if (shown && screen.turn < shown.turn) return;
    const before = shown?.game;
    shown = screen;
    const { game } = screen;
    const now = game.stage;
    const isNew = before?.round !== game.round || before.stage.kind !== now.kind;
    root.dataset.stage = now.kind;
    between.stop();
    if (now.kind === "over") {
      fill(root, summary(screen, now.answers, { again, openInStore }));
      return;
    }
    if (!root.contains(heading)) fill(root, table);
    heading.textContent = `== ROUND ${game.round} ==`;
    const length = game.rounds !== null && game.rounds > 1 && `of ${game.rounds}`;
    score.textContent = [length, game.players.length === 0 && `${whole(game.points)} points`]
      .filter(Boolean)
      .join(" · ");
    sound.update(screen.waveform, screen.seconds, now.kind === "reveal");
    guess.element.hidden =
      game.mode === "choices" || (game.mode === "party" && (now.kind !== "guessing" || now.buzzed === null));
    guess.update(now.kind === "guessing", now.kind === "guessing" && now.snippets.length > 0);
    stage.classList.toggle("short", game.mode === "choices");
    exit.disabled = now.kind === "reveal" && now.answer.outcome === "left";
    pass.disabled = now.kind !== "guessing";
    credit.textContent = (now.kind === "guessing" ? now.fromStore : now.kind === "reveal" && now.answer.inStore)
      ? "Preview provided courtesy of iTunes"
      : "";
    fill(answers, [
      now.kind === "guessing" &&
        now.buzzed !== null &&
        button("No answer", () => act({ kind: "more", value: now.misses }), { id: "more" }),
      game.players.length > 0 && buzzers(screen),
      now.kind === "guessing" && now.choices.length > 0 && choices(now),
    ]);
    if (isNew) guess.clear();

    if (now.kind === "guessing") {
      drawRound(now, screen, isNew);
      if (!isNew && before?.stage.kind === "guessing" && before.stage.misses < now.misses) animate(stage, "shake");
    } else if (now.kind === "reveal") {
      const parts = between.draw(now, screen);
      fill(stage, [parts.card]);
      fill(controls, parts.controls);
      status.show(now.message, now.answer.outcome === "right" ? "right" : "info");
    } else {
      fill(stage, [h("p", { class: "note" }, "Loading the next song…")]);
      fill(controls, []);
      status.show("");
    }
  }

  /**
   * @param {Guessing} now
   * @param {GameScreen} screen
   * @param {boolean} isNew
   */
  function drawRound(now, { game, cover }, isNew) {
    const { snippets, misses, buzzed, message } = now;
    fill(stage, [
      cover && h("img", { id: "cover-hint", class: "cover small", src: cover, alt: "The cover, blurred" }),
      now.blanks.length > 0 ? blanks(now.blanks) : h("p", { class: "question" }, "Which song is this?"),
      now.artist && h("p", { id: "artist-hint" }, "by ", foreign(now.artist)),
    ]);
    const longer = snippets[misses + 1];
    const steps = snippets.map((seconds, at) =>
      h("li", { class: at < misses && "spent", "aria-current": at === misses && "step" }, `${seconds} s`),
    );
    const hints = now.hints.map(([hint, cost]) =>
      button([HINTS[hint], h("small", {}, `−${cost}`)], () => act({ kind: "hint", value: hint }), {
        id: `hint-${hint}`,
        class: "quiet",
      }),
    );
    fill(controls, [
      snippets.length > 0 && h("ol", { class: "steps", "aria-label": "Snippets" }, ...steps),
      longer !== undefined &&
        button(`Hear ${longer} seconds`, () => act({ kind: "more", value: misses }), {
          id: "more",
          "data-key": "more",
        }),
      hints.length > 0 &&
        h(
          "div",
          { class: "line tight hints", role: "group", "aria-label": "Hints" },
          h("span", { class: "note" }, "Hints"),
          ...hints,
        ),
    ]);

    if (buzzed !== null) {
      status.show(`${game.players[buzzed].name}, name the song.`);
      guess.input.focus();
      buzzedAt = performance.now();
    } else if (message) status.show(now.close ? `${message}, but close` : message, now.close ? "warning" : "wrong");
    else status.show(now.held ? "Paused. The clock has stopped." : "");
    if (isNew) {
      say(`Round ${game.round}. ${now.blanks.length > 0 ? spoken(now.blanks) : now.choices.join(", ")}`);
      refocus();
    }
  }

  /** @param {Guessing} now */
  function choices(now) {
    const choice = (/** @type {string} */ title, /** @type {number} */ at) =>
      button([h("kbd", {}, String(at + 1)), foreign(title)], () => act({ kind: "choose", value: at }), {
        class: "offer choice",
      });
    return h("div", { id: "choices", class: "stack" }, ...now.choices.map(choice));
  }

  /**
   * The scoreboard, whose rows are the buzzers.
   * @param {GameScreen} screen
   * @returns {Child}
   */
  function buzzers({ game: { players, stage: now } }) {
    const buzzer = (/** @type {typeof players[0]} */ { name, points }, /** @type {number} */ at) => {
      const isOpen = now.kind === "guessing" && now.buzzed === null && !now.lockedOut[at];
      const buzz = () => act({ kind: "buzz", value: at });
      const face = [h("kbd", {}, String(at + 1)), h("b", {}, foreign(name)), h("span", {}, whole(points))];
      const element = button(face, buzz, {
        class: "buzzer",
        disabled: !isOpen,
        "data-buzzed": now.kind === "guessing" && now.buzzed === at,
      });
      // A race is won by the first finger down, and a second finger on the glass makes no click.
      element.addEventListener("touchstart", (event) => {
        event.preventDefault();
        buzz();
      });
      return element;
    };
    return h("div", { id: "buzzers", class: "buzzers" }, ...players.map(buzzer));
  }

  onUpdate("game", (screen) => root.isConnected && draw(screen));
  onUpdate("wait", (seconds) => {
    if (shown?.game.stage.kind === "waiting")
      status.show(seconds > 0 ? `Waiting for iTunes: ${seconds} s` : "", "info", true);
  });

  return {
    enter: () => call("open_game", {}).then(draw, () => location.replace("#/songs")),
    leave() {
      between.stop();
      shown = undefined;
      delete root.dataset.stage;
      fill(root, []);
      return call("leave_game", {});
    },
    key(event) {
      const now = shown?.game.stage;
      const number = /^[1-8]$/.test(event.key) && !isTyping(event) && !event.repeat && Number(event.key);
      // A rival who was a moment too slow must not type into the winner's answer.
      const isLateBuzz = /^[1-8]$/.test(event.key) && guess.input.value === "" && performance.now() - buzzedAt < 500;
      if (isLateBuzz && isTyping(event)) event.preventDefault();
      else if (event.key === "Escape" && now && "held" in now) act({ kind: now.held ? "resume" : "hold" });
      else if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
        act({ kind: now?.kind === "reveal" ? "next" : "replay" });
      else if (number && now?.kind === "guessing")
        act({ kind: now.choices.length > 0 ? "choose" : "buzz", value: number - 1 });
      else return;
      event.preventDefault();
    },
  };
}
