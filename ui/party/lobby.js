// Before a party: who plays, on what, how, and for how long.

import { button, checkbox, chips, fillIfTextChanged, h, labelled, select } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { bubbles } from "./bubbles.js";
import { invitation } from "./invitation.js";
import { knocks } from "./knocks.js";
import { music } from "./music.js";
import { roster } from "./roster.js";

/** @import { AnswerMode, Order, PartyChange, PartyScreen } from "../types.d.ts" */
/** @import { SendOrder } from "./screen.js" */

/** @type {[AnswerMode, string, string][]} The first two need no phones. */
const WAYS = [
  ["buzzAndSay", t("party-way-buzz-and-say"), t("party-way-buzz-and-say-help")],
  ["buzzAndType", t("party-way-buzz-and-type"), t("party-way-buzz-and-type-help")],
  ["allChoose", t("party-way-all-choose"), t("party-way-all-choose-help")],
  ["allType", t("party-way-all-type"), t("party-way-all-type-help")],
];
const TIMELINE_WAYS = {
  allPlace: t("party-way-all-place-help"),
  placeInTurn: t("party-way-in-turn-help"),
};
const TEAM_COUNTS = [0, 2, 3, 4, 5, 6];

/** @param {SendOrder} sendOrder */
export function lobby(sendOrder) {
  /** @type {PartyScreen | undefined} */
  let shown;
  const status = verdict("lobby-status");
  // If Rust refuses the order, a redraw puts the control back to the current setting.
  const tryOrder = (/** @type {Order} */ order) =>
    sendOrder(order).catch((error) => {
      if (shown) draw(shown);
      status.fail(error);
    });
  const change = (/** @type {PartyChange} */ value) => tryOrder({ kind: "change", value });
  const invite = () => tryOrder({ kind: "invite", value: null });

  const devices = chips(
    "on",
    t("party-play-on"),
    [
      ["device", t("party-on-device")],
      ["phones", t("party-on-phones")],
    ],
    (choice) => (choice === "phones" ? invite() : tryOrder({ kind: "end" })),
  );
  const games = chips(
    "game",
    t("party-game"),
    [
      ["quiz", t("party-game-quiz")],
      ["timeline", t("party-game-timeline")],
    ],
    (game) => tryOrder({ kind: "timeline", value: game === "timeline" }),
  );
  const ways = chips(
    "way",
    t("party-way"),
    WAYS.map(([way, name]) => [way, name]),
    (value) => change({ kind: "way", value }),
  );
  const teams = select(
    TEAM_COUNTS.map((count) => [String(count), count === 0 ? t("party-no-teams") : t("party-team-count", { count })]),
    (count) => change({ kind: "teams", value: Number(count) }),
  );
  const final = checkbox(t("party-with-final"), (value) => change({ kind: "final", value }));
  const tokens = checkbox(t("party-with-tokens"), (value) => change({ kind: "tokens", value }));
  const useHits = button(t("party-use-hits"), () => tryOrder({ kind: "useHits" }), {
    id: "use-hits",
    class: "primary large",
  });
  const lack = verdict("music-lack");
  [teams.id, final.input.id, tokens.input.id] = ["teams", "final", "tokens"];
  const teamsField = labelled(t("party-teams"), teams);
  const settings = h("div", { class: "line spread" }, final.element, tokens.element, teamsField);
  const [room, players, guests, songs] = [invitation(sendOrder), roster(sendOrder), bubbles(), music(sendOrder)];
  const nobodyYet = h("p", { class: "note" }, t("party-no-guests-yet"));
  const addHost = () => change({ kind: "add", value: t("party-host-name") });
  const playToo = button([icon("plus"), t("party-play-too")], addHost, { id: "play-too" });
  const televisions = knocks(sendOrder);
  const start = button("", async () => (await players.commit()) && tryOrder({ kind: "start" }), {
    id: "start",
    "data-key": "start",
    "data-home": true,
    class: "primary large",
  });
  const reopen = button(t("party-reopen"), invite, { id: "reopen", "data-home": true, class: "primary large" });
  const end = button(t("party-end"), () => tryOrder({ kind: "end" }), { id: "end", class: "destructive" });

  /** @param {PartyScreen} screen */
  function draw(screen) {
    // A refusal such as "Nobody is playing yet" is out of date once someone has come.
    if (shown?.party.members.length !== screen.party.members.length) status.withdrawAnswer();
    shown = screen;
    const { party, hasPhones } = screen;
    const { race, way } = party;
    const isShut = hasPhones && screen.invitation === null;
    devices.choose(hasPhones ? "phones" : "device");
    devices.element.hidden = games.element.hidden = settings.hidden = party.isUnderWay;
    games.choose(race ? "timeline" : "quiz");
    [ways.element.hidden, final.element.hidden, tokens.element.hidden] = [race !== null, race !== null, race === null];
    tokens.input.checked = race?.hasTokens ?? false;
    ways.choose(party.way);
    ways.element.querySelectorAll("label").forEach((chip, at) => {
      chip.hidden = !hasPhones && !WAYS[at][0].startsWith("buzz");
    });
    const howToPlay =
      way === "allPlace" || way === "placeInTurn" ? TIMELINE_WAYS[way] : WAYS.find(([one]) => one === way)?.[2];
    status.describe(howToPlay ?? "", "info", true);
    lack.describe(screen.music?.lack ?? "", "warning");
    useHits.hidden = lack.element.hidden = !screen.music?.lack;
    final.input.checked = party.hasFinal;
    teams.value = String(party.members.filter(({ role }) => role === "team").length);
    teamsField.hidden = !hasPhones && !race && teams.value === "0";
    const label = party.isUnderWay ? t("party-carry-on-from", { round: party.round }) : t("party-start");
    fillIfTextChanged(start, [icon("play"), label]);
    [start.hidden, reopen.hidden] = [isShut || !useHits.hidden, !isShut];
    end.hidden = !party.isUnderWay && party.members.every(({ role }) => role !== "guest");
    element.classList.toggle("with-room", screen.invitation !== null);
    playToo.hidden = !hasPhones || party.members.some(({ role }) => role === "local");
    // With phones, guests give their own names, and the Players sheet changes them.
    [players.element.hidden, guests.element.hidden] = [hasPhones, !hasPhones];
    for (const part of [room, players, songs]) part.draw(screen);
    guests.draw(party);
    nobodyYet.hidden = !hasPhones || guests.element.childElementCount > 0;
    televisions.draw(screen);
  }

  const setUp = h(
    "div",
    { class: "stack" },
    guests.element,
    nobodyYet,
    games.element,
    songs.element,
    lack.element,
    useHits,
    start,
    reopen,
    ways.element,
    status.element,
    settings,
    players.element,
    playToo,
    televisions.televisions,
    end,
  );
  const element = h("div", { class: "lobby" }, devices.element, room.element, setUp);
  return { element, draw };
}
