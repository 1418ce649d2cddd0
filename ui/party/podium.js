// The end of a party's game, with the host's buttons to play again or stop.

import { button, h } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { say } from "../shared/tray.js";
import { ceremony } from "./ceremony.js";

/** @import { PartyScreen } from "../types.d.ts" */
/** @import { SendOrder } from "./screen.js" */

/** @param {SendOrder} sendOrder */
export function podium(sendOrder) {
  const shown = ceremony(say);
  const end = button(t("party-end"), () => sendOrder({ kind: "end" }), { id: "end", class: "destructive" });
  const controls = h(
    "div",
    { class: "line centred" },
    button(t("party-rematch"), () => sendOrder({ kind: "rematch" }), {
      id: "rematch",
      class: "primary",
      "data-home": true,
    }),
    button(t("party-change-game"), () => sendOrder({ kind: "startOver" }), { id: "start-over" }),
    end,
  );

  /**
   * @param {PartyScreen} screen
   * @param {boolean} isNew
   */
  function draw({ party, hasPhones }, isNew) {
    shown.draw(party, isNew);
    end.hidden = !hasPhones;
  }

  return { element: h("div", { class: "ending" }, shown.element, controls), draw, clear: shown.clear };
}
