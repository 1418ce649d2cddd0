// The sheet in which the player corrects a song's title, artist or year.

import { call } from "../../ipc.js";
import { form, h, labelled, textInput } from "../../shared/dom.js";
import { sheet } from "../../shared/sheet.js";
import { verdict } from "../../shared/verdict.js";

/** @import { Entry } from "../../types.d.ts" */

/**
 * @param {Omit<Entry, "album">} song
 * @param {(corrected: Entry) => unknown} onCorrected
 */
export function correct(song, onCorrected) {
  const title = textInput({ id: "correct-title", value: song.title, autofocus: true });
  const artist = textInput({ id: "correct-artist", value: song.artist });
  const year = textInput({ id: "correct-year", value: song.year ?? "", inputmode: "numeric" });
  const status = verdict("correct-status");

  function save() {
    const names = { title: title.value, artist: artist.value, year: year.value };
    return call("correct_song", { song: song.id, names }).then((corrected) => {
      panel.close();
      onCorrected(corrected);
    }, status.fail);
  }

  const fields = [labelled("Title", title), labelled("Artist", artist), labelled("Year", year)];
  const panel = sheet(
    "correction",
    "Correct this song",
    form(save, { class: "stack" }, ...fields, status.element, h("button", { id: "save", class: "primary" }, "Save")),
  );
  status.describe("Hunch remembers this. Your file is not changed.", "info", true);
  panel.open();
}
