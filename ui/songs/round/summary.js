// The end of a game: the score, and every song that was played.

import { button, foreign, h, iconButton } from "../../shared/dom.js";
import { counted, whole } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { remark } from "../../shared/verdict.js";
import { countUp } from "../count-up.js";
import { dailyCard } from "../daily.js";
import { settingsLink } from "../settings-link.js";

/** @import { Answer, Ending, GameChoice, GameScreen } from "../../types.d.ts" */

const OUTCOMES = { right: "Named", near: "Near", passed: "Passed", missed: "Missed", left: "Not finished" };

/**
 * @param {GameScreen} screen
 * @param {Ending} ending
 * @param {Answer[]} answers
 * @param {{start(choice: GameChoice): unknown, openInShop(round: number): unknown}} actions
 */
export function summary({ game, shops }, ending, answers, { start, openInShop }) {
  const { named, counted: played, problem, isOffline, isASetting, notFound, daily } = ending;
  const isKept = game.mode === "daily" && !daily && !problem;
  const unplayed = isOffline ? "No connection" : isKept ? "Today's song is kept for later" : "No songs were played";

  const rows = answers.map((answer, at) => {
    const { title, artist, outcome, points } = answer;
    const how = points > 0 ? `${resultOf(answer)}, ${whole(points)} points` : resultOf(answer);
    return h(
      "li",
      { "data-outcome": outcome },
      icon(points > 0 ? "right" : "wrong"),
      h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist), artist && " · ", how)),
      shops[at] && iconButton("outward", `${shops[at]}: ${title}`, () => openInShop(at + 1)),
    );
  });
  const marks = answers.map(({ outcome }) => outcome !== "left" && h("span", { "data-outcome": outcome }));
  const total = h(
    "div",
    { id: "total", class: "total" },
    h("p", {}, h("b", {}, `${named} of ${played}`), " named"),
    h("div", { class: "marks" }, ...marks),
    h("p", { class: "points" }, countUp(game.points), " points"),
  );
  return [
    h("h1", {}, daily ? "Today's song" : answers.length > 0 ? "Game over" : unplayed),
    problem && h("div", { id: "problem" }, remark(problem, "warning")),
    isASetting && settingsLink(),
    isOffline &&
      button("Play the offline tunes", () => start("starterTunes"), { id: "starter-tunes", class: "primary" }),
    played > 0 && total,
    daily && dailyCard(daily),
    h(
      "div",
      { class: "line" },
      !daily &&
        button(isOffline ? "Try again" : isKept ? "Carry on" : "Play again", () => start("again"), {
          id: "again",
          class: isOffline ? "grow" : "primary grow",
        }),
      h("a", { id: "done", class: "button grow", href: "#/songs" }, "Back to Songs"),
    ),
    answers.length > 0 && h("ol", { id: "played", class: "items" }, ...rows),
    notFound.length > 0 && h("h2", {}, "Songs that would not play"),
    notFound.length > 0 &&
      h("ul", { id: "not-found", class: "items" }, ...notFound.map((song) => h("li", {}, foreign(song)))),
  ];
}

/** @param {Answer} answer */
function resultOf({ outcome, seconds, yearsOut }) {
  if (yearsOut) return `${counted(yearsOut, "year")} out`;
  return outcome === "right" ? `Named in ${seconds.toFixed(1)} s` : OUTCOMES[outcome];
}
