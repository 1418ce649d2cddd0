// Find words: the ten boxes.

import { call } from "../ipc.js";
import { animate, button, checkbox, fill, form, h, labelled, latestOnly, textInput } from "../shared/dom.js";
import { bringIntoView } from "../shared/taps.js";
import { t } from "../shared/text.js";
import { say } from "../shared/tray.js";
import { remark } from "../shared/verdict.js";
import { capitals, changeSettings, currentGame, lettersOf } from "./settings.js";
import { wordList } from "./word-list.js";
import { wordSource } from "./word-source.js";

/** @import { View } from "../shared/dom.js" */
/** @import { Boxes, BoxFault, Found } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  // A box has no maxlength. It keeps whatever is put in it, and Rust says what is wrong with that.
  const makeRow = (/** @type {(box: number) => string} */ name) =>
    [1, 2, 3, 4, 5].map((box) => textInput({ class: "box", "aria-label": name(box) }));
  const placed = makeRow((box) => t("find-top-box", { box }));
  const somewhere = makeRow((box) => t("find-bottom-box", { box }));
  const boxes = [...placed, ...somewhere];
  const ruledOut = textInput({ id: "ruled-out", class: "letters" });
  const fields = { placed, somewhere, ruledOut: [ruledOut] };
  const results = h("section", { id: "results", class: "stack", "aria-label": t("find-results") });
  const onlyLatest = latestOnly();
  const misplaced = checkbox(t("find-misplaced"), (value) =>
    changeSettings({ kind: "misplaced", value })
      .then(drawMeaning)
      .then(() => submit(countsRepeats)),
  );
  const bottomLine = h("legend");
  let countsRepeats = false;
  let language = JSON.stringify(currentGame().variant.language);
  misplaced.input.id = "misplaced";
  placed[0].dataset.home = "mouse";
  linkBoxes(boxes);
  ruledOut.addEventListener("input", () => ruledOut.removeAttribute("aria-invalid"));

  /** @param {boolean} countRepeats */
  async function submit(countRepeats) {
    const values = (/** @type {HTMLInputElement[]} */ row) =>
      /** @type {Boxes["placed"]} */ (row.map((box) => box.value));
    const typed = { placed: values(placed), somewhere: values(somewhere), ruledOut: ruledOut.value, countRepeats };
    countsRepeats = countRepeats;
    mark([]);
    await onlyLatest(call("find_words", { boxes: typed }), (finding) => {
      if (finding.kind === "badBoxes") return mark(finding.faults);
      showFound(finding, countRepeats);
      bringIntoView(results.querySelector("li") ?? results);
      animate(results, "fade");
    });
  }

  function drawMeaning() {
    misplaced.input.checked = currentGame().settings.misplaced;
    bottomLine.textContent = misplaced.input.checked ? t("find-not-here") : t("find-somewhere");
  }

  /** @param {BoxFault[]} faults */
  function mark(faults) {
    for (const field of [...boxes, ruledOut]) field.removeAttribute("aria-invalid");
    const messages = faults.map(({ field, position, problem }) => {
      const input = fields[field][position];
      input.setAttribute("aria-invalid", "true");
      animate(input, "shake");
      const name = input.getAttribute("aria-label") ?? t("find-ruled-out-name");
      const line = remark(t("find-fault", { field: name, problem }), "wrong");
      input.addEventListener("input", () => line.remove(), { once: true });
      return line;
    });
    if (faults.length === 0) return;
    fill(results, messages);
    say(results.textContent ?? "");
    bringIntoView(messages[0]);
    fields[faults[0].field][faults[0].position].focus();
    fields[faults[0].field][faults[0].position].select();
  }

  /**
   * @param {Found} found
   * @param {boolean} countRepeats
   */
  function showFound({ words, outsiders, repeats, inTheirPlace }, countRepeats) {
    const heading = words.length > 0 ? t("word-count", { count: words.length }) : t("find-no-match");
    const wanted = repeats.map(([letter, times]) => t("find-repeated-letter", { times, letter: capitals(letter) }));
    const toggle = countRepeats ? t("find-count-once") : t("find-require-repeats", { letters: wanted });
    fill(results, [
      h("h2", {}, heading),
      (inTheirPlace > 0 || misplaced.input.checked) && misplaced.element,
      wanted.length > 0 && button(toggle, () => submit(!countRepeats), { id: "repeats", "data-key": "repeats" }),
      words.length > 0 ? wordList(t("find-matching"), words) : h("p", { class: "note" }, t("find-no-match-advice")),
      outsiders.length > 0 &&
        h(
          "div",
          { id: "outsiders", class: "stack apart" },
          h("h3", {}, t("find-outsiders")),
          h("p", { class: "note" }, t("find-outsiders-note")),
          wordList(t("find-outsiders-list"), outsiders),
        ),
    ]);
    const [count, others] = [words.length, outsiders.length];
    if (others === 0) say(heading);
    else say(count > 0 ? t("find-with-outsiders", { count, others }) : t("find-only-outsiders", { others }));
  }

  function clear() {
    for (const field of [...boxes, ruledOut]) write(field, "");
    mark([]);
    showEmpty();
    for (const box of boxes) animate(box, "pop");
    placed[0].focus();
  }

  const showEmpty = () => fill(results, [h("p", { class: "empty" }, t("find-empty"))]);
  const row = (/** @type {string} */ id, /** @type {HTMLElement} */ line, /** @type {HTMLElement[]} */ inputs) =>
    h("fieldset", { id }, line, h("div", { class: "boxes" }, ...inputs));
  const source = wordSource(showEmpty);
  showEmpty();
  fill(root, [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, t("find-heading")),
      form(
        () => submit(false),
        { class: "stack" },
        row("placed", h("legend", {}, t("find-placed")), placed),
        row("somewhere", bottomLine, somewhere),
        labelled(t("find-ruled-out"), ruledOut),
        h(
          "div",
          { class: "line" },
          h("button", { id: "find", class: "primary grow" }, t("find-submit")),
          button(t("find-clear"), clear),
        ),
      ),
    ),
    results,
    h("div", {}, h("a", { id: "to-solve", class: "pointer", href: "#/solve" }, t("find-to-solve")), source.element),
  ]);
  function refresh() {
    // Other screens can change the words and the bottom row's meaning, which would make these results wrong.
    const chosen = JSON.stringify(currentGame().variant.language);
    if (language !== chosen || misplaced.input.checked !== currentGame().settings.misplaced) showEmpty();
    language = chosen;
    drawMeaning();
    for (const field of [...boxes, ruledOut]) field.lang = currentGame().casing;
    return source.refresh();
  }
  drawMeaning();
  return { enter: refresh, refresh };
}

