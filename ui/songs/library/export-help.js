// How to get a playlist out of the services that give Hunch no way to read it.

import { chips, fill, h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";

/** @type {Record<string, [name: string, ...steps: string[]]>} */
const SERVICES = {
  spotify: [
    t("export-help-spotify"),
    t("export-help-spotify-open"),
    t("export-help-spotify-export"),
    t("export-help-choose"),
  ],
  apple: [
    t("export-help-apple"),
    t("export-help-apple-select"),
    t("export-help-apple-export"),
    t("export-help-choose"),
  ],
  youtube: [
    t("export-help-youtube"),
    t("export-help-youtube-open"),
    t("export-help-youtube-export"),
    t("export-help-choose"),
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
  const services = chips("export", t("export-help-service"), names, show);
  services.choose("spotify");
  show("spotify");
  return h("section", { class: "stack export-help" }, h("h3", {}, t("export-help-heading")), services.element, steps);
}
