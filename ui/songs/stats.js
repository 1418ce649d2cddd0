// The song quiz's stats page.

import { call } from "../ipc.js";
import { figures, trend } from "../shared/charts.js";
import { button, fill, foreign, goOn, h, more } from "../shared/dom.js";
import { percent, whole } from "../shared/format.js";
import { decimal, t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { filterWords } from "./home/line.js";
import { startGame } from "./start.js";

/** @import { Child, View } from "../shared/dom.js" */
/** @import { PlayedSong, SongStats } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  const [overall, songs] = [h("section", { class: "stack" }), h("div", { class: "stack wide-gaps" })];
  fill(root, [h("h1", { class: "unseen" }, t("song-stats-heading")), overall, songs]);

  const row = (/** @type {{title: string, artist: string}} */ { title, artist }, /** @type {Child} */ aside) =>
    h("li", {}, h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist))), aside);

  const status = verdict();
  const playMissed = () => startGame("missedMost").then(() => goOn(root, "game"), status.fail);
  const refresh = () => call("song_stats", {}).then(draw);

  /** @param {SongStats} stats */
  function draw({ rounds, won, dailyStreak, accuracy, speed, longestRows, missed, banned }) {
    const unban = (/** @type {PlayedSong} */ song) =>
      button(t("song-stats-allow"), () => call("unban_song", { song: song.identity }).then(draw), {
        "data-key": `allow ${song.identity}`,
        "aria-label": t("song-stats-allow-song", { title: song.title }),
      });
    overall.hidden = rounds === 0 && longestRows.length > 0;
    fill(overall, [
      h("h2", {}, t("song-stats-games")),
      rounds === 0
        ? h("p", { class: "empty" }, t("song-stats-empty"))
        : figures([
            [t("song-stats-rounds"), whole(rounds)],
            [t("song-stats-named"), percent(won / rounds)],
            [t("song-stats-streak"), whole(dailyStreak)],
          ]),
      accuracy.length > 1 &&
        trend(
          t("song-stats-accuracy"),
          accuracy,
          (value) => t("song-stats-percent", { percent: Math.round(value) }),
          100,
        ),
      speed.length > 1 &&
        trend(t("song-stats-speed"), speed, (value) => t("songs-seconds", { seconds: decimal(value, 1) })),
    ]);
    const records = longestRows.map(({ names, filter, cards }) =>
      row(
        { title: names.join(" + "), artist: filterWords(filter).join(", ") },
        h("b", {}, t("song-stats-cards", { count: cards })),
      ),
    );
    fill(songs, [
      records.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, t("song-stats-timelines")),
          h("ul", { id: "longest-rows", class: "items" }, ...records),
        ),
      missed.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, t("song-stats-missed")),
          button(t("song-stats-play-missed", { count: missed.length }), playMissed, {
            id: "play-missed",
            class: "primary",
          }),
          status.element,
          more(
            t("song-stats-show-missed"),
            h(
              "ul",
              { class: "items" },
              ...missed.map((song) => row(song, t("song-stats-misses", { count: song.misses }))),
            ),
          ),
        ),
      banned.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, t("song-stats-banned")),
          h("ul", { id: "banned", class: "items" }, ...banned.map((song) => row(song, unban(song)))),
        ),
    ]);
  }
  return { enter: refresh, refresh };
}
