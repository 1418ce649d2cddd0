// A party, as its host sees it. Rust sends the whole screen after every change.

import { call, callFirst, onUpdate } from "../ipc.js";
import { askingFirst } from "../shared/consent.js";
import { backLink, button, fill, h, iconButton, newestOnly } from "../shared/dom.js";
import { refocus } from "../shared/focus.js";
import { sheet } from "../shared/sheet.js";
import { bringIntoView } from "../shared/taps.js";
import { t } from "../shared/text.js";
import { mention } from "../shared/tray.js";
import { signingInFirst } from "../songs/library/sign-in.js";
import { volumeSlider } from "../songs/volume.js";
import { headingOf } from "./heading.js";
import { invitation } from "./invitation.js";
import { joiningLine } from "./joining.js";
import { knocks } from "./knocks.js";
import { lobby } from "./lobby.js";
import { podium } from "./podium.js";
import { roster } from "./roster.js";
import { round } from "./round.js";

/** @import { View } from "../shared/dom.js" */
/** @import { Order, PartyScreen } from "../types.d.ts" */
/** @typedef {(order: Order) => Promise<void>} SendOrder Rejects with the reason if the order is refused. */

/**
 * What MainActivity.kt offers, on Android only.
 * @type {{keepAwake(on: boolean): void} | undefined}
 */
const android = /** @type {any} */ (window).HunchScreen;

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {PartyScreen | undefined} */
  let shown;
  /** @type {(screen: PartyScreen) => void} */
  const draw = newestOnly((screen) => root.isConnected && drawScreen(screen));
  /** @type {SendOrder} */
  const sendOrder = (order) =>
    signingInFirst(() => askingFirst((consent) => callFirst("order_party", { order, consent }))).then(draw);
  const parts = { lobby: lobby(sendOrder), round: round(sendOrder), podium: podium(sendOrder) };

  const [lateInvitation, players] = [invitation(sendOrder), roster(sendOrder)];
  const joinRequests = knocks(sendOrder);
  const volume = volumeSlider();
  const finishEarly = () => sendOrder({ kind: "finish" }).then(() => playersSheet.close());
  const finish = button(t("party-finish"), finishEarly, { id: "finish", class: "destructive" });
  const playersSheet = sheet(
    "players",
    t("party-players"),
    lateInvitation.element,
    players.element,
    joinRequests.televisions,
    volume.element,
    finish,
  );
  const openPlayers = iconButton("people", t("party-players"), () => {
    if (shown) drawPlayers(shown);
    playersSheet.open(parts.round.holdMeanwhile());
  });
  const toggleFullScreen = () => sendOrder({ kind: "fullScreen", value: !shown?.isFullScreen });
  const fullScreen = iconButton("expand", t("party-full-screen"), toggleFullScreen);
  [openPlayers.id, fullScreen.id] = ["open-players", "full-screen"];
  const heading = h("h1", { id: "round" });
  const joinAt = h("p", { class: "note join-at" });
  const back = backLink("songs", t("party-back"));
  const bar = h("div", { class: "party-bar" }, back, heading, joinAt, openPlayers, fullScreen);

  /** @param {PartyScreen} screen */
  function drawScreen(screen) {
    const { party, invitation: room } = screen;
    const { kind } = party.stage;
    const isNew = shown?.party.stage.kind !== kind;
    shown = screen;
    const part = parts[kind === "lobby" || kind === "podium" ? kind : "round"];
    if (part !== parts.round) parts.round.clear();
    if (part !== parts.podium) parts.podium.clear();
    root.dataset.stage = kind;
    root.dataset.way = party.way;
    heading.textContent = headingOf(party);
    fill(joinAt, room && kind !== "lobby" ? joiningLine(room) : []);
    openPlayers.hidden = kind === "lobby" && !screen.hasPhones;
    finish.hidden = !party.isUnderWay;
    fullScreen.setAttribute("aria-pressed", String(screen.isFullScreen));
    fill(root, [bar, joinRequests.questions, part.element]);
    joinRequests.draw(screen);
    part.draw(screen, isNew);
    if (players.element.isConnected) drawPlayers(screen);
    android?.keepAwake(screen.keepsAwake);
    if (isNew) bringIntoView(bar);
    if (isNew && !document.querySelector("dialog[open]")) refocus();
  }

  /** @param {PartyScreen} screen */
  function drawPlayers(screen) {
    lateInvitation.draw(screen);
    // The lobby shows the code itself.
    lateInvitation.element.hidden ||= screen.party.stage.kind === "lobby";
    players.draw(screen);
  }

  onUpdate("party", draw);

  return {
    enter: () => Promise.all([call("open_party", {}).then(draw), volume.load()]),
    leave() {
      shown = undefined;
      parts.round.clear();
      parts.podium.clear();
      fill(root, []);
      android?.keepAwake(false);
      return callFirst("leave_party", {});
    },
    dropped: () => mention(t("party-dropped")),
    key(event) {
      // macOS keeps F11 for itself.
      const isMacsKey = event.ctrlKey && event.metaKey && event.key.toLowerCase() === "f";
      if (event.key === "F11" || isMacsKey || (event.key === "Escape" && shown?.isFullScreen)) {
        event.preventDefault();
        toggleFullScreen();
      } else parts.round.key(event);
    },
  };
}
