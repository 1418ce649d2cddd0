// The scoreboard. Its rows slide to their new places, and during a round they show who has answered.

import { fill, foreign, h, keptRows } from "../shared/dom.js";
import { gained, whole } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { coloured } from "./colours.js";
import { memberOf } from "./members.js";

/** @import { Member, PartyView, Rank } from "../types.d.ts" */

const SLIDE_MS = 700;
/** More rows than this need two columns to fit a television. */
export const MOST_IN_A_COLUMN = 10;

export function standings() {
  const element = h("ol", { class: "standings", "aria-label": t("party-standings") });
  const rowsOf = keptRows(() => {
    const row = h("li", {});
    // Each row reuses one animation, because WebKit keeps some memory for every animation that a page has made.
    const motion = new KeyframeEffect(row, null, { duration: SLIDE_MS, easing: "ease-in-out" });
    return { row, motion, slide: new Animation(motion) };
  });

  /**
   * @param {PartyView} party
   * @param {import("./steps.js").Step} step
   */
  function draw(party, step) {
    element.classList.toggle("is-answered", party.stage.kind === "reveal");
    // Keep the old scores on screen until the reveal reaches its points.
    if (step !== "points" && element.childElementCount > 0) return;
    const isRanked = party.members.some(({ points }) => points > 0);
    const kept = rowsOf(party.standings.map(({ id }) => id));
    const rows = kept.map(({ row }) => row);
    const hasMoved = rows.some((row, at) => row !== element.children[at]);
    const before = hasMoved && rows.map((row) => row.isConnected && [row.offsetLeft, row.offsetTop]);
    for (const [at, standing] of party.standings.entries()) {
      const side = memberOf(party, standing.id);
      const answers = answersOf(party, side);
      // Every guest's answer redraws the screen, and changes only one row.
      const key = JSON.stringify([side, standing, answers, isRanked]);
      if (rows[at].dataset.drawn === key) continue;
      rows[at].dataset.drawn = key;
      fill(coloured(rows[at], side.colour), cells(side, standing, answers, isRanked)).toggleAttribute(
        "data-away",
        side.isAway,
      );
    }
    fill(element, rows);
    if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [at, { row, motion, slide }] of kept.entries()) {
      const [left, top] = before[at] || [row.offsetLeft, row.offsetTop];
      motion.setKeyframes({ left: [`${left - row.offsetLeft}px`, "0px"], top: [`${top - row.offsetTop}px`, "0px"] });
      slide.currentTime = 0;
      slide.play();
    }
  }

  return { element, draw };
}

/**
 * How many players a side has, and how many have answered. Answers count only when everyone answers at once.
 * @param {PartyView} party
 * @param {Member} side
 */
function answersOf({ members, stage, way }, side) {
  const players = members.filter(({ id, team }) => (side.role === "team" ? team : id) === side.id);
  const showsAnswers = stage.kind === "asking" && way.startsWith("all");
  const answered = showsAnswers ? players.filter(({ id }) => stage.answered.includes(id)).length : 0;
  return { answered, size: players.length };
}

/**
 * @param {Member} side
 * @param {Rank} standing
 * @param {ReturnType<typeof answersOf>} answers
 * @param {boolean} isRanked Whether anybody has scored.
 */
function cells(side, { place, gain, streak }, { answered, size }, isRanked) {
  const count = side.role === "team" ? `${answered}/${size}` : h("span", { class: "unseen" }, t("party-answered"));
  return [
    h("span", { class: "place" }, isRanked && String(place)),
    h("b", {}, foreign(side.name)),
    side.isAway && h("small", {}, t("party-away")),
    answered > 0 && h("span", { class: "answered" }, icon("lock"), count),
    streak > 1 &&
      h(
        "span",
        { class: "streak", role: "img", "aria-label": t("party-streak", { count: streak }) },
        icon("star"),
        String(streak),
      ),
    gain !== 0 && h("span", { class: gain > 0 ? "gain" : "gain loss" }, gained(gain)),
    h("span", {}, whole(side.points)),
  ];
}
