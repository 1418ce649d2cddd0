// A party's round and its answer, with the host's controls.

import { button, fill, h, hasCommandKey, isTyping } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { say } from "../shared/tray.js";
import { remark, verdict } from "../shared/verdict.js";
import { hintButtons, spokenClues } from "../songs/round/clues.js";
import { guessField } from "../songs/round/guess.js";
import { player } from "../songs/round/player.js";
import { songActions } from "../songs/round/song-actions.js";
import { settingsLink } from "../songs/settings-link.js";
import { onWait } from "../songs/waits.js";
import { localTurn } from "../timeline/local-turn.js";
import { race } from "../timeline/race.js";
import { buzzers } from "./buzzers.js";
import { choices } from "./choices.js";
import { commentary } from "./commentary.js";
import { guesses } from "./guesses.js";
import { localWagers } from "./local-wagers.js";
import { localsOf } from "./members.js";
import { scene } from "./scene.js";
import { MOST_IN_A_COLUMN, standings } from "./standings.js";
import { revealSteps } from "./steps.js";
import { timeBar } from "./time-bar.js";

/** @import { HostMove, Order, PartyScreen, PartyView, PlayerMove, Reply, Shortage } from "../types.d.ts" */
/** @import { SendOrder } from "./screen.js" */

/** A year is typed in digits, so after a buzz for a year the number keys stay buzzers only for this long. */
const YEAR_DELAY_MS = 1000;

