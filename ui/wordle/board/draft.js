// The word that is being typed. A real text field lies over its row, so typing works however the text arrives.

import { textInput } from "../../shared/dom.js";
import { lettersOf } from "../settings.js";

export const WORD_LENGTH = 5;

/**
 * @typedef {object} DraftActions
 * @property {(word: string) => Promise<boolean>} write Says whether the word was taken.
 * @property {() => Promise<string>} unwrite Takes back the last word, and gives it. It is empty if there is none to take.
 * @property {() => unknown} confirm Enter was pressed with no word typed.
 * @property {() => unknown} onChange
 */

/**
 * @param {DraftActions} actions
 * @param {boolean} needsEnter Otherwise a word is written as soon as it is whole.
 */
export function draft({ write, unwrite, confirm, onChange }, needsEnter) {
  // The keyboard on the screen stands in for the phone's own.
  const input = textInput({ class: "draft", inputmode: "none", "data-home": true });
  /** Players press Enter after a word by habit, though it is already written. That Enter must not confirm colours. */
  let isEnterExpected = false;
  /** Presses of Backspace that wait for the last word to come back from Rust. */
  let pendingErases = 0;
  let refused = "";

  /** @param {string} text */
  function set(text) {
    const letters = lettersOf(text);
    // A refused word stays in the field to be corrected. Typing on after it begins another word.
    const isAfterRefused = !needsEnter && refused !== "" && letters.length > WORD_LENGTH && letters.startsWith(refused);
    input.value = letters.slice(isAfterRefused ? WORD_LENGTH : 0).slice(0, WORD_LENGTH);
    refused = "";
    onChange();
    if (needsEnter || input.value.length < WORD_LENGTH) return;
    isEnterExpected = true;
    submit();
  }

  function enter() {
    const isAboutColours = input.value === "" && !isEnterExpected;
    isEnterExpected = false;
    return isAboutColours ? confirm() : submit();
  }

  async function erase() {
    if (input.value !== "") return set(input.value.slice(0, -1));
    if (++pendingErases > 1) return;
    const kept = (await unwrite()).slice(0, -pendingErases);
    pendingErases = 0;
    set(kept + input.value);
  }

  async function submit() {
    const word = input.value;
    if (word === "") return;
    // The field is freed at once, so that a fast typist's next word is not lost.
    input.value = "";
    if (!(await write(word))) input.value = refused = word;
    onChange();
  }

  input.addEventListener("input", (event) =>
    /** @type {InputEvent} */ (event).isComposing ? onChange() : set(input.value),
  );
  input.addEventListener("compositionend", () => set(input.value));
  input.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "deleteContentBackward" || input.value !== "") return;
    event.preventDefault();
    erase();
  });

  return {
    input,
    enter,
    erase,
    /** @param {string} letter */
    type: (letter) => input.hidden || set(input.value + letter),
    clear: () => set(""),
    /** The player has turned to the colours, so their next Enter is about those. */
    expectNoEnter: () => (isEnterExpected = false),
  };
}
