// What the random walk needs inside the page. It runs before the page's own scripts.

{
  const CONTROLS = "button, a[href], summary, label.check, label.chip, input[type=text], textarea";
  /** Tapping these asks for nothing new to be shown: what is chosen already, a key, or only a sound. */
  const NOTHING_NEW = "[aria-current], .who [aria-pressed=true], label.chip:has(:checked), .key, #replay, :disabled";
  /** A change of language loads the page again, and the walk reads English. */
  const LEFT_ALONE = `${NOTHING_NEW}, label:has([id^=interface-])`;

  /** A tap this soon after another in its place is ignored on purpose, even if the first one's control has gone. */
  const SECOND_TAP_MS = 500;
  let lastTouchAt = -Infinity;
  document.addEventListener("pointerdown", ({ timeStamp }) => (lastTouchAt = timeStamp));
  const takesTaps = () =>
    performance.now() - lastTouchAt > SECOND_TAP_MS && !document.querySelector("[data-resting], [data-veiled]");

  const calls = [];
  let [pending, presses, animations, pickers, slowness] = [0, 0, 0, 0, 0];

  const send = window.fetch;
  window.fetch = async (path, request) => {
    pending++;
    try {
      await new Promise((resolve) => setTimeout(resolve, slowness));
      const reply = await send(path, request);
      const call = { command: path.replace("/invoke/", ""), arguments: JSON.parse(request.body), ok: reply.ok };
      calls.push({ ...call, reply: await reply.clone().json() });
      return reply;
    } finally {
      pending--;
    }
  };

  const isInView = (element) => {
    const box = element.getBoundingClientRect();
    const frame = (element.closest("#page") ?? document.documentElement).getBoundingClientRect();
    const isDrawn = element.checkVisibility({ visibilityProperty: true }) && box.width > 1;
    return isDrawn && box.bottom > frame.top && box.top < frame.bottom;
  };

  // A label passes its click on to its box, which is still one press.
  const isPress = (target) => target.closest(CONTROLS) && !target.matches("input, textarea");
  document.addEventListener("click", ({ target, isTrusted }) => isTrusted && isPress(target) && presses++);
  document.addEventListener("animationstart", ({ target }) => isInView(target) && animations++);
  // The web view's own file picker is seen outside the page. The walk cancels it.
  document.addEventListener("click", (event) => {
    if (!event.target.matches("input[type=file]")) return;
    event.preventDefault();
    pickers++;
  });

  const controls = () =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)].filter(
      (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(LEFT_ALONE),
    );

  window.walk = {
    slowDown: (milliseconds) => (slowness = milliseconds),
    /** Some screens are empty until their first reply has been drawn. */
    isIdle: () => pending === 0 && takesTaps() && !!document.querySelector(".screen *"),
    take: () => ({ calls: calls.splice(0), presses: [presses, (presses = 0)][0], faults: window.faults.splice(0) }),

    /** Each control's name, and whether it is one of the navigation's. */
    offers() {
      // They are kept, because a screen that was still loading may replace them before one is used.
      this.offered = controls();
      return this.offered.map((control) => ({
        name: control.id || control.getAttribute("aria-label") || control.textContent.slice(0, 30),
        isNavigation: !!control.closest("nav"),
        isMain: control.matches(".primary"),
        isField: control.matches("input, textarea"),
        repeats: control.hasAttribute("data-repeats"),
      }));
    },

    scrollTo(at) {
      this.target = this.offered[at];
      this.target?.scrollIntoView({ block: "nearest" });
    },

    /** The target's middle, unless the page has moved on since it was chosen. */
    aim() {
      const { x, y, width, height } = this.target?.getBoundingClientRect() ?? new DOMRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      return this.target?.contains(document.elementFromPoint(middle.x, middle.y)) && !this.target.disabled
        ? middle
        : null;
    },

    /** All that can be seen without scrolling. */
    sight() {
      const describe = (element) => {
        const text = [...element.childNodes].map((node) => node.nodeValue ?? "").join("");
        const { value, checked, ariaPressed, open, disabled, dataset } = element;
        return [text, value, checked, ariaPressed, open, disabled, dataset?.colour, element.getAttribute("d")].join();
      };
      const seen = [...document.querySelectorAll("body *:not(#live)")].filter(isInView);
      return `${animations} ${pickers} ${seen.map(describe).join("|")}`;
    },
  };
}
