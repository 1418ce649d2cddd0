// A link to the song settings, for messages about the shops, the country or explicit songs.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";

export function settingsLink() {
  return h("a", { class: "button to-settings", href: "#/settings/songs" }, icon("sliders"), t("songs-open-settings"));
}
