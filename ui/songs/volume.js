// The slider for the music's volume.

import { call, callFirst } from "../ipc.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";

export function volumeSlider() {
  const range = { type: "range", min: 0, max: 100, step: 5 };
  const slider = h("input", { ...range, id: "volume", "aria-label": t("songs-volume"), "data-repeats": true });
  slider.addEventListener("input", () =>
    callFirst("change_song_settings", { change: { kind: "volume", value: Number(slider.value) } }),
  );
  return {
    element: h("div", { class: "volume" }, icon("volume"), slider),
    load: () => call("song_settings", {}).then((settings) => (slider.value = String(settings.volume))),
  };
}
