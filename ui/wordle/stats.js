// Wordle's stats page.

import { call } from "../ipc.js";
import { bars, figures, trend } from "../shared/charts.js";
import { button, fill, h } from "../shared/dom.js";
import { percent, whole } from "../shared/format.js";
import { mention } from "../shared/tray.js";
import { pastAnswers } from "./past-answers.js";
import { pastGames } from "./past-games.js";
import { meter } from "./review/scores.js";
import { currentGame } from "./settings.js";

/** @import { View } from "../shared/dom.js" */
/** @import { Tally } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  const [daily, practice] = ["daily-stats", "practice-stats"].map((id) => h("section", { id, class: "stack" }));
  const history = pastAnswers();
  const games = pastGames(refresh);
  const exportAll = () => call("export_wordles", {}).then(() => mention("Saved."));
  const answers = h("section", { class: "stack" }, h("h2", {}, "Past answers"), history.element);
  fill(root, [
    h("h1", { class: "unseen" }, "Wordle stats"),
    daily,
    practice,
    games.element,
    answers,
    h(
      "section",
      { class: "stack" },
      h("h2", {}, "Your history"),
      h("p", {}, "Every game, as a table for a spreadsheet."),
      button("Export history", exportAll),
    ),
  ]);
  async function refresh() {
    const [stats] = await Promise.all([call("wordle_stats", {}), history.refresh()]);
    const { isNyts, name } = currentGame();
    answers.hidden = !isNyts;
    games.draw(stats.games);
    fill(daily, [
      h("h2", {}, isNyts ? "Daily games" : `Daily games: ${name}`),
      ...charts(stats.daily, "Review a daily game, and it counts here."),
    ]);
    fill(practice, [h("h2", {}, "Practice"), ...charts(stats.practice, "Finish a practice game, and it counts here.")]);
  }
  return { enter: refresh, refresh };
}

/**
 * @param {Tally} tally
 * @param {string} whenEmpty
 */
function charts({ fewest, spread, streak, bestStreak, usual, skill }, whenEmpty) {
  const played = spread.reduce((sum, count) => sum + count);
  const lost = spread.length - 1;
  if (played === 0) return [h("p", { class: "empty" }, whenEmpty)];
  return [
    figures([
      ["Played", whole(played)],
      ["Won", percent(1 - spread[lost] / played)],
      ["Streak", whole(streak)],
      ["Best streak", whole(bestStreak)],
    ]),
    bars(
      "Guesses taken",
      spread.map((count, at) => ({
        label: at < lost ? String(fewest + at) : "Lost",
        value: count,
        text: whole(count),
        muted: at === lost,
      })),
    ),
    usual && h("h3", {}, played > 1 ? "On average" : "Its review"),
    usual && h("div", { class: "meters" }, meter("Skill", usual.skill), meter("Luck", usual.luck)),
    // One game makes no trend.
    skill.length > 1 && trend("Skill", skill, whole, 99),
  ];
}
