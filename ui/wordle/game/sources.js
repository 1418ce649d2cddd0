// The two quick ways to enter a finished game, in plain sight beside the board.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { tool } from "./toolbar.js";

/** @param {import("./game-screen.js").GameActions} actions */
export function sources({ pickPicture, askForResult }) {
  const ways = [
    tool("picture", t("tool-screenshot"), "screenshot", pickPicture),
    tool("paste", t("tool-paste"), "paste-result", askForResult),
  ];
  return h("div", { class: "beside-board sources" }, ...ways);
}
