// The two forms for joining a party: the room's code, and the guest's name.

import { button, chips, fill, foreign, form, h, labelled, textInput } from "../shared/dom.js";
import { parts, t } from "../shared/text.js";

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {() => unknown} onSubmit
 * @param {{above?: HTMLElement, below: HTMLElement}} more What goes above and below the Join button.
 */
function entranceForm(label, input, onSubmit, { above, below }) {
  const fault = h("p", { id: "fault", role: "alert" });
  const element = form(
    onSubmit,
    { class: "centre" },
    h("img", { src: "/icon.svg", alt: "", width: 72, height: 72 }),
    h("h1", {}, t("guest-join-heading")),
    // It is above the field, where a phone's keyboard cannot cover it.
    fault,
    labelled(label, input),
    above,
    h("button", { id: "join", class: "primary large" }, t("guest-join")),
    below,
  );
  return { element, draw: (/** @type {string | null} */ text) => (fault.textContent = text) };
}

/** @param {(code: string) => unknown} onCode */
export function codeForm(onCode) {
  const input = textInput({ id: "code", class: "letters", autocapitalize: "characters", maxlength: 12 });
  return entranceForm(t("guest-code"), input, () => onCode(input.value), {
    below: h("a", { class: "button quiet", href: "/tv" }, t("guest-be-television")),
  });
}

/**
 * @param {(name: string, team: number | null) => unknown} onName
 * @param {(seat: number) => unknown} onSeat
 */
export function nameForm(onName, onSeat) {
  const input = textInput({ id: "name", autocapitalize: "words", maxlength: 100, enterkeyhint: "go" });
  const teamPlace = h("div", {});
  /** @type {number | null} Without a choice, the guest goes to the smallest team. */
  let team = null;
  let [drawnTeams, drawnSeats] = ["", ""];
  const seatPlace = h("div", { id: "seats", class: "stack" });
  const entrance = entranceForm(t("guest-name"), input, () => onName(input.value, team), {
    above: teamPlace,
    below: seatPlace,
  });

  /** @param {Extract<import("../types.d.ts").ToPhone, {kind: "door"}>} door */
  function draw({ teams, seats, askedFor, receipt }) {
    entrance.draw(receipt.fault);
    if (drawnTeams !== String(teams)) drawTeams(teams);
    if (drawnSeats !== String([seats, askedFor])) drawSeats(seats, askedFor);
    [drawnTeams, drawnSeats] = [String(teams), String([seats, askedFor])];
  }

  /**
   * @param {[number, string][]} seats
   * @param {number | null} askedFor
   */
  function drawSeats(seats, askedFor) {
    const offers = seats.map(([seat, name]) =>
      button(parts("guest-i-am", { name: foreign(name) }), () => onSeat(seat)),
    );
    if (askedFor !== null) fill(seatPlace, [h("p", { role: "status" }, t("guest-waiting-for-seat"))]);
    else fill(seatPlace, [offers.length > 0 && h("p", {}, t("guest-were-you-playing")), ...offers]);
  }

  /** @param {[number, string][]} teams */
  function drawTeams(teams) {
    if (!teams.some(([id]) => id === team)) team = null;
    const offered = chips(
      "team",
      t("guest-team"),
      teams.map(([id, name]) => [String(id), name]),
      (id) => (team = Number(id)),
    );
    offered.choose(String(team));
    fill(teamPlace, [teams.length > 0 && offered.element]);
  }

  return { element: entrance.element, draw };
}