/** @param {HTMLInputElement} field */
function restyle(field) {
  field.removeAttribute("aria-invalid");
  field.classList.toggle("filled", /[^\s_]/.test(field.value));
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text
 */
function write(field, text) {
  field.value = text;
  restyle(field);
}

/**
 * Typing into an empty box moves on. Backspace and the arrows move back.
 * @param {HTMLInputElement[]} boxes
 */
function linkBoxes(boxes) {
  const go = (/** @type {number} */ to) => {
    boxes[to]?.focus();
    boxes[to]?.select();
  };
  boxes.forEach((box, at) => {
    const eraseBack = (/** @type {Event} */ event) => {
      if (box.value !== "" || at === 0) return;
      event.preventDefault();
      write(boxes[at - 1], "");
      go(at - 1);
    };
    // Phones send no usable key presses, so text is read from input events.
    box.addEventListener("beforeinput", (event) => event.inputType === "deleteContentBackward" && eraseBack(event));
    box.addEventListener("input", (event) => {
      const { inputType = "insertText", isComposing } = /** @type {InputEvent} */ (event);
      restyle(box);
      // A phone composes even single letters, while an accent key is waiting for its letter.
      const isComplete = isComposing ? box.value.length === 1 && lettersOf(box.value) !== "" : box.value.length === 1;
      if (!inputType.startsWith("insert") || !isComplete) return;
      animate(box, "pop");
      if (document.activeElement === box) go(at + 1);
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Backspace") eraseBack(event);
      const isShort = box.value.length <= 1;
      const step = {
        ArrowLeft: isShort || box.selectionEnd === 0 ? -1 : 0,
        ArrowRight: isShort || box.selectionStart === box.value.length ? 1 : 0,
        ArrowUp: -5,
        ArrowDown: 5,
      }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      go(at + step);
    });
  });
}
