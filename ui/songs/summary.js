// The end of a game: the score, and every song that was played.

import { figures } from "../shared/charts.js";
import { button, foreign, h, iconButton } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { remark } from "../shared/verdict.js";
import { dailyCard } from "./daily.js";

/** @import { Answer, Ending, GameScreen } from "../types.d.ts" */

const OUTCOMES = { right: "Named", passed: "Passed", missed: "Missed", left: "Not played out" };

/**
 * @param {GameScreen} screen
 * @param {Ending} ending
 * @param {Answer[]} answers
 * @param {{again(): unknown, openInShop(round: number): unknown}} actions
 */
export function summary({ game, shops }, { problem, notFound, daily, standings }, answers, { again, openInShop }) {
  const won = answers.filter((answer) => answer.outcome === "right").length;
  const partyResult = standings && (standings.winner === null ? "It's a tie" : `${standings.winner} wins`);

  const rows = answers.map(({ title, artist, outcome, points, seconds, player }, at) => {
    const by = player === null ? "" : ` by ${game.players[player].name}`;
    const how =
      outcome === "right" ? `Named${by} in ${seconds.toFixed(1)} s, ${whole(points)} points` : OUTCOMES[outcome];
    return h(
      "li",
      { "data-outcome": outcome },
      icon(outcome === "right" ? "right" : "wrong"),
      h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist), artist && " · ", how)),
      shops[at] && iconButton("outward", `Open ${title} in the ${shops[at]}`, () => openInShop(at + 1)),
    );
  });
  /** @type {[string, string][]} */
  const totals = [
    ["Songs named", `${won} of ${answers.length}`],
    ["Points", whole(game.points)],
  ];
  return [
    h("h1", {}, answers.length > 0 ? (partyResult ?? "Game over") : "No game"),
    problem && h("div", { id: "problem" }, remark(problem, "warning")),
    answers.length > 0 &&
      figures(standings ? standings.ranking.map(([name, points]) => [name, whole(points)]) : totals),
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
