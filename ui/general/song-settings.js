// Where songs' previews come from, and which of them may play.

import { call, callFirst } from "../ipc.js";
import { checkbox, h, labelled, more, select } from "../shared/dom.js";
import { locale, t } from "../shared/text.js";
import { volumeSlider } from "../songs/volume.js";

/** @import { Shops, SongChange, SongSettings } from "../types.d.ts" */

/** @type {[Shops, string][]} */
const SHOPS = [
  ["both", t("settings-shops-both")],
  ["itunes", t("settings-shops-itunes")],
  ["deezer", t("settings-shops-deezer")],
];
/** Region codes that `Intl` can name, but that are not countries. */
const NOT_COUNTRIES = ["AC", "CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "TA", "UN", "XA", "XB", "ZZ"];

/** @returns {[string, string][]} Each country's code and name, in the order of the names. */
function countries() {
  const names = new Intl.DisplayNames(locale(), { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  // An old code, such as DD, has the name of the country that has replaced it.
  const isCurrent = (/** @type {string} */ code) => new Intl.Locale("en", { region: code }).region === code;
  return codes
    .filter((code) => names.of(code) && isCurrent(code) && !NOT_COUNTRIES.includes(code))
    .map((code) => /** @type {[string, string]} */ ([code, names.of(code)]))
    .sort(([, one], [, other]) => one.localeCompare(other, locale()));
}

export function songSettings() {
  const change = (/** @type {SongChange} */ change) => callFirst("change_song_settings", { change }).then(draw);
  const shops = select(SHOPS, (value) => change({ kind: "shops", value }));
  const country = select(countries(), (value) => change({ kind: "country", value }));
  const explicit = checkbox(t("settings-explicit"), (value) => change({ kind: "explicit", value }));
  const imitations = checkbox(t("settings-imitations"), (value) => change({ kind: "imitations", value }));
  const chimes = checkbox(t("settings-chimes"), (value) => change({ kind: "chimes", value }));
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
    h("h2", {}, t("settings-songs")),
    volume.element,
    h("div", {}, chimes.element, explicit.element, imitations.element),
    labelled(t("settings-shops"), shops),
    labelled(t("settings-country"), country),
    more(t("settings-terms"), h("p", { class: "note" }, t("about-preview-terms"))),
  );
  return { element, refresh: () => Promise.all([call("song_settings", {}).then(draw), volume.load()]) };
}
