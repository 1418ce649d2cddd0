// Who is playing. Solo and Party choose what a tap on a cover starts. The other two tiles start their own games.

import { button, fill, fillIfTextChanged, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { dailyCard } from "../daily.js";
import { musicName } from "./line.js";

/** @import { GameChoice, SongChange, SongsHome } from "../../types.d.ts" */

/**
 * @param {(change: SongChange) => unknown} change
 * @param {(choice: GameChoice) => unknown} start
 */
export function who(change, start) {
  /** @type {SongsHome | undefined} */
  let shown;
  const dailyNote = h("small");
  const result = h("div");
  const resultSheet = sheet("daily-sheet", t("songs-todays-song"), result);

  /**
   * @param {string} id
   * @param {Parameters<typeof icon>[0]} picture
   * @param {string} name
   * @param {() => unknown} onPress
   */
  const tile = (id, picture, name, onPress) =>
    button([icon(picture), h("b", {}, name)], onPress, { id, "data-key": id });
  const solo = tile("who-solo", "person", t("songs-who-solo"), () => change({ kind: "isParty", value: false }));
  const party = tile("who-party", "people", t("songs-who-party"), () => change({ kind: "isParty", value: true }));
  const children = tile("for-children", "balloon", t("songs-who-children"), () => start("children"));
  const daily = tile("play-daily", "calendar", t("songs-who-daily"), () =>
    shown?.daily ? resultSheet.open() : start("daily"),
  );
  daily.append(dailyNote);

  /** @param {SongsHome} home */
  function draw(home) {
    shown = home;
    solo.setAttribute("aria-pressed", String(!home.settings.isParty));
    party.setAttribute("aria-pressed", String(home.settings.isParty));
    const note = home.daily ? t("songs-who-played") : home.isDailyBegun ? t("songs-carry-on") : "";
    fillIfTextChanged(dailyNote, [note]);
    daily.title = t("songs-who-daily-from", { music: musicName(home.dailyLists) });
    fill(result, [home.daily && dailyCard(home.daily)]);
    if (!home.daily) resultSheet.close();
  }

  const group = { class: "who", role: "group", "aria-label": t("songs-who") };
  return { element: h("div", group, solo, party, children, daily), draw };
}
