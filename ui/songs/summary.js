// The end of a game: the score, and every song that was played.

import { figures } from "../shared/charts.js";
import { button, foreign, h, iconButton } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { verdict } from "../shared/verdict.js";
import { dailyCard } from "./daily.js";

/** @import { Answer, GameScreen } from "../types.d.ts" */

const OUTCOMES = { right: "Named", passed: "Passed", missed: "Missed", left: "Not played out" };

/**
 * @param {GameScreen} screen
 * @param {Answer[]} answers
 * @param {{again(): unknown, openInStore(round: number): unknown}} actions
 */
export function summary({ game, problem, notFound, daily }, answers, { again, openInStore }) {
  const won = answers.filter((answer) => answer.outcome === "right").length;
  const trouble = verdict("problem");
  trouble.show(problem ?? "", "warning");
  const ranked = [...game.players].sort((a, b) => b.points - a.points);
  const winner = ranked.length > 0 && (ranked[0].points > ranked[1].points ? `${ranked[0].name} wins` : "It's a tie");

  const rows = answers.map(({ title, artist, outcome, points, seconds, player, inStore }, at) => {
    const by = player === null ? "" : ` by ${game.players[player].name}`;
    const how =
      outcome === "right" ? `Named${by} in ${seconds.toFixed(1)} s, ${whole(points)} points` : OUTCOMES[outcome];
    return h(
      "li",
      { "data-outcome": outcome },
      icon(outcome === "right" ? "right" : "wrong"),
      h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist), artist && " · ", how)),
      inStore && iconButton("outward", `Open ${title} in the iTunes Store`, () => openInStore(at + 1)),
    );
  });
  /** @type {[string, string][]} */
  const totals = [
    ["Songs named", `${won} of ${answers.length}`],
    ["Points", whole(game.points)],
  ];
  return [
    h("h1", {}, winner || (answers.length > 0 ? "Game over" : "No game")),
    problem && trouble.element,
    answers.length > 0 && figures(winner ? ranked.map(({ name, points }) => [name, whole(points)]) : totals),
    daily && dailyCard(daily),
    h(
      "div",
      { class: "line" },
      !daily && button("Play again", again, { id: "again", class: "primary grow" }),
      h("a", { id: "done", class: "button grow", href: "#/songs" }, "Back to Songs"),
    ),
    answers.length > 0 && h("ol", { id: "played", class: "items" }, ...rows),
    notFound.length > 0 && h("h2", {}, "Could not be found"),
    notFound.length > 0 &&
      h("ul", { id: "not-found", class: "items" }, ...notFound.map((song) => h("li", {}, foreign(song)))),
  ];
}
