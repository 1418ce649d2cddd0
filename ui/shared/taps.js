// Makes every control forgive a second tap. No screen needs to do anything for it.
//
// A tap is ignored if the player cannot have meant it:
// - it repeats the tap or the key press just before it, or
// - its control has only just appeared.
//
// A control that has moved still takes taps, so screens must hold still. The random walk checks that they do.
//
// Controls that are meant to be tapped in quick succession, such as tiles, have `data-repeats`. While a
// control ignores taps it has `data-resting`, which lets them pass through it.

/** The systems' own limit for a double click. */
const SECOND_TAP_MS = 500;
/** How far the second tap of a double tap may stray. */
const SECOND_TAP_PIXELS = 24;
/** People take about this long to react to something new. */
const SETTLING_MS = 350;
/** For controls inside `data-settles-slowly`, which appear where players have been racing to tap. */
const SLOW_SETTLING_MS = 1200;

const CONTROLS = ["button", "a[href]", "summary", "select", "label.check", "label.chip", "input[type=range]"].join();

/** @type {Set<string>} The keys of the controls that were on show when last looked at. */
let keysOnShow = new Set();
/** @type {Map<string, number>} When each key's controls take taps again. */
const restingUntil = new Map();
let wakeTimer = 0;

/**
 * A tap on a control, or Enter or Space on one.
 * @typedef {{at: number, key?: string, x: number, y: number, control?: string, repeats: boolean}} Press
 */

/** @type {Press | undefined} Unset once the player has done anything else. */
let lastPress;
/**
 * The click of a press that is being ignored comes a little after the press. This is compared with the times that events
 * bear, and not with the clock, because a busy page handles them late.
 */
let ignoringUntil = 0;
/** @type {(() => void)[]} */
const actionHandlers = [];

/**
 * What makes a control the same one, even after it is redrawn.
 * @param {HTMLElement} control
 */
const keyOf = (control) =>
  control.dataset.key ?? control.getAttribute("href") ?? (control.id || control.textContent || "");

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
const isTextField = (target) => target instanceof HTMLInputElement && target.type === "text";

/** @returns {HTMLElement[]} */
const allControls = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);

/**
 * @param {string} key
 * @param {number} milliseconds
 */
function rest(key, milliseconds) {
  restingUntil.set(key, Math.max(restingUntil.get(key) ?? 0, performance.now() + milliseconds));
}

function markResting() {
  const now = performance.now();
  for (const [key, until] of restingUntil) if (until <= now) restingUntil.delete(key);
  for (const control of allControls()) control.toggleAttribute("data-resting", restingUntil.has(keyOf(control)));
  clearTimeout(wakeTimer);
  if (restingUntil.size > 0) wakeTimer = setTimeout(markResting, Math.min(...restingUntil.values()) - now + 1);
}

/** Rests each control that is new, and any other that a second tap in the place of the last would hit. */
function restNewArrivals() {
  const onShow = allControls().filter(isOnShow);
  for (const control of onShow) {
    const settling = control.closest("[data-settles-slowly]") ? SLOW_SETTLING_MS : SETTLING_MS;
    if (!keysOnShow.has(keyOf(control))) rest(keyOf(control), settling);
    if (lastPress && hasComeUnder(control, lastPress)) rest(keyOf(control), timeLeftOf(lastPress));
  }
  keysOnShow = new Set(onShow.map(keyOf));
  markResting();
}

/** @param {HTMLElement} control */
const isOnShow = (control) => control.getClientRects().length > 0 && getComputedStyle(control).visibility !== "hidden";

/** @param {Press} press */
const timeLeftOf = (press) => press.at + SECOND_TAP_MS - performance.now();

/**
 * Whether a control has taken the place of one that was just tapped.
 * @param {HTMLElement} control
 * @param {Press} press
 */
function hasComeUnder(control, press) {
  const isRecentTap = press.key === undefined && timeLeftOf(press) > 0;
  return isRecentTap && keyOf(control) !== press.control && contains(control.getBoundingClientRect(), press.x, press.y);
}

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 */
const contains = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * Whether a press is the second half of a double one.
 * @param {Press} press
 */
function isSecondPress({ at, key, x, y, repeats }) {
  if (!lastPress || (repeats && lastPress.repeats)) return false;
  const isSoon = at - lastPress.at < SECOND_TAP_MS;
  return isSoon && key === lastPress.key && Math.hypot(x - lastPress.x, y - lastPress.y) < SECOND_TAP_PIXELS;
}

/**
 * @param {HTMLElement | null} control
 * @param {{at: number, key?: string, x: number, y: number}} how
 */
function judgePress(control, how) {
  const press = {
    ...how,
    control: control ? keyOf(control) : undefined,
    repeats: control?.hasAttribute("data-repeats") ?? false,
  };
  const isSecond = isSecondPress(press);
  ignoringUntil = isSecond ? press.at + SECOND_TAP_MS : 0;
  if (!isSecond) lastPress = control ? press : undefined;
}

/** @param {Event} event */
function swallowIfIgnored(event) {
  if (event.timeStamp >= ignoringUntil || !event.isTrusted) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const control = isTextField(target) ? target : controlAt(target);
  const activates = key === "Enter" || (key === " " && !isTextField(target));
  judgePress(activates ? control : null, { at: event.timeStamp, key, x: 0, y: 0 });
  // A key that is held down presses its control only once.
  if (activates && event.repeat && control) ignoringUntil = event.timeStamp + SECOND_TAP_MS;
  if (!swallowIfIgnored(event) && (key.length === 1 || key === "Backspace")) announceAction();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlAt(event.target);
  if (swallowIfIgnored(event) || !control) return;
  if (!control.closest("#tray, dialog")) announceAction();
  const isByPointer = event.detail > 0;
  if (isByPointer && !control.hasAttribute("data-repeats")) {
    rest(keyOf(control), SECOND_TAP_MS);
    markResting();
  }
}

/** @param {Event} event */
function onInput({ target }) {
  // A phone's keyboard types without key presses.
  if (isTextField(target)) lastPress = undefined;
  announceAction();
}

function announceAction() {
  for (const handler of actionHandlers) handler();
}

/**
 * Calls `handler` whenever the player taps a control or types, just before the page acts on it.
 * @param {() => void} handler
 */
export function onAction(handler) {
  actionHandlers.push(handler);
}

/**
 * Scrolls something into view. Whatever that brings under the player's last tap ignores a second one.
 * @param {Element} element
 * @param {ScrollLogicalPosition} [block]
 */
export function bringIntoView(element, block = "nearest") {
  element.scrollIntoView({ block });
  restNewArrivals();
}

export function guardTaps() {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    ({ target, clientX: x, clientY: y, timeStamp: at }) => judgePress(controlAt(target), { at, x, y }),
    first,
  );
  // Ignoring this too keeps an ignored tap from taking the focus, and with it a phone's keyboard.
  addEventListener("mousedown", swallowIfIgnored, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("input", onInput, first);
  const attributeFilter = ["hidden", "open", "class", "data-key"];
  new MutationObserver(restNewArrivals).observe(document.body, { subtree: true, childList: true, attributeFilter });
}
