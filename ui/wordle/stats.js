// Wordle's stats page.

import { call } from "../ipc.js";
import { bars, figures, trend } from "../shared/charts.js";
import { button, fill, h } from "../shared/dom.js";
import { percent, whole } from "../shared/format.js";
import { t } from "../shared/text.js";
import { mention } from "../shared/tray.js";
import { pastAnswers } from "./past-answers.js";
import { pastGames } from "./past-games.js";
import { meter, TOP_SCORE } from "./review/scores.js";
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
  const exportAll = () => call("export_wordles", {}).then(() => mention(t("wordle-stats-exported")));
  const answers = h("section", { class: "stack" }, h("h2", {}, t("past-answers-heading")), history.element);
  fill(root, [
    h("h1", { class: "unseen" }, t("wordle-stats-heading")),
    daily,
    practice,
    games.element,
    answers,
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("wordle-stats-history")),
      h("p", {}, t("wordle-stats-export-note")),
      button(t("wordle-stats-export"), exportAll),
    ),
  ]);
  async function refresh() {
    const [stats] = await Promise.all([call("wordle_stats", {}), history.refresh()]);
    const { isNyts, name } = currentGame();
    answers.hidden = !isNyts;
    games.draw(stats.games);
    fill(daily, [
      h("h2", {}, isNyts ? t("wordle-stats-daily") : t("wordle-stats-daily-of", { game: name })),
      ...charts(stats.daily, t("wordle-stats-no-daily")),
    ]);
    fill(practice, [h("h2", {}, t("practice-heading")), ...charts(stats.practice, t("wordle-stats-no-practice"))]);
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
      [t("wordle-stats-played"), whole(played)],
      [t("wordle-stats-won"), percent(1 - spread[lost] / played)],
      [t("wordle-stats-streak"), whole(streak)],
      [t("wordle-stats-best-streak"), whole(bestStreak)],
    ]),
    bars(
      t("wordle-stats-guesses"),
      spread.map((count, at) => ({
        label: at < lost ? String(fewest + at) : t("wordle-stats-lost"),
        value: count,
        text: whole(count),
        muted: at === lost,
      })),
    ),
    usual && h("h3", {}, played > 1 ? t("wordle-stats-average") : t("wordle-stats-only-review")),
    usual && h("div", { class: "meters" }, meter("skill", usual.skill), meter("luck", usual.luck)),
    // A trend needs at least two points.
    skill.length > 1 && trend(t("review-skill"), skill, whole, TOP_SCORE),
  ];
}
