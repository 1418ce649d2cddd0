// A list of words. Choosing one shows its meaning and when it was last the answer.

import { call } from "../ipc.js";
import { fill, h } from "../shared/dom.js";
import { percent } from "../shared/format.js";
import { dateName, parts, t } from "../shared/text.js";
import { say } from "../shared/tray.js";
import { currentGame } from "./settings.js";

/** @import { LastUsed, Listed } from "../types.d.ts" */

let made = 0;

/**
 * The list is one stop for Tab, and the arrow keys move within it.
 * @param {string} label
 * @param {Listed[]} words At least one.
 */
export function wordList(label, words) {
  const id = `words-${++made}`;
  const options = words.map(({ word, chance, used }, at) =>
    h(
      "li",
      { id: `${id}-${at}`, role: "option", "aria-selected": "false", class: used !== null && "used" },
      h("span", { lang: currentGame().casing }, word),
      chance !== null && h("small", {}, ` ${percent(chance)}`),
      used?.kind === "on" && h("small", { class: "date" }, ` ${dateName(used.date)}`),
    ),
  );
  const list = fill(h("ul", { class: "words", role: "listbox", tabindex: 0, "aria-label": label }), options);
  const hint = words.some(({ used }) => used) ? ` ${t("word-list-dot")}` : "";
  const details = h("p", { class: "meaning", hidden: !currentGame().hasMeanings }, t("word-list-choose") + hint);
  let chosen = -1;

  /** @param {number} at */
  async function choose(at) {
    options[chosen]?.setAttribute("aria-selected", "false");
    chosen = at;
    options[at].setAttribute("aria-selected", "true");
    list.setAttribute("aria-activedescendant", options[at].id);
    if (!currentGame().hasMeanings) return;
    const { word, used } = words[at];
    const meaning = await call("meaning", { word });
    if (chosen !== at) return;
    fill(details, [...definition(word, meaning), used && ` ${lastUse(used)}`]).classList.add("chosen");
    options[at].scrollIntoView({ block: "nearest" });
    say(details.textContent ?? "");
  }

  list.addEventListener("click", ({ target }) => {
    const at = options.findIndex((option) => target instanceof Node && option.contains(target));
    if (at >= 0) choose(at);
  });
  list.addEventListener("keydown", (event) => {
    const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const steps = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: across, ArrowUp: -across, Home: -1e9, End: 1e9 };
    const step = Object.entries(steps).find(([key]) => key === event.key)?.[1];
    if (step === undefined) return;
    event.preventDefault();
    choose(chosen < 0 ? 0 : Math.max(0, Math.min(words.length - 1, chosen + step)));
  });
  return h("div", {}, list, details);
}

/**
 * Only English words have meanings, and those are in English.
 * @param {string} chosen
 * @param {string | null} meaning
 */
function definition(chosen, meaning) {
  const word = h("b", { lang: "en" }, chosen);
  if (meaning === null) return parts("word-list-no-meaning", { word });
  return parts("word-list-meaning", { word, meaning: h("span", { lang: "en" }, meaning) });
}

/** @param {LastUsed} used */
function lastUse(used) {
  const date = dateName(used.date);
  return used.kind === "on" ? t("word-list-used-on", { date }) : t("word-list-used-by", { date });
}
