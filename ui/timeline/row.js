// One row of cards, with a button in each gap. At a reveal it shows where the song went, or should have.

import { button, fill, foreign, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { gapName, songCard } from "./card.js";

/** @import { RowView, TableView } from "../types.d.ts" */

/**
 * @typedef {object} Shown
 * @property {TableView} table
 * @property {RowView} row
 * @property {number[]} [chosen]
 * @property {[string, number[]][]} [mates] Other players of the team, with their gaps.
 * @property {boolean} [isOpen] Whether a gap can be chosen.
 * @property {boolean} [isMarked] Whether the row's mark may be seen yet.
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @param {(gap: number) => unknown} [choose] */
export function row(choose) {
  let drawn = "";
  /** @type {Map<number, {slot: HTMLElement, tags: HTMLElement}>} */
  const gaps = new Map();
  const list = h("ol", { class: "row" });
  const element = h("div", { class: "row-view", role: "group", "aria-label": t("timeline-row") }, list);
  Object.assign(list.dataset, { before: t("timeline-older"), after: t("timeline-newer") });

  /** @param {Shown} shown */
  function draw(shown) {
    const { row, chosen = row.mark?.chosen ?? [], mates = [], isOpen = false, isMarked = false } = shown;
    const mark = isMarked ? row.mark : null;
    const key = JSON.stringify([row.side, row.cards, isOpen, mark?.gap, mark && shown.table.cards[mark.card].year]);
    if (key !== drawn) build(shown, mark);
    drawn = key;
    for (const [gap, { slot, tags }] of gaps) {
      slot.parentElement?.toggleAttribute("data-chosen", chosen.includes(gap));
      if (isOpen) slot.setAttribute("aria-pressed", String(chosen.includes(gap)));
      const here = mates.filter(([, theirs]) => theirs.includes(gap));
      fill(
        tags,
        here.map(([name]) => h("span", {}, foreign(name))),
      );
    }
  }

  /**
   * @param {Shown} shown
   * @param {RowView["mark"]} mark
   */
  function build({ table, row, isOpen }, mark) {
    const cards = row.cards.map((number) => table.cards[number]);
    const years = cards.map(({ year }) => year);
    const newCard = mark && h("li", { class: mark.isRight ? "won" : "lost" }, ...placed(table, mark));
    gaps.clear();
    const items = [...cards, undefined].flatMap((card, gap) => [
      // Two cards of the same year get no gap between them: a song that fits there also fits on either side.
      mark?.gap === gap ? newCard : years[gap - 1] !== years[gap] && gapItem(years, gap, isOpen),
      card && h("li", {}, songCard(card)),
    ]);
    list.classList.toggle("first-turn", isOpen === true && cards.length === 1);
    list.classList.toggle("found", mark?.isRight === true);
    fill(list, items).classList.toggle("missed", mark?.isRight === false);
    // The row is one stop for Tab, and the arrow keys move within it.
    if (isOpen) element.removeAttribute("tabindex");
    else element.tabIndex = 0;
    if (isOpen) slots()[Math.floor(gaps.size / 2)].tabIndex = 0;
    if (newCard) requestAnimationFrame(() => centre(newCard));
  }

  /**
   * @param {number[]} years
   * @param {number} gap
   * @param {boolean} [isOpen]
   */
  function gapItem(years, gap, isOpen) {
    const [blank, tags] = [
      h("span", { class: "slot" }, icon("plus"), icon("note"), icon("wrong")),
      h("span", { class: "mates" }),
    ];
    const attributes = { "aria-label": gapName(years, gap), tabindex: -1, "data-gap": gap, "data-repeats": true };
    const slot = isOpen ? button(blank, () => choose?.(gap), attributes) : h("div", {}, blank);
    gaps.set(gap, { slot, tags });
    return h("li", { class: "gap" }, slot, tags);
  }

  const slots = () => [...gaps.values()].map(({ slot }) => slot);

  /** @param {HTMLElement} item */
  function centre(item) {
    element.scrollTop = item.offsetTop - (element.clientHeight - item.offsetHeight) / 2;
  }

  list.addEventListener("keydown", (event) => {
    const all = slots();
    const at = all.indexOf(/** @type {HTMLElement} */ (event.target));
    if (at < 0 || !(event.key in STEPS)) return;
    event.preventDefault();
    all[Math.max(0, Math.min(all.length - 1, at + STEPS[event.key]))].focus();
  });
  list.addEventListener("focusin", ({ target }) => {
    for (const slot of slots()) slot.tabIndex = slot === target ? 0 : -1;
  });

  const focus = () =>
    slots()
      .find((slot) => slot.tabIndex === 0)
      ?.focus({ preventScroll: true });
  return { element, draw, focus };
}

/**
 * A card that was missed falls away, and leaves its outline where it belonged.
 * @param {TableView} table
 * @param {NonNullable<RowView["mark"]>} mark
 */
function placed(table, { card, isRight }) {
  const sign = h(
    "span",
    { class: "slot", role: "img", "aria-label": isRight ? t("timeline-card-won") : t("timeline-card-missed") },
    icon(isRight ? "right" : "back"),
  );
  const falling = !isRight && h("div", { class: "falling", "aria-hidden": "true" }, songCard(table.cards[card]));
  return [songCard(table.cards[card]), falling, sign];
}
