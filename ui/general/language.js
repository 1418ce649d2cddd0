// Chooses the language of the interface. Wordle's own language is chosen under the globe.

import { call } from "../ipc.js";
import { chips, fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @import { InterfaceLanguage } from "../types.d.ts" */

export function languageChoice() {
  const element = h("section", { class: "stack" });

  /** @param {InterfaceLanguage} language */
  async function choose(language) {
    await call("choose_language", { language });
    // Screens read their text once, when they are built, so the page must load again.
    location.reload();
  }

  async function refresh() {
    const offered = await call("languages", {});
    /** @type {[InterfaceLanguage, Node][]} */
    const names = offered.all.map(({ language, tag, name }) => [language, h("bdi", { lang: tag }, name)]);
    const choice = chips("interface", t("interface-language"), names, choose);
    choice.choose(offered.chosen);
    fill(element, [h("h2", {}, t("interface-language")), choice.element]);
  }

  return { element, refresh };
}
