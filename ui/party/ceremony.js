// The podium, revealed from third place to first, and then everyone's award. It has no controls.

import { fill, foreign, h } from "../shared/dom.js";
import { whole, whoWins } from "../shared/format.js";
import { t } from "../shared/text.js";
import { confetti } from "../songs/confetti.js";
import { coloured } from "./colours.js";
import { colourOf, memberOf, membersOf } from "./members.js";

/** @import { Award, Member, PartyView } from "../types.d.ts" */
/** @typedef {Member & {place: number}} Ranked */

const STEPS = 3;
/** More awards than this are drawn small, to fit a television. */
const MOST_LARGE_AWARDS = 10;
/** The awards appear this long after the winner. */
const WINNER_MS = 1500;

/** @param {(headline: string) => unknown} [onWinner] */
export function ceremony(onWinner) {
  /** @type {number[]} */
  let timers = [];
  let drawn = "";
  const [headline, celebration] = [h("h2", { id: "winner" }), h("div")];
  const [steps, awards] = [h("ol", { class: "podium" }), h("ul", { id: "awards" })];
  const element = h(
    "div",
    { class: "ceremony" },
    celebration,
    h("div", { class: "top-three" }, h("p", { class: "drum-roll" }, t("party-drum-roll")), headline, steps),
    awards,
  );

  /**
   * @param {PartyView} party
   * @param {boolean} isNew
   */
  function draw(party, isNew) {
    const { stage } = party;
    if (stage.kind !== "podium") return;
    if (isNew) schedule(stage.placesInMs);
    const ranked = party.standings.map(({ id, place }) => ({ place, ...memberOf(party, id) }));
    const key = JSON.stringify([
      ranked.map(({ name, points }) => [name, points]),
      party.members.map(({ name }) => name),
      stage.awards,
    ]);
    if (key === drawn && !isNew) return;
    drawn = key;
    element.classList.toggle("crowded", stage.awards.length > MOST_LARGE_AWARDS);
    headline.textContent = whoWins(membersOf(party, stage.winners).map(({ name }) => name));
    // Players who share a place get a step only if there is one for each of them.
    const firstWithoutStep = ranked[STEPS]?.place ?? Infinity;
    fill(
      steps,
      ranked
        .filter(({ place, points }) => place < firstWithoutStep && points > 0 && stage.winners.length > 0)
        .map((side) => step(party, side)),
    );
    const byPlace = (/** @type {Award} */ award) => placeOf(party, award.player);
    fill(
      awards,
      [...stage.awards].sort((one, other) => byPlace(one) - byPlace(other)).map((award) => awardCard(party, award)),
    );
  }

  /** @param {number[]} placesInMs From third place to first. */
  function schedule(placesInMs) {
    clear();
    const winnerInMs = placesInMs[STEPS - 1];
    const reveal = (/** @type {string} */ what) => element.classList.add(`shows-${what}`);
    timers = placesInMs.map((ms, at) => setTimeout(() => reveal(String(STEPS - at)), ms));
    timers.push(
      setTimeout(crown, winnerInMs),
      setTimeout(() => reveal("awards"), winnerInMs && winnerInMs + WINNER_MS),
    );
  }

  function crown() {
    fill(celebration, [steps.childElementCount > 0 && confetti()]);
    onWinner?.(headline.textContent ?? "");
  }

  function clear() {
    for (const timer of timers) clearTimeout(timer);
    element.className = "ceremony";
    fill(celebration, []);
  }

  return { element, draw, clear };
}

/**
 * @param {PartyView} party
 * @param {number} points
 */
const scoreOf = ({ race }, points) => (race ? t("timeline-card-count", { count: points }) : whole(points));

/**
 * @param {PartyView} party
 * @param {Ranked} ranked
 */
function step(party, { place, name, points, colour }) {
  const parts = [h("b", {}, foreign(name)), h("span", {}, scoreOf(party, points)), h("div", {}, String(place))];
  return coloured(h("li", { "data-place": place }, ...parts), colour);
}

/**
 * A player in a team has the team's place.
 * @param {PartyView} party
 * @param {number} player
 */
function placeOf(party, player) {
  const side = memberOf(party, player)?.team ?? player;
  return party.standings.find(({ id }) => id === side)?.place ?? 0;
}

/**
 * @param {PartyView} party
 * @param {Award} award
 */
function awardCard(party, { player, title, reason }) {
  const member = memberOf(party, player);
  const score = member.team === null && h("small", {}, scoreOf(party, member.points));
  const who = h("p", {}, h("span", { class: "name-tag" }, foreign(member.name)), score);
  return coloured(h("li", {}, who, h("b", {}, title), h("small", {}, foreign(reason))), colourOf(party, member));
}
