// The Songs screen: who is playing, what will be played, and the covers.

import { call, callFirst } from "../../ipc.js";
import { button, fill, fillIfTextChanged, foreign, goOn, h, latestOnly } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { adder } from "../library/adder.js";
import { startGame } from "../start.js";
import { cards } from "./cards.js";
import { whatIsPlayed } from "./line.js";
import { optionsSheet } from "./options.js";
import { who } from "./who.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { GameChoice, SongChange, SongList, SongsHome } from "../../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {SongList[]} */
  let known = [];
  const onlyLatest = latestOnly();
  const change = (/** @type {SongChange} */ change) => callFirst("change_song_settings", { change }).finally(drawHome);
  const start = (/** @type {GameChoice} */ choice) =>
    startGame(choice).then((screen) => goOn(root, screen), status.fail);
  const status = verdict("songs-status");
  const players = who(change, start);
  const options = optionsSheet(change);
  const packs = cards(start, drawHome);
  const adding = adder({ list: () => null, knownLists: () => known, onAdded: drawHome });
  const play = button([icon("play"), t("play")], () => start("chosen"), {
    id: "play",
    class: "primary",
    "data-home": true,
  });
  const line = h("span", { id: "playing-from" });
  const openOptions = button([line, icon("sliders")], options.open, { id: "options", "data-key": "options" });
  const resume = button("", () => start("carryOn"), { id: "resume", "data-key": "resume", class: "grow" });
  const toParty = h("a", { id: "to-party", class: "button grow", href: "#/party" }, t("songs-home-to-party"));
  const unfinished = h("div", { class: "line" });

  /** @param {SongsHome} home */
  function draw(home) {
    const { pausedRound, lack } = home;
    known = [...home.lists, ...home.deleted];
    status.describe(lack ?? "", "warning");
    const [music, details] = whatIsPlayed(home);
    fillIfTextChanged(line, [h("b", {}, foreign(music)), " ", h("small", {}, details)]);
    const round = pausedRound ?? 0;
    const saysSolo = home.settings.isParty || home.isPartyOn;
    const backTo = saysSolo ? t("songs-home-resume-solo", { round }) : t("songs-home-resume", { round });
    fillIfTextChanged(resume, [backTo]);
    fill(unfinished, [pausedRound !== null && resume, home.isPartyOn && toParty]);
    for (const part of [players, options, packs]) part.draw(home);
  }

  function drawHome() {
    return onlyLatest(call("library", {}), draw);
  }

  for (const change of ["online", "offline"]) addEventListener(change, drawHome);
  fill(root, [
    h(
      "div",
      { class: "stack front" },
      h("h1", { class: "unseen" }, t("songs-home-heading")),
      players.element,
      h("div", { class: "play-line" }, openOptions, play),
      status.element,
      unfinished,
      adding.searchForm(),
      adding.results,
    ),
    packs.element,
  ]);

  const refresh = () => drawHome().then(adding.refresh);
  return {
    enter: refresh,
    refresh,
    leave() {
      packs.stopMixing();
      return adding.leave();
    },
    dropped: (drop) => adding.add({ kind: "dropped", drop }),
  };
}
