// The folded part of Find that says which words are searched, with the controls for the player's own file.

import { call } from "../ipc.js";
import { button, h, more } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { chooseVariant, currentGame, loadSettings } from "./settings.js";

/** @import { WordSource } from "../types.d.ts" */

/** @param {() => void} onLoaded Called when a file has been loaded. */
export function wordSource(onLoaded) {
  const name = h("p", { id: "word-source" });
  const status = verdict("word-file");
  const load = () => call("load_words", {}).then(announce, status.fail);
  const save = () => call("save_words", {}).then(() => status.answer(t("word-file-saved"), "right"), status.fail);
  const original = button(t("word-source-use-original"), () => chooseVariant({ language: "english" }));
  const buttons = [button(t("word-file-load"), load), button(t("word-file-save"), save), original];
  const element = more(t("word-source-heading"), h("div", { class: "line" }, ...buttons), name, status.element);

  /** @param {WordSource} source */
  function draw({ file, count }) {
    const { variant, languageName: language } = currentGame();
    const bundled =
      variant.language === "english"
        ? t("word-source-original", { count })
        : t("word-source-dictionary", { count, language });
    name.textContent = file === null ? bundled : t("word-source-file", { count, file });
  }

  /** @param {WordSource} source */
  async function announce(source) {
    // Each file is a language of its own.
    await loadSettings();
    draw(source);
    onLoaded();
    if (source.rejected) status.answer(t("word-file-rejected", { entries: source.rejected }), "warning");
    else status.answer(t("word-file-loaded"), "right");
  }

  async function refresh() {
    original.hidden = typeof currentGame().variant.language === "string";
    // Counting the words loads them all, which would slow the app's start.
    if (element.open) draw(await call("word_source", {}));
  }

  element.addEventListener("toggle", refresh);
  return { element, refresh };
}
