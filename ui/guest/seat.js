// A guest's seat: their name and score, and whatever the round asks of them.

import { coloured, letterOf } from "../party/colours.js";
import { clueOf, wagerForm } from "../party/wager.js";
import { button, fill, foreign, form, h, textInput } from "../shared/dom.js";
import { gained, ordinal, whole, whoWins } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { PROMPTS } from "../songs/questions.js";
import { placing } from "../timeline/placing.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { GuestStage, GuestView, PlayerMove, Question, Reply } from "../types.d.ts" */

/** Taps are ignored for this long after new choices appear, since they were aimed at what was there before. */
const SETTLING_MS = 250;
/** Pass appears where the buzzer was, and people keep tapping a buzzer, so Pass ignores taps for longer. */
const PASS_SETTLING_MS = 700;

/** @param {(moment: number, action: PlayerMove) => unknown} send */
export function seat(send) {
  let [moment, drawn, drawnAt] = [0, "", 0];
  let [suspenseOf, suspenseEnds, suspenseTimer] = ["", 0, 0];
  const [who, score, round] = [h("b", { id: "who" }), h("span", { id: "score" }), h("p", { class: "note" })];
  const task = h("div", { id: "task", class: "centre", tabindex: -1, "aria-live": "polite" });
  const fault = h("p", { id: "fault", role: "alert" });
  const header = h("header", {}, who, score);
  // The field is built once, so that typed text survives a redraw, such as a pause.
  const input = textInput({ id: "guess", "aria-label": t("guest-your-answer"), enterkeyhint: "send", maxlength: 500 });

  const turn = placing((placement, isConfirmed) => send(moment, { kind: "place", value: [placement, isConfirmed] }));
  const prompt = h("h1", {}, t("guest-when"));

  const wager = wagerForm(
    (value) => move({ kind: "wager", value }),
    (value) => send(moment, { kind: "chooseWager", value }),
  );
  const [wagerHeading, wagerClue] = [h("h1", {}, t("guest-place-wager")), h("p")];
  const wagerRule = h("p", { class: "note" }, t("guest-wager-rule"));

  /** @param {PlayerMove} action */
  function move(action) {
    if (task.hasAttribute("data-sent")) return;
    task.toggleAttribute("data-sent", true);
    send(moment, action);
  }
  const hasShownFor = (/** @type {number} */ milliseconds) => performance.now() - drawnAt > milliseconds;
  const answer = (/** @type {Reply} */ value) => move({ kind: "answer", value });

  /**
   * @param {string} name
   * @param {number} at
   */
  function choice(name, at) {
    const choose = () => hasShownFor(SETTLING_MS) && answer({ kind: "choice", value: at });
    return coloured(button([h("b", {}, letterOf(at)), foreign(name)], choose, { class: "choice" }), at);
  }

  /** @param {Question} question */
  function answerForm(question) {
    input.inputMode = question === "year" ? "numeric" : "text";
    return form(
      () => input.value.trim() !== "" && answer({ kind: "text", value: input.value }),
      { class: "stack" },
      input,
      h("button", { id: "send", class: "primary large" }, t("guest-answer")),
      button(t("party-pass"), () => hasShownFor(PASS_SETTLING_MS) && answer({ kind: "pass" }), { id: "pass" }),
    );
  }

  function buzzer() {
    const buzz = () => move({ kind: "buzz" });
    const control = button(t("guest-buzz"), buzz, { id: "buzz" });
    // Buzz when the finger goes down. A click comes only when it lifts, which could lose the race.
    control.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      buzz();
    });
    return control;
  }

  /**
   * @param {GuestView} view
   * @returns {Child[]}
   */
  function contentOf({ stage, place, moment }) {
    switch (stage.kind) {
      case "lobby":
        return [badge(icon("note")), ...headingAndDetail(t("guest-in"), t("guest-host-will-start"))];
      case "waiting":
        return headingAndDetail(t("guest-get-ready"));
      case "wager":
        wager.draw(stage.limit, stage.chosen);
        return [wagerHeading, fill(wagerClue, [clueOf(stage)]), wagerRule, wager.element];
      case "wagered":
        return headingAndDetail(t("guest-wagered", { points: stage.points }), t("guest-keep-secret"));
      case "write":
        return headingAndDetail(PROMPTS[stage.question], t("guest-write-down"));
      case "passed":
        return headingAndDetail(t("guest-passed"), t("guest-waiting-for-others"));
      case "paused":
        return headingAndDetail(t("guest-paused"));
      case "choose":
        return [h("h1", {}, PROMPTS[stage.question]), ...stage.choices.map(choice)];
      case "type":
        return [h("h1", {}, PROMPTS[stage.question]), answerForm(stage.question)];
      case "buzz":
        return [h("h1", {}, PROMPTS[stage.question]), buzzer()];
      case "place": {
        const { table, hasTokens } = stage.row;
        turn.draw({ song: String(moment), table, row: table.rows[0], hasTokens, asksName: true, own: stage.row });
        return [prompt, turn.cards.element, turn.controls];
      }
      case "placed":
        turn.cards.draw({ table: stage.table, row: stage.table.rows[0], isMarked: true });
        return [placed(stage.table), turn.cards.element];
      case "speak":
        return [badge(icon("volume")), ...headingAndDetail(t("guest-first"), t("guest-say-it"))];
      case "answered":
        return [
          stage.choice !== null && coloured(badge(letterOf(stage.choice)), stage.choice),
          ...headingAndDetail(t("guest-answered"), t("guest-waiting-for-others")),
        ];
      case "beaten":
        return headingAndDetail(t("guest-beaten", { name: stage.by }), t("guest-be-ready"));
      case "lockedOut":
        return headingAndDetail(t("guest-locked-out"), t("guest-buzz-later"));
      case "watching":
        return headingAndDetail(t("party-tie-break"), t("guest-watching"));
      case "result":
        return result(stage);
      case "podium":
        return ending(stage, place);
    }
  }

  /**
   * Shows a placeholder until the big screen has shown the result, and says whether it is doing so.
   * @param {GuestView} view
   * @param {() => unknown} redraw
   */
  function delayResult({ stage, round }, redraw) {
    clearTimeout(suspenseTimer);
    // After a reload there is no suspense to spoil.
    const delay = "afterMs" in stage && drawn !== "" ? stage.afterMs : 0;
    const about = `${stage.kind} ${round}`;
    if (suspenseOf !== about) [suspenseOf, suspenseEnds] = [about, performance.now() + delay];
    const left = suspenseEnds - performance.now();
    if (left <= 0) return false;
    suspenseTimer = setTimeout(redraw, Math.ceil(left));
    const heading = stage.kind === "podium" ? t("party-drum-roll") : t("guest-answer-coming");
    fill(task, headingAndDetail(heading));
    task.dataset.stage = "suspense";
    return true;
  }

  /**
   * @param {GuestView} view
   * @param {string | null} refusal
   */
  function draw(view, refusal) {
    coloured(element, view.colour);
    if (delayResult(view, () => draw(view, refusal))) return;
    fill(who, [foreign(view.name), view.team && " · ", view.team && foreign(view.team)]);
    const points = view.goal ? t("guest-cards-of", { count: view.points, goal: view.goal }) : whole(view.points);
    score.textContent = view.points > 0 ? `${ordinal(view.place)} · ${points}` : "0";
    const isInRound = view.stage.kind !== "lobby" && view.stage.kind !== "podium";
    const ordinary = view.isTieBreak
      ? t("party-tie-break")
      : t("party-round-of", { round: view.round, rounds: view.rounds });
    round.hidden = view.goal !== null;
    round.textContent = !isInRound ? "" : view.isFinal ? t("party-final") : ordinary;
    fault.textContent = refusal;
    task.removeAttribute("data-sent");
    if (moment !== view.moment) input.value = "";
    moment = view.moment;

    const key = JSON.stringify([moment, view.stage]);
    if (key === drawn) return;
    [drawn, drawnAt] = [key, performance.now()];
    const choosing = [turn.controls, wager.element].find((controls) => controls.isConnected);
    fill(task, contentOf(view)).dataset.stage = view.stage.kind;
    // A choice of a gap or a wager, the guest's or a team mate's, must not move the focus.
    if (choosing?.isConnected) return;
    // Move the focus to the new content, for screen readers and keyboards.
    (input.isConnected ? input : task).focus({ preventScroll: true });
  }

  const element = h("div", { class: "seat" }, header, round, fault, task);
  return { element, draw };
}

