// Chooses the game and the language that the Wordle screens are for.

import { call } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { button, chips, fill, h } from "../shared/dom.js";
import { sheet } from "../shared/sheet.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { chooseVariant, currentGame, loadSettings } from "./settings.js";

/** @import { Format, FormatChoice, GameLanguage } from "../types.d.ts" */

/** @param {GameLanguage} language */
const idOf = (language) => (typeof language === "string" ? language : `file-${encodeURIComponent(language.file)}`);

/** A language is listed by its own name, and a file by the player's. @param {GameLanguage} language */
const tagOf = (language) => (language === "english" ? "en" : typeof language === "string" && language);

export function openPicker() {
  const { variant, formats } = currentGame();
  /** @type {[Format, Node][]} */
  const cards = formats.map((choice) => [choice.format, card(choice)]);
  const games = chips("format", t("picker-game"), cards, (format) => chooseVariant({ format }));
  const languages = h("div");
  const status = verdict();
  const remove = button(t("word-file-remove"), removeFile, { id: "remove-file", class: "destructive" });

  function drawLanguages() {
    const { variant, languages: offered } = currentGame();
    /** @type {[string, Node][]} */
    const names = offered.map(([language, name]) => [idOf(language), h("bdi", { lang: tagOf(language) }, name)]);
    const choose = async (/** @type {string} */ id) => {
      await chooseVariant({ language: offered.find(([language]) => idOf(language) === id)?.[0] });
      remove.hidden = typeof currentGame().variant.language === "string";
    };
    const choice = chips("language", t("picker-language"), names, choose);
    choice.choose(idOf(variant.language));
    remove.hidden = typeof variant.language === "string";
    fill(languages, [choice.element]);
  }

  async function addFile() {
    const { count, rejected } = await call("load_words", {});
    await loadSettings().then(drawLanguages);
    if (rejected) status.answer(t("word-file-rejected", { entries: rejected }), "warning");
    else status.answer(t("word-file-count", { count }), "right");
  }

  function removeFile() {
    return askingFirst((consent) => call("remove_words", { consent }))
      .then(loadSettings)
      .then(drawLanguages, status.fail);
  }

  games.element.classList.add("game-cards");
  games.choose(variant.format);
  drawLanguages();
  const files = h(
    "div",
    { class: "line spread" },
    button(t("word-file-load"), () => addFile().catch(status.fail), { id: "add-file" }),
    remove,
  );
  const words = h(
    "section",
    { class: "stack apart" },
    h("h2", {}, t("picker-language")),
    languages,
    files,
    status.element,
  );
  sheet("picker", t("picker-title"), games.element, words).open();
}

/** @param {FormatChoice} choice */
function card({ name, boards, rows }) {
  const picture = h("i", { class: "board-count" }, ...Array.from({ length: boards }, () => h("i")));
  return h("div", {}, picture, h("b", {}, name), h("small", {}, t("picker-format", { boards, rows })));
}
