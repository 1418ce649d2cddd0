// The sheet in which the player corrects a song's title, artist or year.

import { call } from "../../ipc.js";
import { checkbox, form, h, labelled, textInput } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";
import { refreshScreen } from "./undo.js";

/** @import { Entry, SongCopy } from "../../types.d.ts" */

/**
 * A song may be several files or recordings, of which only one has the wrong names. The player ticks which.
 * @param {Entry} entry
 * @param {number | null} list Null for all the player's own lists.
 * @param {(corrected: Entry) => unknown} onCorrected
 */
export async function correctInList(entry, list, onCorrected) {
  const screen = location.hash;
  const copies = await call("copies_of_song", { list, song: entry.id });
  if (location.hash !== screen) return;
  if (copies.length > 1) correct(entry, refreshScreen, copies);
  else correct(entry, onCorrected);
}

/**
 * @param {Omit<Entry, "album">} song
 * @param {(corrected: Entry) => unknown} onCorrected
 * @param {SongCopy[]} [copies] To choose among. The first is ticked.
 */
export function correct(song, onCorrected, copies = []) {
  const title = textInput({ id: "correct-title", value: song.title, autofocus: true });
  const artist = textInput({ id: "correct-artist", value: song.artist });
  const year = textInput({ id: "correct-year", value: song.year ?? "", inputmode: "numeric" });
  const status = verdict("correct-status");
  const ticks = copies.map((copy) => checkbox(describe(copy)));
  if (ticks[0]) ticks[0].input.checked = true;

  function save() {
    const names = { title: title.value, artist: artist.value, year: year.value };
    const ticked = copies.filter((_, at) => ticks[at].input.checked).map(({ entry }) => entry.id);
    return call("correct_song", { copies: copies.length > 0 ? ticked : [song.id], names }).then((corrected) => {
      panel.close();
      onCorrected(corrected);
    }, status.fail);
  }

  const which =
    copies.length > 0 &&
    h(
      "fieldset",
      { id: "copies-to-correct" },
      h("legend", {}, t("correction-copies", { count: copies.length })),
      ...ticks.map(({ element }) => element),
    );
  const fields = [
    labelled(t("correction-title"), title),
    labelled(t("correction-artist"), artist),
    labelled(t("correction-year"), year),
    which,
  ];
  const panel = sheet(
    "correction",
    t("correction-heading"),
    form(save, { class: "stack" }, ...fields, status.element, h("button", { id: "save", class: "primary" }, t("save"))),
  );
  status.describe(t("correction-remembered"), "info", true);
  panel.open();
}

/** @param {SongCopy} copy */
function describe({ entry, origin, seconds }) {
  const length = seconds && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return [origin, entry.album, length].filter(Boolean).join(" · ");
}
