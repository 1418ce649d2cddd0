// Builds elements. Text only ever goes in as text nodes, never as markup.

import { icon } from "./icons.js";

/**
 * A screen. Its skeleton is built once, and these are called as it comes and goes.
 * @typedef {object} View
 * @property {(detail: string) => unknown} [enter] Given the rest of the route.
 * @property {() => unknown} [refresh] Draws it again, because the day or the stored data has changed.
 * @property {() => unknown} [leave]
 * @property {(event: KeyboardEvent) => unknown} [key]
 * @property {(drop: number) => unknown} [dropped] Takes music that was dropped on the window.
 * @property {() => unknown} [received] Takes a picture that was dropped, or something that another app shared.
 */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] False leaves one out.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
export function fill(element, children) {
  const wanted = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  // Removing a control and putting it back would lose its focus and drop a tap in progress.
  const isSame =
    wanted.length === element.childNodes.length && wanted.every((child, at) => child === element.childNodes[at]);
  if (isSame) return element;
  element.textContent = "";
  for (const child of wanted) element.append(child);
  return element;
}

/**
 * Like `fill`, but does nothing if the element has this text already. Use it for a control that is redrawn often,
 * because a browser drops a tap if the node that it began on is replaced before the finger lifts.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fillIfTextChanged(element, children) {
  const text = children.map((child) => (child instanceof Node ? child.textContent : child) || "").join("");
  if (element.textContent !== text) fill(element, children);
}

/**
 * Keeps one row for each id between redraws, since a rebuilt row would lose its focus and replay its animation.
 * @template Row
 * @param {(id: number) => Row} build
 * @returns {(ids: number[]) => Row[]}
 */
export function keptRows(build) {
  /** @type {Map<number, Row>} */
  let rows = new Map();
  return (ids) => {
    rows = new Map(ids.map((id) => [id, rows.get(id) ?? build(id)]));
    return [...rows.values()];
  };
}

/**
 * Runs a control's action, unless the control is still busy with the one before.
 * @param {HTMLElement} control One with `data-repeats` is never busy.
 * @param {() => unknown} action
 */
async function runOnce(control, action) {
  if (control.hasAttribute("data-busy")) return;
  const work = action();
  if (!(work instanceof Promise) || control.hasAttribute("data-repeats")) return;
  control.toggleAttribute("data-busy", true);
  await work.finally(() => control.removeAttribute("data-busy"));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onPress
 * @param {Attributes} [attributes]
 */
export function button(label, onPress, attributes = {}) {
  const children = [label].flat();
  // focus.js and taps.js use the key to recognise a button after it is rebuilt.
  const key = attributes["aria-label"] ?? children.find((child) => typeof child === "string");
  const element = h("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.addEventListener("click", () => runOnce(element, onPress));
  return element;
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => unknown} onPress
 */
export function iconButton(picture, label, onPress) {
  return button(icon(picture), onPress, { class: "icon-button", "aria-label": label, title: label });
}

/**
 * The arrow at the top of a screen that has no tab.
 * @param {string} route
 * @param {string} label
 */
export function backLink(route, label) {
  return h("a", { class: "button icon-button", href: `#/${route}`, "aria-label": label }, icon("back"));
}

/**
 * @param {() => unknown} onSubmit
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function form(onSubmit, attributes, ...children) {
  const element = h("form", { novalidate: true, ...attributes }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    runOnce(element, onSubmit);
  });
  return element;
}

/**
 * A text field without autocomplete, autocorrect, automatic capitals or a spelling check.
 * @param {Attributes} [attributes]
 */
export function textInput(attributes = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return h("input", { type: "text", ...plain, ...attributes });
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control) {
  return h("label", { class: "field" }, h("span", {}, text), control);
}

/**
 * @param {string} text
 * @param {(checked: boolean) => unknown} [onChange]
 */
export function checkbox(text, onChange) {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => onChange?.(input.checked));
  return { input, element: h("label", { class: "check" }, input, h("span", {}, text)) };
}

/**
 * @template {string} Value
 * @param {[Value, string][]} options
 * @param {(value: Value) => unknown} onChange
 */
export function select(options, onChange) {
  const element = h("select", {}, ...options.map(([value, text]) => h("option", { value }, text)));
  element.addEventListener("change", () => onChange(options[element.selectedIndex][0]));
  return element;
}

let chipGroups = 0;

/**
 * A choice of one out of a few, all in view. Each has the id `${kind}-${value}`.
 * @template {string} Value
 * @param {string} kind
 * @param {string} label
 * @param {[Value, string | Node][]} options
 * @param {(value: Value) => unknown} onChange
 */
export function chips(kind, label, options, onChange) {
  const name = `chips-${++chipGroups}`;
  const radios = options.map(([value]) => {
    const radio = h("input", { type: "radio", name, id: `${kind}-${value}` });
    radio.addEventListener("change", () => onChange(value));
    return radio;
  });
  const labels = options.map(([, text], at) => h("label", { class: "chip" }, radios[at], h("span", {}, text)));
  return {
    element: h("div", { class: "chips", role: "radiogroup", "aria-label": label }, ...labels),
    chosen: () => options.find((_, at) => radios[at].checked)?.[0],
    /** @param {Value | null} chosen */
    choose(chosen) {
      for (const [at, [value]] of options.entries()) radios[at].checked = value === chosen;
    },
  };
}

/**
 * A section that is folded until the player opens it.
 * @param {string} summary
 * @param {...Child} children
 */
export function more(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...children));
}

/**
 * Isolates text that Hunch did not write, such as a title, so that right-to-left text cannot reorder its line.
 * @param {string} text
 */
export function foreign(text) {
  return h("bdi", {}, text);
}

/**
 * Plays a CSS animation from its start.
 * @param {Element} element
 * @param {"pop" | "flip" | "shake" | "fade"} name
 */
export function animate(element, name) {
  element.classList.remove("pop", "flip", "shake", "fade");
  element.getBoundingClientRect();
  element.classList.add(name);
  element.addEventListener("animationend", () => element.classList.remove(name), { once: true });
}

/** Ctrl, or Cmd on a Mac. @param {KeyboardEvent} event */
export const hasCommandKey = (event) => event.ctrlKey || event.metaKey;

/** @param {KeyboardEvent} event */
export const isUndoKey = (event) => hasCommandKey(event) && !event.shiftKey && event.key.toLowerCase() === "z";

/**
 * Whether an event is meant for a text field.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return (
    target instanceof HTMLElement && target.matches("input[type=text], [type=password], [type=date], textarea, select")
  );
}

/**
 * Goes to another screen after a wait, unless the player has gone elsewhere meanwhile.
 * @param {HTMLElement} from The screen that asked.
 * @param {string} route
 */
export function goOn(from, route) {
  if (from.isConnected) location.hash = `#/${route}`;
}

/**
 * Makes a function that draws a view, unless a later one has been drawn already.
 * @template {{turn: number}} V
 * @param {(view: V) => void} draw
 * @returns {(view: V) => void}
 */
export function newestOnly(draw) {
  let drawn = -1;
  return (view) => {
    if (view.turn < drawn) return;
    drawn = view.turn;
    draw(view);
  };
}

/**
 * Makes a function that drops the result of any call but the latest, since replies can overtake
 * each other.
 * @returns {<R>(reply: Promise<R>, use: (result: R) => void) => Promise<void>}
 */
export function latestOnly() {
  let latest = 0;
  return async (reply, use) => {
    const turn = ++latest;
    const result = await reply;
    if (turn === latest) use(result);
  };
}
