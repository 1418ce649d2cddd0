// The end of a game: the score, and every song that was played.

import { button, foreign, h, iconButton } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { decimal, parts, t } from "../../shared/text.js";
import { remark } from "../../shared/verdict.js";
import { countUp } from "../count-up.js";
import { dailyCard } from "../daily.js";
import { settingsLink } from "../settings-link.js";

/** @import { Answer, Ending, GameChoice, GameScreen } from "../../types.d.ts" */

const OUTCOMES = {
  near: t("song-summary-near"),
  passed: t("song-summary-passed"),
  missed: t("song-summary-missed"),
  left: t("song-summary-left"),
};

/**
 * @param {GameScreen} screen
 * @param {Ending} ending
 * @param {Answer[]} answers
 * @param {{start(choice: GameChoice): unknown, openInShop(round: number): unknown}} actions
 */
export function summary({ game, shops }, ending, answers, { start, openInShop }) {
  const { named, counted: played, problem, isOffline, isASetting, notFound, daily } = ending;
  const isKept = game.mode === "daily" && !daily && !problem;
  const unplayed = isOffline ? t("song-summary-offline") : isKept ? t("song-summary-kept") : t("song-summary-no-songs");

  const rows = answers.map((answer, at) => {
    const { title, artist, outcome, points } = answer;
    const shop = shops[at];
    const how = points > 0 ? `${resultOf(answer)}, ${t("point-count", { count: points })}` : resultOf(answer);
    return h(
      "li",
      { "data-outcome": outcome },
      icon(points > 0 ? "right" : "wrong"),
      h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist), artist && " · ", how)),
      shop && iconButton("outward", t("song-summary-in-shop", { shop, title }), () => openInShop(at + 1)),
    );
  });
  const marks = answers.map(({ outcome }) => outcome !== "left" && h("span", { "data-outcome": outcome }));
  const score = h("b", {}, t("song-summary-score", { named, played }));
  const total = h(
    "div",
    { id: "total", class: "total" },
    h("p", {}, ...parts("song-summary-total", { score, count: named })),
    h("div", { class: "marks" }, ...marks),
    h("p", { class: "points" }, ...parts("song-summary-points", { points: countUp(game.points), count: game.points })),
  );
  return [
    h("h1", {}, daily ? t("songs-todays-song") : answers.length > 0 ? t("song-summary-game-over") : unplayed),
    problem && h("div", { id: "problem" }, remark(problem, "warning")),
    isASetting && settingsLink(),
    isOffline &&
      button(t("song-summary-play-offline"), () => start("starterTunes"), { id: "starter-tunes", class: "primary" }),
    played > 0 && total,
    daily && dailyCard(daily),
    h(
      "div",
      { class: "line" },
      !daily &&
        button(
          isOffline ? t("try-again") : isKept ? t("songs-carry-on") : t("songs-play-again"),
          () => start("again"),
          {
            id: "again",
            class: isOffline ? "grow" : "primary grow",
          },
        ),
      h("a", { id: "done", class: "button grow", href: "#/songs" }, t("songs-back")),
    ),
    answers.length > 0 && h("ol", { id: "played", class: "items" }, ...rows),
    notFound.length > 0 && h("h2", {}, t("song-summary-not-found")),
    notFound.length > 0 &&
      h("ul", { id: "not-found", class: "items" }, ...notFound.map((song) => h("li", {}, foreign(song)))),
  ];
}

/** @param {Answer} answer */
function resultOf({ outcome, seconds, yearsOut }) {
  if (yearsOut) return t("song-summary-years-out", { count: yearsOut });
  return outcome === "right" ? t("song-summary-named-in", { seconds: decimal(seconds, 1) }) : OUTCOMES[outcome];
}
