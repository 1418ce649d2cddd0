// Notes each control that moves by itself, where a player may be about to tap it. It runs before the page's own scripts.
//
// Whatever a tap, a key or a scroll does is the player's own doing. So the watch begins once the page has drawn its reply.

{
  const CONTROLS = "button, a[href], summary, label.check, label.chip, input[type=text], textarea";
  /** A reply may lead straight to another call. */
  const LULL_MS = 60;

  /** Where each control is, by what makes it the same one after it is redrawn. `null` while the page is replying. */
  let places = null;
  let pending = 0;
  let lull = 0;

  function measure() {
    const animated = document.getAnimations().map(({ effect }) => effect.target);
    const measured = new Map();
    for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
      const box = control.getBoundingClientRect();
      const canBeTapped = !control.disabled && control.contains(document.elementFromPoint(...middleOf(box)));
      const name = control.dataset.key ?? control.getAttribute("href") ?? (control.id || control.textContent);
      const key = `${document.documentElement.dataset.screen}: ${name}`;
      const isSteady = !animated.some((target) => target?.contains(control));
      if (isSteady && box.width > 1) measured.set(key, [...(measured.get(key) ?? []), { box, canBeTapped }]);
    }
    return measured;
  }

  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const contains = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

  function check() {
    if (!places) return;
    const now = measure();
    for (const [key, [before, ...namesakes]] of places) {
      const isStill = now.get(key)?.some(({ box }) => contains(box, middleOf(before.box))) ?? true;
      if (!isStill && before.canBeTapped && namesakes.length === 0) {
        window.faults.push(`"${key}" moved by itself`);
      }
    }
    places = now;
  }

  function waitForReply() {
    places = null;
    clearTimeout(lull);
    lull = setTimeout(() => pending === 0 && (places = measure()), LULL_MS);
  }

  const send = window.fetch;
  window.fetch = async (...request) => {
    if (places) return send(...request);
    pending++;
    try {
      return await send(...request);
    } finally {
      pending--;
      waitForReply();
    }
  };

  for (const action of ["pointerdown", "click", "keydown", "input", "scroll", "hashchange", "load"]) {
    addEventListener(action, waitForReply, { capture: true });
  }
  new MutationObserver(check).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "class"],
  });
}
