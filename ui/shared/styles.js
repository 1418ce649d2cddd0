// Loads the style sheets that the first screen does not need, so that they do not slow the start.

import { h } from "./dom.js";
import { t } from "./text.js";

/** @type {Map<string, {link: HTMLLinkElement, loaded: Promise<unknown>}>} */
const loading = new Map();

/**
 * Finishes when every sheet applies, so that no screen is seen without its styles.
 * @param {string[]} names Files in styles/. Where their rules tie, a later one wins.
 */
export function loadStyles(names) {
  for (const name of names.filter((name) => !loading.has(name))) {
    const link = h("link", { rel: "stylesheet", href: `styles/${name}` });
    const loaded = new Promise((resolve, reject) => {
      link.addEventListener("load", resolve);
      link.addEventListener("error", () => reject(new Error(t("style-not-loaded", { file: name }))));
    });
    loading.set(name, { link, loaded });
    document.head.append(link);
  }
  return Promise.all(names.map((name) => loading.get(name)?.loaded));
}

/**
 * Turns the other loaded sheets off. Wordle and Songs use some of the same class names, such as `row`.
 * @param {string[]} names
 */
export function useOnlyStyles(names) {
  for (const [name, { link }] of loading) link.media = names.includes(name) ? "all" : "none";
}
