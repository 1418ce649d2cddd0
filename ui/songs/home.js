// The Songs screen: one button to play, and what to play from.

import { call } from "../ipc.js";
import { button, checkbox, fill, form, h, labelled, more, textInput } from "../shared/dom.js";
import { counted } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { settings, settingsSaved } from "../shared/settings.js";
import { toast } from "../shared/toast.js";
import { verdict } from "../shared/verdict.js";
import { adder } from "./adder.js";
import { dailyCard } from "./daily.js";
import { rulesPanel } from "./rules.js";

/** @import { View } from "../shared/dom.js" */
/** @import { SongList } from "../types.d.ts" */

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  const [status, extra, lists] = [verdict("playing-from"), h("div"), h("ul", { id: "lists", class: "items" })];
  const [rules, adding] = [rulesPanel(refresh), adder(() => null, refresh)];
  const play = button([icon("play"), "Play"], start, { id: "play", class: "primary large", "data-home": true });
  const name = textInput({ id: "list-name" });
  let isStarting = false;

  async function start() {
    if (isStarting) return;
    isStarting = true;
    try {
      await Promise.all([settingsSaved(), adding.idle()]);
      await call("start_game", { missedMost: false });
      location.hash = "#/game";
    } catch (error) {
      status.fail(error);
    }
    isStarting = false;
  }

  async function create() {
    const id = await call("create_list", { name: name.value });
    name.value = "";
    location.hash = `#/list/${id}`;
  }

  /** @param {SongList} list */
  function listRow({ id, name, songs, chosen }) {
    const tick = checkbox(name, (on) => call("choose_list", { list: id, chosen: on }).then(refresh));
    tick.input.checked = chosen;
    tick.input.dataset.key = `list ${id}`;
    const open = h(
      "a",
      { href: `#/list/${id}`, class: "open", "aria-label": `Open ${name}, ${counted(songs, "song")}` },
      counted(songs, "song"),
      icon("next"),
    );
    return h("li", {}, tick.element, open);
  }

  async function refresh() {
    const library = await call("library", {});
    const chosen = library.lists.filter((list) => list.chosen && list.songs > 0);
    const count = counted(
      chosen.reduce((sum, list) => sum + list.songs, 0),
      "song",
    );
    const daily = settings.rules.mode === "daily" && library.daily;
    if (chosen.length === 0) status.show("Tick a list that has songs, or add some.", "warning");
    else status.show(`${count} from ${chosen.map((list) => list.name).join(", ")}`, "info", true);
    fill(play, [icon("play"), library.pausedRound === null ? "Play" : "New game"]).disabled = Boolean(daily);
    fill(extra, [
      library.pausedRound !== null &&
        h("a", { id: "resume", class: "button", href: "#/game" }, `Back to round ${library.pausedRound}`),
      daily && dailyCard(daily),
    ]);
    fill(lists, library.lists.map(listRow));
    adding.show(library.charts);
  }

  fill(root, [
    h("div", { class: "stack" }, h("h1", {}, "Guess the song"), play, status.element, extra, rules.element),
    h(
      "div",
      { class: "stack wide-gaps" },
      adding.element,
      h(
        "section",
        { class: "stack" },
        h("h2", {}, "Lists to play"),
        lists,
        more(
          "New list",
          form(create, { class: "line" }, labelled("Its name", name), h("button", { id: "create" }, "Create")),
        ),
      ),
    ),
  ]);

  return {
    /** A list that has just been deleted comes here in the route, to be offered back. */
    enter(deleted) {
      if (deleted) {
        history.replaceState(null, "", "#/songs");
        toast("The list was deleted.", () =>
          call("delete_list", { list: Number(deleted), deleted: false }).then(refresh),
        );
      }
      rules.show();
      return refresh();
    },
    dropped: adding.dropped,
  };
}
