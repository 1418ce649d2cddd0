// How to get a playlist out of the services that give Hunch no way to read it.

import { chips, fill, h } from "../../shared/dom.js";

/** @type {Record<string, [name: string, ...steps: string[]]>} */
const SERVICES = {
  spotify: [
    "Spotify",
    "Open exportify.net in a browser, and sign in to Spotify.",
    "Press Export beside your playlist.",
    "Choose that file above.",
  ],
  apple: [
    "Apple Music",
    "On a computer, select the playlist in Music or iTunes.",
    "Choose File, Library, Export Playlist. On a phone, use tunemymusic.com instead.",
    "Choose that file above.",
  ],
  youtube: [
    "YouTube Music",
    "Open tunemymusic.com in a browser, and choose YouTube Music.",
    "Pick your playlist, and export it to a CSV file.",
    "Choose that file above.",
  ],
};

export function exportHelp() {
  const steps = h("ol", { id: "export-steps", class: "note" });
  const show = (/** @type {string} */ service) =>
    fill(
      steps,
      SERVICES[service].slice(1).map((step) => h("li", {}, step)),
    );
  const names = Object.entries(SERVICES).map(([id, [name]]) => /** @type {[string, string]} */ ([id, name]));
  const services = chips("export", "Service", names, show);
  services.choose("spotify");
  show("spotify");
  return h("section", { class: "stack export-help" }, h("h3", {}, "How to get its file from"), services.element, steps);
}
