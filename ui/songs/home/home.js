// The Songs screen: one button to play, and the packs to play from.

import { call, callFirst } from "../../ipc.js";
import { button, fill, goOn, h, latestOnly } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { verdict } from "../../shared/verdict.js";
import { dailyCard } from "../daily.js";
import { adder } from "../library/adder.js";
import { startGame } from "../start.js";
import { cards } from "./cards.js";
import { isNarrowed, optionsSheet } from "./options.js";
import { rulesPanel } from "./rules.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { GameChoice, SongChange, SongList, SongsHome } from "../../types.d.ts" */

/** More names than this would push the packs out of sight. */
const MOST_NAMES = 2;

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
  const status = verdict("playing-from");
  const extra = h("div", { class: "stack" });
  const rules = rulesPanel(change);
  const options = optionsSheet(change);
  const packs = cards(start, drawHome);
  const adding = adder({ list: () => null, knownLists: () => known, onAdded: drawHome });
  const play = button([icon("play"), "Play"], () => start("chosen"), {
    id: "play",
    class: "primary large grow",
    "data-home": true,
  });
  const openOptions = button([icon("sliders"), "Options"], options.open, { id: "options" });

  /** @param {SongsHome} home */
  function draw(home) {
    const { daily, pausedRound, lack } = home;
    known = [...home.lists, ...home.deleted];
    if (lack) status.describe(lack, "warning");
    else status.describe(whatIsPlayed(home), "info", true);
    const endsAGame = pausedRound !== null && home.settings.mode !== "party";
    const label = home.isDailyBegun ? "Carry on" : endsAGame ? "New game" : "Play";
    // A tap that is under way is lost if what it began on is replaced.
    if (play.textContent !== label) fill(play, [icon("play"), label]);
    play.disabled = daily !== null;
    fill(extra, [
      pausedRound !== null && h("a", { id: "resume", class: "button", href: "#/game" }, `Back to round ${pausedRound}`),
      home.isPartyOn && h("a", { id: "to-party", class: "button", href: "#/party" }, "Back to the party"),
      daily && dailyCard(daily),
    ]);
    rules.draw(home.settings.mode);
    options.draw(home);
    packs.draw(home);
  }

  function drawHome() {
    return onlyLatest(call("library", {}), draw);
  }

  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Guess the song"),
      h("div", { class: "line play-line" }, play, openOptions),
      status.element,
      extra,
      rules.element,
      adding.searchForm(),
      adding.results,
    ),
    packs.element,
  ]);

  const refresh = () => drawHome().then(adding.refresh);
  return { enter: refresh, refresh, leave: adding.leave, dropped: (drop) => adding.add({ kind: "dropped", drop }) };
}

/** @param {SongsHome} home */
function whatIsPlayed({ count, played, settings }) {
  const names = played.slice(0, MOST_NAMES).map((list) => list.name);
  const others = played.length > MOST_NAMES ? ` and ${played.length - MOST_NAMES} more` : "";
  const narrowed = isNarrowed(settings.filter) && settings.mode !== "daily" ? ", narrowed by your options" : "";
  return `${counted(count, "song")} from ${names.join(", ")}${others}${narrowed}`;
}