/** @param {SendOrder} sendOrder */
export function round(sendOrder) {
  /** @type {PartyView | undefined} */
  let shown;
  /** Rivals keep pressing their keys after a buzz. Digits are ignored until this time, or until typing begins. */
  let keysAreBuzzersUntil = 0;
  let drawnOffers = "";
  let redraw = () => {};
  const stepOf = revealSteps(() => redraw());

  /** Shows a refusal, and says whether the order was accepted. */
  const tryOrder = (/** @type {Order} */ order) =>
    sendOrder(order).then(
      () => true,
      (error) => {
        status.fail(error);
        return false;
      },
    );
  const sendHostMove = (/** @type {HostMove} */ move) =>
    tryOrder({ kind: "direct", value: [shown?.moment ?? 0, move] });
  const sendPlayerMove = (/** @type {number | undefined} */ player, /** @type {PlayerMove} */ move) =>
    tryOrder({ kind: "play", value: [shown?.moment ?? 0, player ?? 0, move] });
  const answer = (/** @type {Reply} */ value) =>
    sendPlayerMove(shown && localToAnswer(shown), { kind: "answer", value });
  const mark = (/** @type {boolean} */ value) => sendHostMove({ kind: "mark", value });

  const status = verdict("verdict");
  const centre = scene();
  const sound = player(
    ({ kind }) => (kind === "resume" ? sendHostMove({ kind }) : tryOrder({ kind: kind === "hold" ? "pause" : kind })),
    centre.cover,
  );
  const time = timeBar();
  const credit = h("p", { id: "credit", class: "note credit" });
  const shortageBox = h("div", { class: "stage" });
  const guessCards = guesses(sendHostMove);
  const wagers = localWagers(sendPlayerMove);
  const [scoreboard, raceRows] = [standings(), race()];
  const timeline = localTurn(sendOrder, sendPlayerMove, sendHostMove);
  const choiceTiles = choices((value) => answer({ kind: "choice", value }));
  const buzzerButtons = buzzers((player) => sendPlayerMove(player, { kind: "buzz" }));
  const pass = button(t("party-pass"), () => answer({ kind: "pass" }), { id: "pass" });
  const guess = guessField((value) => answer({ kind: "text", value }), pass);
  const marks = h(
    "div",
    { class: "line marking" },
    button([icon("right"), t("party-mark-right")], () => mark(true), { id: "right" }),
    button([icon("wrong"), t("party-mark-wrong")], () => mark(false), { id: "wrong" }),
  );
  const turn = h("div", { class: "turn" }, marks, guess.element);
  const show = button(t("party-show-answer"), () => sendHostMove({ kind: "showAnswer" }), { id: "show-answer" });
  const next = button(t("next"), () => sendHostMove({ kind: "next" }), { id: "next", class: "primary" });
  const holdOrResume = () => sendHostMove({ kind: shown && isHeld(shown) ? "resume" : "hold" });
  const hold = button(t("party-hold"), () => sendHostMove({ kind: "hold" }), { id: "hold" });
  const undo = button([icon("undo"), t("undo")], () => sendHostMove({ kind: "undo" }), { id: "undo" });
  const actions = songActions({
    onBan: () => tryOrder({ kind: "toggleBan" }),
    onShop: () => tryOrder({ kind: "openLink" }),
  });
  const hints = h("div", {});
  const hostControls = h(
    "div",
    { class: "line host-controls" },
    show,
    next,
    undo,
    hold,
    ...timeline.controls,
    hints,
    actions.shop,
    actions.ban,
  );
  const main = h(
    "div",
    { class: "contest" },
    time.element,
    h("div", { class: "song-stage" }, sound.element, centre.element, shortageBox),
    credit,
    status.element,
    guessCards.element,
    wagers.element,
    timeline.element,
    turn,
    choiceTiles.element,
    buzzerButtons.element,
    hostControls,
  );
  const element = h("div", { class: "in-play" }, main, scoreboard.element, raceRows.element);
  guess.input.addEventListener("input", () => (keysAreBuzzersUntil = 0));
  guess.input.addEventListener("click", () => (keysAreBuzzersUntil = 0));
  onWait((text) => shown?.stage.kind === "waiting" && status.describe(text, "info", true));

  /**
   * @param {PartyScreen} screen
   * @param {boolean} isNew
   */
  function draw(screen, isNew) {
    const { party, clip } = screen;
    const now = party.stage;
    const typist = party.way === "buzzAndType" || party.way === "allType" ? localToAnswer(party) : undefined;
    const isNewTurn = shown?.moment !== party.moment || localToAnswer(party) !== localToAnswer(shown);
    shown = party;
    redraw = () => draw(screen, false);
    const step = stepOf(party);
    centre.draw(party, clip, step);
    guessCards.draw(party, step);
    wagers.draw(party);
    time.draw(now);
    drawOffers(screen);
    drawControls(screen);
    // Whoever has buzzed may hear no more. If their clock is on hold, Play is still needed to start it again.
    const isBeingAnswered = now.kind === "asking" && now.answerer !== null && !now.held;
    sound.update(clip, now.kind === "reveal", isBeingAnswered);
    credit.textContent = clip?.credit ?? "";
    element.classList.toggle("crowded", party.standings.length > MOST_IN_A_COLUMN);
    [scoreboard.element.hidden, raceRows.element.hidden] = [party.race !== null, party.race === null];
    (party.race ? raceRows : scoreboard).draw(party, step);
    timeline.draw(party, step);
    buzzerButtons.draw(party);
    choiceTiles.draw(party, localToAnswer(party) !== undefined, step);

    guess.element.hidden = typist === undefined;
    if (now.kind === "asking") guess.update(now.question);
    if (isNewTurn) {
      const isAYear = now.kind === "asking" && now.question === "year";
      const hasRivals = party.way === "buzzAndType" && localsOf(party).length > 1;
      keysAreBuzzersUntil = hasRivals ? performance.now() + (isAYear ? YEAR_DELAY_MS : Infinity) : 0;
      guess.clear();
      status.withdrawAnswer();
      if (!document.querySelector("dialog[open]")) (party.race ? timeline : guess.input).focus({ preventScroll: true });
    }
    status.describe(...commentary(party, step), now.kind === "asking" && party.way.startsWith("all"));
    if (isNew && now.kind === "asking")
      say(
        party.race
          ? (centre.element.textContent ?? "")
          : `${t("party-round-begins", { round: party.round })} ${spokenClues(now)}`,
      );
  }

  /** @param {PartyScreen} screen */
  function drawOffers({ party: { stage: now, round, race }, shortage }) {
    // Guests' answers redraw the screen often, and rebuilding these buttons would drop the host's tap on one.
    const key = JSON.stringify([now.kind, round, shortage, now.kind === "asking" && now.hints]);
    if (key === drawnOffers) return;
    drawnOffers = key;
    [centre.element.hidden, shortageBox.hidden] = [shortage !== null, shortage === null];
    fill(shortageBox, shortage ? shortageChoices(shortage, !race) : []);
    fill(hints, [now.kind === "asking" && hintButtons(now.hints, (value) => sendHostMove({ kind: "hint", value }))]);
  }

  /**
   * @param {Shortage} shortage
   * @param {boolean} offersTunes False in Timeline, because the bundled tunes have no years.
   */
  function shortageChoices({ message, isOffline, isASetting }, offersTunes) {
    const tunes = button(t("party-play-tunes"), () => tryOrder({ kind: "playTunes" }), { id: "starter-tunes" });
    const again = button(t("try-again"), () => tryOrder({ kind: "tryAgain" }), { id: "again" });
    return [
      remark(message, "warning"),
      h("div", { class: "line centred" }, offersTunes && tunes, isOffline && again, isASetting && settingsLink()),
    ];
  }

  /** @param {PartyScreen} screen */
  function drawControls({ party, clip, shop }) {
    const now = party.stage;
    const inRound = now.kind === "asking" || now.kind === "reveal" ? now : undefined;
    const isMarkedInTurn = party.way.startsWith("buzz") || party.way === "allSay";
    const isMarkedByHost = now.kind === "reveal" || party.way === "buzzAndSay";
    marks.hidden = !inRound || inRound.answerer === null || !isMarkedByHost;
    const isTypedHere = party.way === "allType" && localsOf(party).length > 0 && now.kind === "asking";
    turn.hidden = !isTypedHere && !(isMarkedInTurn && inRound);
    show.hidden = now.kind === "reveal" || now.kind === "wagering";
    show.disabled = now.kind !== "asking";
    next.hidden = !show.hidden;
    hold.hidden = now.kind !== "reveal";
    actions.ban.hidden = hold.hidden || clip === null;
    if (now.kind === "wagering") next.textContent = t("party-stop-waiting");
    next.classList.toggle("primary", now.kind !== "wagering");
    next.disabled = !marks.hidden;
    // Next is the way to go on from an answer that is on hold.
    hold.disabled = isHeld(party);
    undo.hidden = !isMarkedInTurn || now.kind === "wagering";
    undo.disabled = !inRound?.canUndo;
    actions.draw(clip, shop);
    if (now.kind === "reveal") next.textContent = now.isLast ? t("party-final-scores") : t("next");
    // These take the buzzers' place, where a late buzz would press them.
    const followsBuzzers = now.kind === "reveal" && party.way.startsWith("buzz") && localsOf(party).length > 0;
    hostControls.toggleAttribute("data-settles-slowly", followsBuzzers);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const now = shown?.stage;
    if (!shown || (now?.kind !== "asking" && now?.kind !== "reveal")) return;
    const letter = event.key.toLowerCase();
    if (event.key === "Escape") holdOrResume();
    else if (event.key === "Enter" && hasCommandKey(event)) replayOrGoOn(now.kind);
    else if (/^\d$/.test(event.key) && !shown.race && (!isTyping(event) || performance.now() < keysAreBuzzersUntil)) {
      if (!event.repeat) pressNumber(shown, Number(event.key) - 1, isTyping(event));
    } else if (!marks.hidden && ["y", "n"].includes(letter) && !event.repeat) mark(letter === "y");
    else return;
    event.preventDefault();
  }

  /** @param {"asking" | "reveal"} stageKind */
  function replayOrGoOn(stageKind) {
    // Next is turned off while an answer waits to be marked, and a click on it then does nothing.
    return stageKind === "reveal" ? next.click() : tryOrder({ kind: "replay" });
  }

  /**
   * @param {PartyView} party
   * @param {number} at
   * @param {boolean} isInField
   */
  function pressNumber(party, at, isInField) {
    if (isInField) status.answer(t("party-keys-are-buzzers"));
    else if (at < 0) return;
    else if (party.way === "allChoose") answer({ kind: "choice", value: at });
    else sendPlayerMove(localsOf(party)[at]?.id, { kind: "buzz" });
  }

  return {
    element,
    draw,
    key,
    /** Stops the round's clock, and gives the function that starts it again if it was running. */
    holdMeanwhile() {
      const kind = shown?.stage.kind;
      if (!shown || (kind !== "asking" && kind !== "reveal") || isHeld(shown)) return undefined;
      sendHostMove({ kind: "hold" });
      return () => shown?.stage.kind === kind && isHeld(shown) && sendHostMove({ kind: "resume" });
    },
    clear() {
      shown = undefined;
      redraw = () => {};
      drawnOffers = "";
      centre.clear();
      timeline.clear();
      time.stop();
    },
  };
}

/** @param {PartyView} party */
function isHeld({ stage }) {
  return stage.kind === "asking" ? stage.held : stage.kind === "reveal" && !stage.timer.isRunning;
}

/**
 * The player on this device who may give an answer just now, if there is one.
 * @param {PartyView} party
 */
function localToAnswer(party) {
  const { stage, way } = party;
  if (stage.kind !== "asking") return undefined;
  const able = way.startsWith("buzz") ? [stage.answerer] : stage.awaited;
  return localsOf(party).find(({ id }) => able.includes(id))?.id;
}
