// Every side's row, racing to the goal. It has no controls.

import { coloured } from "../party/colours.js";
import { memberOf } from "../party/members.js";
import { fill, foreign, h, keptRows } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { songCover } from "../songs/covers.js";

/** @import { Step } from "../party/steps.js" */
/** @import { Member, PartyView, Race, RowView, SongCard } from "../types.d.ts" */

/** More rows than this are drawn on one line each, without covers. */
const MOST_TALL_ROWS = 8;
/** This few have room to be drawn larger. */
const MOST_ROOMY_ROWS = 4;

export function race() {
  const element = h("ol", { class: "race", "aria-label": t("timeline-rows") });
  const lanesOf = keptRows(() => h("li", {}));

  /**
   * @param {PartyView} party
   * @param {Step} step
   */
  function draw(party, step) {
    const { race, stage } = party;
    if (!race) return;
    const { rows, cards } = race.table;
    const lanes = lanesOf(rows.map(({ side }) => side));
    for (const [at, row] of rows.entries()) {
      const side = memberOf(party, row.side);
      const isLocked = stage.kind === "asking" && race.locked.includes(row.side);
      const mark = step === "points" ? row.mark : null;
      // Every tap of a guest redraws the screen, and rebuilding a row would replay its card's animation.
      const key = JSON.stringify([side.name, side.isAway, row, isLocked, mark && cards[mark.card].year]);
      lanes[at].toggleAttribute("data-turn", race.turn === row.side);
      if (lanes[at].dataset.drawn === key) continue;
      lanes[at].dataset.drawn = key;
      fill(coloured(lanes[at], side.colour), [heading(race, side, row, mark, isLocked), track(race, row, mark)]);
    }
    element.classList.toggle("crowded", rows.length > MOST_TALL_ROWS);
    element.classList.toggle("roomy", rows.length <= MOST_ROOMY_ROWS);
    element.style.setProperty("--goal", String(race.goal));
    fill(element, lanes);
  }

  return { element, draw };
}

/**
 * @param {Race} race
 * @param {Member} side
 * @param {RowView} row
 * @param {RowView["mark"]} mark
 * @param {boolean} isLocked
 */
function heading({ goal }, side, row, mark, isLocked) {
  const { tokens } = mark ?? row;
  const held = row.cards.length + (mark?.isRight ? 1 : 0);
  return h(
    "p",
    {},
    h("span", { class: "name-tag" }, foreign(side.name)),
    side.isAway && h("small", {}, t("party-away")),
    tokens > 0 &&
      h(
        "span",
        { class: "tokens", role: "img", "aria-label": t("timeline-token-count", { count: tokens }) },
        icon("token"),
        String(tokens),
      ),
    isLocked && h("span", { class: "answered", role: "img", "aria-label": t("party-answered") }, icon("lock")),
    h("b", {}, `${held}/${goal}`),
  );
}

/**
 * Before the mark, the chosen gaps are shown. Blanks stand for the cards that are still to be won.
 * @param {Race} race
 * @param {RowView} row
 * @param {RowView["mark"]} mark
 */
function track({ goal, table }, row, mark) {
  const chosen = mark?.isRight ? [] : (row.mark?.chosen ?? []);
  const items = [...row.cards, undefined].flatMap((number, gap) => [
    chosen.includes(gap) && h("li", { class: mark ? "pin missed" : "pin" }, icon(mark ? "wrong" : "note")),
    mark?.gap === gap && smallCard(table.cards[mark.card], mark.isRight ? "won" : "lost"),
    number !== undefined && smallCard(table.cards[number]),
  ]);
  const toWin = Math.max(0, goal - row.cards.length - (mark ? 1 : 0));
  const blanks = Array.from({ length: toWin }, () => h("li", { class: "to-win", "aria-hidden": "true" }));
  return h("ol", { class: "track" }, ...items, ...blanks);
}

/**
 * @param {SongCard} card
 * @param {"won" | "lost"} [outcome]
 */
function smallCard(card, outcome) {
  return h(
    "li",
    { class: outcome, title: `${card.title} – ${card.artist}` },
    songCover(card),
    h("b", {}, String(card.year)),
  );
}
