// The song quiz's stats page.

import { call } from "../ipc.js";
import { figures, trend } from "../shared/charts.js";
import { button, fill, foreign, goOn, h, more } from "../shared/dom.js";
import { counted, percent, whole } from "../shared/format.js";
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
  fill(root, [h("h1", { class: "unseen" }, "Song stats"), overall, songs]);

  const row = (/** @type {{title: string, artist: string}} */ { title, artist }, /** @type {Child} */ aside) =>
    h("li", {}, h("span", { class: "song" }, foreign(title), h("small", {}, foreign(artist))), aside);

  const status = verdict();
  const playMissed = () => startGame("missedMost").then(() => goOn(root, "game"), status.fail);
  const refresh = () => call("song_stats", {}).then(draw);

  /** @param {SongStats} stats */
  function draw({ rounds, won, dailyStreak, accuracy, speed, longestRows, missed, banned }) {
    const unban = (/** @type {PlayedSong} */ song) =>
      button("Allow", () => call("unban_song", { song: song.identity }).then(draw), {
        "data-key": `allow ${song.identity}`,
        "aria-label": `Allow ${song.title}`,
      });
    fill(overall, [
      h("h2", {}, "Your games"),
      rounds === 0
        ? h("p", { class: "empty" }, "Play a few rounds, and your accuracy and speed are charted here.")
        : figures([
            ["Rounds", whole(rounds)],
            ["Named", percent(won / rounds)],
            ["Daily streak", whole(dailyStreak)],
          ]),
      accuracy.length > 0 && trend("Songs named, by day", accuracy, (value) => `${whole(value)}%`, 100),
      speed.length > 0 && trend("Time to name one, by day", speed, (value) => `${value.toFixed(1)} s`),
    ]);
    const records = longestRows.map(({ names, filter, cards }) =>
      row({ title: names.join(" + "), artist: filterWords(filter).join(", ") }, h("b", {}, counted(cards, "card"))),
    );
    fill(songs, [
      records.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, "Longest timelines"),
          h("ul", { id: "longest-rows", class: "items" }, ...records),
        ),
      missed.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, "Missed most"),
          button(`Play the ${missed.length > 1 ? counted(missed.length, "song") : "song"} you miss most`, playMissed, {
            id: "play-missed",
            class: "primary",
          }),
          status.element,
          more(
            "Show which they are",
            h("ul", { class: "items" }, ...missed.map((song) => row(song, counted(song.misses, "miss", "misses")))),
          ),
        ),
      banned.length > 0 &&
        h(
          "section",
          { class: "stack" },
          h("h2", {}, "Banned songs"),
          h("ul", { id: "banned", class: "items" }, ...banned.map((song) => row(song, unban(song)))),
        ),
    ]);
  }
  return { enter: refresh, refresh };
}
