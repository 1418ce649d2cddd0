// The field that guesses are typed in, with suggestions in games that have them.

import { call } from "../../ipc.js";
import { button, fill, form, h, latestOnly, textInput } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { whatToName } from "../questions.js";

/**
 * @param {(guess: string) => Promise<boolean>} onGuess Says whether the guess was taken.
 * @param {HTMLElement} [beside] Goes after the Guess button.
 */
export function guessField(onGuess, beside) {
  const input = textInput({
    id: "guess",
    "aria-label": t("song-guess-label"),
    enterkeyhint: "send",
    "data-home": true,
  });
  const send = h("button", { id: "send", class: "primary" }, t("song-guess-send"));
  const suggestions = h("div", {
    id: "suggestions",
    class: "suggestions",
    role: "group",
    "aria-label": t("song-guess-suggestions"),
  });
  const onlyLatest = latestOnly();
  let suggests = false;

  const suggest = (/** @type {Promise<string[]>} */ titles) =>
    onlyLatest(titles, (found) =>
      fill(
        suggestions,
        found.map((title) => button(title, () => submit(title), { class: "offer" })),
      ),
    );

  function clear() {
    input.value = "";
    suggest(Promise.resolve([]));
  }

  /** @param {string} guess */
  async function submit(guess) {
    clear();
    input.focus({ preventScroll: true });
    const isForARound = !element.classList.contains("closed");
    if (!(await onGuess(guess)) && isForARound && input.value === "") input.value = guess;
  }

  input.addEventListener("input", () => suggests && suggest(call("suggest_titles", { text: input.value })));
  /** @type {HTMLFormElement} */
  const element = form(
    () => submit(input.value),
    // A quick typist's next guess is taken while the last is still being judged.
    { class: "stack", "data-repeats": true },
    h("div", { class: "line guess-line" }, input, send, beside),
    suggestions,
  );
  element.addEventListener("keydown", (event) => {
    const stops = [input, ...suggestions.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
  });

  return {
    element,
    input,
    clear,
    /**
     * Between rounds the field is out of sight. It keeps its focus, so that a phone's keyboard stays
     * up and `exit` can be typed.
     * @param {import("../../types.d.ts").Question | null} question Null between rounds.
     * @param {boolean} [suggestsTitles]
     */
    update(question, suggestsTitles = false) {
      element.classList.toggle("closed", question === null);
      suggests = suggestsTitles && question === "title";
      if (question === null) return;
      input.placeholder = whatToName([question]);
      input.inputMode = question === "year" ? "numeric" : "text";
    },
  };
}
