// Where songs' previews come from, and which of them may play.

import { call, callFirst } from "../ipc.js";
import { checkbox, h, labelled, more, select } from "../shared/dom.js";
import { PREVIEW_TERMS } from "../shared/terms.js";
import { volumeSlider } from "../songs/volume.js";

/** @import { Shops, SongChange, SongSettings } from "../types.d.ts" */

/** @type {[Shops, string][]} */
const SHOPS = [
  ["both", "iTunes, then Deezer"],
  ["itunes", "iTunes alone"],
  ["deezer", "Deezer alone"],
];
/** Codes that have a name, but are no country's. */
const NOT_COUNTRIES = ["AC", "CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "TA", "UN", "XA", "XB", "ZZ"];

/** @returns {[string, string][]} Each country's code and name, in the order of the names. */
function countries() {
  const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  // An old code, such as DD, has the name of the country that has replaced it.
  const isCurrent = (/** @type {string} */ code) => new Intl.Locale("en", { region: code }).region === code;
  return codes
    .filter((code) => names.of(code) && isCurrent(code) && !NOT_COUNTRIES.includes(code))
    .map((code) => /** @type {[string, string]} */ ([code, names.of(code)]))
    .sort(([, one], [, other]) => one.localeCompare(other, "en"));
}

export function songSettings() {
  const change = (/** @type {SongChange} */ change) => callFirst("change_song_settings", { change }).then(draw);
  const shops = select(SHOPS, (value) => change({ kind: "shops", value }));
  const country = select(countries(), (value) => change({ kind: "country", value }));
  const explicit = checkbox("Play explicit songs", (value) => change({ kind: "explicit", value }));
  const imitations = checkbox("Add karaoke and tribute versions", (value) => change({ kind: "imitations", value }));
  const chimes = checkbox("Short sounds at a party", (value) => change({ kind: "chimes", value }));
  const volume = volumeSlider();
  [shops.id, country.id, explicit.input.id] = ["shops", "country", "explicit"];

  /** @param {SongSettings} settings */
  function draw(settings) {
    chimes.input.checked = settings.chimes;
    shops.value = settings.shops;
    country.value = settings.storefront.country;
    explicit.input.checked = settings.storefront.explicit;
    imitations.input.checked = settings.storefront.imitations;
  }

  const element = h(
    "section",
    { id: "song-settings", class: "stack" },
    h("h2", {}, "Songs"),
    volume.element,
    h("div", {}, chimes.element, explicit.element, imitations.element),
    labelled("Stream songs from", shops),
    labelled("Your country, for iTunes", country),
    more("The shops' terms", h("p", { class: "note" }, PREVIEW_TERMS)),
  );
  return { element, refresh: () => Promise.all([call("song_settings", {}).then(draw), volume.load()]) };
}
