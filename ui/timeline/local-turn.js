// What Timeline adds to the host's screen: the turn of a player at this device, and the controls at a reveal.

import { localsOf, memberOf } from "../party/members.js";
import { button, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { placing } from "./placing.js";
import { yearCorrection } from "./year-sheet.js";

/** @import { SendOrder } from "../party/screen.js" */
/** @import { Step } from "../party/steps.js" */
/** @import { HostMove, PartyView, PlayerMove } from "../types.d.ts" */

/**
 * @param {SendOrder} sendOrder
 * @param {(player: number | undefined, move: PlayerMove) => unknown} sendPlayerMove
 * @param {(move: HostMove) => unknown} sendHostMove
 */
export function localTurn(sendOrder, sendPlayerMove, sendHostMove) {
  /** @type {PartyView | undefined} */
  let shown;
  let games = 0;
  /** The player at this device who has yet to place the song. */
  const placer = () => {
    const awaited = shown?.stage.kind === "asking" ? shown.stage.awaited : [];
    return shown && localsOf(shown).find(({ id }) => awaited.includes(id));
  };
  const turn = placing((placement, isConfirmed) =>
    sendPlayerMove(placer()?.id, { kind: "place", value: [placement, isConfirmed] }),
  );
  const element = h("div", { class: "local-turn" }, turn.cards.element, turn.controls);
  const year = yearCorrection(
    (typed) => sendOrder({ kind: "correctYear", value: [shown?.moment ?? 0, typed] }),
    () => sendHostMove({ kind: "hold" }),
  );
  const acceptButton = button("", acceptName, { id: "named-it", "data-key": "named it" });

  function acceptName() {
    const [at, , isAccepted] = shown?.race?.spoken[0] ?? [];
    return at !== undefined && sendHostMove({ kind: "accept", value: [at, !isAccepted] });
  }

  /**
   * @param {PartyView} party
   * @param {Step} step
   */
  function draw(party, step) {
    shown = party;
    const { race, stage } = party;
    const player = placer();
    const row = race?.table.rows.find(({ side }) => side === (player ? (player.team ?? player.id) : race.turn));
    element.hidden = !race || !row || stage.kind === "countIn";
    turn.controls.hidden = !player;
    if (race && row) {
      const { table, hasTokens } = race;
      const song = `${games} ${party.round} ${row.side}`;
      if (player) turn.draw({ song, table, row, hasTokens, asksName: party.way === "allPlace" });
      else turn.cards.draw({ table, row, isMarked: step !== "guesses" });
    }
    const isAnswerUp = stage.kind === "reveal" && step !== "guesses";
    year.draw(race && isAnswerUp ? stage.answer : undefined);
    const [spoken] = race && isAnswerUp ? race.spoken : [];
    acceptButton.hidden = !spoken;
    if (!spoken) return;
    const [, speaker, isAccepted] = spoken;
    const name = memberOf(party, speaker)?.name;
    const offer = name ? t("timeline-player-named-it", { name }) : t("timeline-they-named-it");
    acceptButton.textContent = isAccepted ? t("timeline-take-token-back") : offer;
  }

  return { element, controls: [acceptButton, year.element], draw, focus: turn.cards.focus, clear: () => (games += 1) };
}