/**
 * @param {string} heading
 * @param {string} [detail]
 */
const headingAndDetail = (heading, detail) => [h("h1", {}, heading), detail && h("p", {}, detail)];

/** @param {Child} content */
const badge = (content) => h("div", { class: "medal" }, content);

/** @param {import("../types.d.ts").TableView} table */
function placed({ rows: [{ mark }], cards }) {
  if (!mark) return h("h1", {}, t("guest-your-row"));
  const year = String(cards[mark.card].year);
  const miss = mark.chosen.length > 0 ? t("guest-placed-wrong", { year }) : t("guest-not-placed", { year });
  const result = mark.isRight ? t("guest-placed-right", { year }) : miss;
  const token = mark.earnsToken && ` ${t("timeline-token-earned")}`;
  return h("h1", { "data-mark": mark.isRight ? "right" : "wrong" }, result, token);
}

/** @param {Extract<GuestStage, {kind: "result"}>} stage */
function result({ question, solution, title, artist, isRight, yearsOut, gain }) {
  // A year that is some way out still earns points, and so gets no cross.
  const isNear = !isRight && gain > 0;
  const mark = isRight !== null && !isNear && badge(icon(isRight ? "right" : "wrong"));
  if (mark) mark.dataset.mark = isRight ? "right" : "wrong";
  const song = [question !== "title" && title, question !== "artist" && artist].filter(Boolean).join(" – ");
  return [
    mark,
    gain !== 0 && h("p", { id: "gain", class: gain < 0 && "loss" }, gained(gain)),
    h(
      "p",
      {},
      yearsOut ? t("guest-years-out", { count: yearsOut }) : isRight ? t("guest-got-it") : t("guest-answer-was"),
    ),
    h("h1", {}, foreign(solution)),
    h("p", {}, foreign(song)),
  ];
}

/**
 * Whoever has not won sees their award first, and their place only in the header.
 * @param {Extract<GuestStage, {kind: "podium"}>} stage
 * @param {number} place
 */
function ending({ winners, hasWon, award }, place) {
  const outcome = !hasWon ? whoWins(winners) : winners.length === 1 ? t("guest-you-win") : t("guest-shared-win");
  return [
    h("p", { class: "outcome" }, outcome),
    badge(hasWon ? ordinal(place) : icon("star")),
    award && h("h1", { id: "award" }, award.title),
    award && h("p", {}, foreign(award.reason)),
    h("p", { class: "note" }, t("guest-stay")),
  ];
}
