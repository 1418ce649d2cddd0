// Credits and licences.

import { call } from "../ipc.js";
import { fill, h, more } from "../shared/dom.js";
import { t } from "../shared/text.js";

const CREDITS = [
  t("about-credit-word-lists"),
  t("about-credit-meanings"),
  t("about-credit-everyday-words"),
  t("about-credit-frequencies"),
  t("about-credit-tunes"),
  t("about-credit-typeface"),
];

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/dom.js").View}
 */
export function view(root) {
  const heading = h("h1", {}, "Hunch");
  const text = h("pre", { id: "licences", class: "licences" });
  const licences = more(t("about-licences"), text);
  licences.addEventListener("toggle", async () => fill(text, [await call("licences", {})]), { once: true });
  fill(root, [
    h(
      "section",
      { class: "stack" },
      heading,
      h("p", {}, t("about-summary")),
      h("p", {}, t("about-trademarks")),
      h("p", {}, t("about-preview-terms")),
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("about-credits")),
      h("ul", { class: "credits" }, ...CREDITS.map((credit) => h("li", {}, credit))),
      licences,
    ),
  ]);
  return { enter: async () => fill(heading, [t("about-version", { version: (await call("about", {})).version })]) };
}
