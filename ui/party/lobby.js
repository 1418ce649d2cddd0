// Before a party: who plays, on what, how, and for how long.

import { button, chips, fill, h, labelled, select } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { verdict } from "../shared/verdict.js";
import { invitation } from "./invitation.js";
import { roster } from "./roster.js";

/** @import { AnswerMode, Order, PartyChange, PartyScreen } from "../types.d.ts" */
/** @import { Give } from "./screen.js" */

/** @type {[AnswerMode, string, string][]} The first two need no phones. */
const WAYS = [
  ["buzzAndSay", "Buzz and say", "The first to buzz says the answer, and the host marks it."],
  ["buzzAndType", "Buzz and type", "The first to buzz types the answer."],
  ["allChoose", "All choose", "Everyone taps one of four answers. The faster, the more points."],
  ["allType", "All type", "Everyone types one answer. The faster, the more points."],
];
const LENGTHS = [5, 10, 15, 20, 30, 50];
const TEAM_COUNTS = [0, 2, 3, 4, 5, 6];

/** @param {Give} give */
export function lobby(give) {
  /** @type {PartyScreen | undefined} */
  let shown;
  const status = verdict("lobby-status");
  // A control that is refused goes back to what is in force.
  const order = (/** @type {Order} */ order) =>
    give(order).catch((error) => {
      if (shown) draw(shown);
      status.fail(error);
    });
  const change = (/** @type {PartyChange} */ value) => order({ kind: "change", value });
  const invite = () => order({ kind: "invite", value: null });

  const devices = chips(
    "on",
    "Play on",
    [
      ["device", "This device"],
      ["phones", "Guests' phones"],
    ],
    (choice) => (choice === "phones" ? invite() : order({ kind: "end" })),
  );
  const ways = chips(
    "way",
    "How to answer",
    WAYS.map(([way, name]) => [way, name]),
    (value) => change({ kind: "way", value }),
  );
  const length = select(
    LENGTHS.map((rounds) => [String(rounds), `${rounds} rounds`]),
    (rounds) => change({ kind: "rounds", value: Number(rounds) }),
  );
  const teams = select(
    TEAM_COUNTS.map((count) => [String(count), count === 0 ? "No teams" : `${count} teams`]),
    (count) => change({ kind: "teams", value: Number(count) }),
  );
  [length.id, teams.id] = ["party-rounds", "teams"];
  const teamsField = labelled("Teams", teams);
  const settings = h("div", { class: "line" }, labelled("Length", length), teamsField);
  const [room, players] = [invitation(give), roster(give)];
  const start = button("", async () => (await players.commit()) && order({ kind: "start" }), {
    id: "start",
    "data-key": "start",
    "data-home": true,
    class: "primary large",
  });
  const reopen = button("Open the room again", invite, { id: "reopen", "data-home": true, class: "primary large" });
  const end = button("End the party", () => order({ kind: "end" }), { id: "end", class: "destructive" });

  /** @param {PartyScreen} screen */
  function draw(screen) {
    shown = screen;
    const { party, hasPhones } = screen;
    const isShut = hasPhones && screen.invitation === null;
    devices.choose(hasPhones ? "phones" : "device");
    devices.element.hidden = settings.hidden = party.isUnderWay;
    ways.choose(party.way);
    ways.element.querySelectorAll("label").forEach((chip, at) => {
      chip.hidden = !hasPhones && !WAYS[at][0].startsWith("buzz");
    });
    status.describe(WAYS.find(([way]) => way === party.way)?.[2] ?? "", "info", true);
    length.value = String(party.rounds);
    teams.value = String(party.members.filter(({ role }) => role === "team").length);
    teamsField.hidden = !hasPhones;
    const label = party.isUnderWay ? `Carry on from round ${party.round}` : "Start";
    if (start.textContent !== label) fill(start, [icon("play"), label]);
    [start.hidden, reopen.hidden] = [isShut, !isShut];
    end.hidden = !party.isUnderWay && !hasPhones;
    element.classList.toggle("with-room", screen.invitation !== null);
    room.draw(screen);
    players.draw(screen);
  }

  const setUp = h(
    "div",
    { class: "stack" },
    start,
    reopen,
    ways.element,
    status.element,
    settings,
    players.element,
    end,
  );
  const element = h("div", { class: "lobby" }, devices.element, room.element, setUp);
  return { element, draw };
}
