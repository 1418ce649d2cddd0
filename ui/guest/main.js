// The page that a guest's phone gets. It asks for the code and a name, and then shows the guest's seat.

import { button, fill, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { codeForm, nameForm } from "./entrance.js";
import { connect } from "./link.js";
import { seat } from "./seat.js";

/** @import { Shown } from "./link.js" */
/** @import { ShutReason } from "../types.d.ts" */

const [screen, connection] = /** @type {HTMLElement[]} */ (
  ["#screen", "#connection"].map((id) => document.querySelector(id))
);
/** @type {ReturnType<typeof connect> | undefined} */
let link;

const code = codeForm((typed) => {
  if (!lettersIn(typed)) return code.draw(t("guest-no-code"));
  // The address keeps the code, so that a reload needs no typing.
  history.replaceState(null, "", `#${lettersIn(typed)}`);
  enter();
});
const name = nameForm(
  (name, team) => link?.send({ kind: "join", name, team }),
  (seat) => link?.send({ kind: "reclaim", seat }),
);
const ownSeat = seat((moment, action) => link?.send({ kind: "move", moment, action, at: performance.now() }));

/** @param {string} text */
function lettersIn(text) {
  return text.replace(/[^a-z]/gi, "").toUpperCase();
}

function enter(wantsNewSeat = false) {
  link?.close();
  const typed = lettersIn(location.hash);
  if (!typed) return fill(screen, [code.element]);
  link = connect({ kind: "guest", code: typed }, wantsNewSeat, draw, (state) => {
    connection.hidden = state !== "searching";
    if (state === "lost")
      showMessage(
        t("guest-lost"),
        button(t("try-again"), () => enter()),
      );
  });
}

/**
 * @param {string} text
 * @param {...HTMLElement} buttons
 */
function showMessage(text, ...buttons) {
  fill(screen, [h("div", { class: "centre" }, h("h1", {}, text), ...buttons)]);
}

/** @param {Shown} shown */
function draw(shown) {
  if (shown.kind === "shut") return drawShut(shown.reason);
  if (shown.kind !== "door" && shown.kind !== "seat") return;
  fill(screen, [shown.kind === "door" ? name.element : ownSeat.element]);
  if (shown.kind === "door") name.draw(shown);
  else ownSeat.draw(shown.view, shown.receipt.fault);
}

/** @param {ShutReason} reason */
function drawShut(reason) {
  const ask = (/** @type {string} */ fault) => {
    fill(screen, [code.element]);
    code.draw(fault);
  };
  if (reason === "wrongCode") ask(t("guest-wrong-code"));
  else if (reason === "tooManyTries") ask(t("guest-too-many-codes"));
  else if (reason === "ended") showMessage(t("guest-ended"));
  else if (reason === "removed")
    showMessage(
      t("guest-removed"),
      button(t("guest-join-again"), () => enter(true)),
    );
  else
    showMessage(
      t("guest-replaced"),
      button(t("guest-play-here"), () => enter()),
    );
}

document.title = t("party-page-title");
connection.textContent = t("guest-searching");
addEventListener("hashchange", () => enter());
// A large screen that comes without the code is a television, unless it has asked to play.
if (!location.hash && !location.search && matchMedia("(min-width: 900px)").matches) location.replace("/tv");
else enter();
