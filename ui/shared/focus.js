// Keeps the keyboard focus useful. When the focused control goes away, focus moves to the rebuilt control with
// the same key, or to the screen's main control, and never falls back to the top of the page.

/** @param {Element} element */
const isUsable = (element) =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility !== "hidden" &&
  !element.matches(":disabled");

/**
 * Focuses the control with this `data-key`, or else the one marked `data-home`, or else the heading.
 * @param {string} [key]
 */
export function refocus(key) {
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(`#screen ${selector}`)];
  const twins = all("[data-key]").filter((element) => element.getAttribute("data-key") === key);
  // On a touch screen, a field that takes focus unasked brings up a keyboard over half the page.
  const homes = all("[data-home]").filter(
    (element) => !element.matches("[data-home=mouse]") || matchMedia("(pointer: coarse)").matches === false,
  );
  const target = [...twins, ...homes, ...all("h1")].find(isUsable);
  if (target instanceof HTMLElement) {
    if (target.matches("h1")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
}

export function guardFocus() {
  /** @type {HTMLElement | undefined} */
  let focused;
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) focused = target;
  });
  const observer = new MutationObserver(() => {
    if (focused && !isUsable(focused) && !document.querySelector("dialog[open]")) refocus(focused.dataset.key);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] });
}
