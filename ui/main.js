// Starts the page and shows the screen that the address names. Screens are hash routes, so that
// Android's Back button walks through them.

import { call, explain, onUpdate } from "./ipc.js";
import { h, isTyping, newestOnly } from "./shared/dom.js";
import { guardFocus, refocus } from "./shared/focus.js";
import { icon } from "./shared/icons.js";
import { guardTaps } from "./shared/taps.js";
import { mention, post, withdraw, withdrawMention } from "./shared/tray.js";
import { withdrawAnswers } from "./shared/verdict.js";
import * as find from "./wordle/find.js";
import { loadSettings } from "./wordle/settings.js";

/** @import { View } from "./shared/dom.js" */
/** @import { Notice, NoticeList } from "./types.d.ts" */
/** @typedef {"Wordle" | "Songs" | "Settings"} Destination */

/** @type {Record<string, {under: Destination, tab?: string, load(): Promise<{view(root: HTMLElement): View}>}>} */
const ROUTES = {
  find: { under: "Wordle", tab: "Find", load: async () => find },
  solve: { under: "Wordle", tab: "Solve", load: () => import("./wordle/solve.js") },
  practice: { under: "Wordle", tab: "Practice", load: () => import("./wordle/practice.js") },
  review: { under: "Wordle", tab: "Review", load: () => import("./wordle/review.js") },
  "wordle-stats": { under: "Wordle", tab: "Stats", load: () => import("./wordle/stats.js") },
  songs: { under: "Songs", tab: "Play", load: () => import("./songs/home.js") },
  "song-stats": { under: "Songs", tab: "Stats", load: () => import("./songs/stats.js") },
  list: { under: "Songs", load: () => import("./songs/list.js") },
  game: { under: "Songs", load: () => import("./songs/game.js") },
  settings: { under: "Settings", tab: "Settings", load: () => import("./general/settings.js") },
  shortcuts: { under: "Settings", tab: "Shortcuts", load: () => import("./general/shortcuts.js") },
  about: { under: "Settings", tab: "About", load: () => import("./general/about.js") },
};

/** @type {[Destination, string, Parameters<typeof icon>[0], string][]} Name, route, icon and shortcut key. */
const DESTINATIONS = [
  ["Wordle", "find", "tiles", "1"],
  ["Songs", "songs", "note", "2"],
  ["Settings", "settings", "sliders", ","],
];

/** @type {Map<string, {root: HTMLElement, view: View}>} */
const built = new Map();
/** @type {View | undefined} */
let shown;

async function show() {
  const address = location.hash;
  const [, wanted = "", ...rest] = address.split("/");
  const name = Object.hasOwn(ROUTES, wanted) ? wanted : "find";
  const route = ROUTES[name];
  const module = await route.load();
  if (address !== location.hash) return;

  const root = built.get(name)?.root ?? h("div", { class: `screen ${name}` });
  const view = built.get(name)?.view ?? module.view(root);
  built.set(name, { root, view });
  shown?.leave?.();
  withdrawAnswers();
  shown = view;
  drawNavigation(name);
  // Other screens leave the document altogether, so no title of theirs lingers during a round.
  document.querySelector("#screen")?.replaceChildren(root);
  document.querySelector("#page")?.scrollTo(0, 0);
  refocus();
  if (route.tab) call("remember_screen", { screen: name });
  await view.enter?.(rest.join("/"));
}

/** @param {string} name */
function drawNavigation(name) {
  const { under, tab } = ROUTES[name];
  const destinations = DESTINATIONS.map(([label, route, picture]) =>
    h(
      "a",
      { href: `#/${route}`, "data-key": `go to ${label}`, "aria-current": label === under && "true" },
      icon(picture),
      h("span", {}, label),
    ),
  );
  const tabs = Object.entries(ROUTES)
    .filter(([, route]) => tab && route.tab && route.under === under)
    .map(([to, route]) => h("a", { href: `#/${to}`, "aria-current": to === name && "page" }, route.tab));
  document.querySelector("#destinations")?.replaceChildren(...destinations);
  document.querySelector("#tabs")?.replaceChildren(...tabs);
  document.querySelector("#tabs")?.toggleAttribute("hidden", tabs.length === 0);
}

window.addEventListener("keydown", (event) => {
  const to = DESTINATIONS.find(([, , , key]) => (event.ctrlKey || event.metaKey) && event.key === key)?.[1];
  if (to || event.key === "F1") {
    event.preventDefault();
    location.hash = `#/${to ?? "shortcuts"}`;
  } else if (!event.isComposing && !document.querySelector("dialog[open]")) {
    shown?.key?.(event);
  }
});

// The web view's own menu offers Back and Reload. It is kept for its Copy and Paste.
window.addEventListener("contextmenu", (event) => {
  if (!isTyping(event) && getSelection()?.isCollapsed && matchMedia("(pointer: fine)").matches) event.preventDefault();
});

// A failure that no screen has a better place for still reaches the player.
window.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  mention(explain(event.reason));
});

/** @type {Notice[]} */
let notices = [];

/** @type {(list: NoticeList) => void} */
const drawNotices = newestOnly((list) => {
  const isIn = (/** @type {Notice[]} */ among, /** @type {Notice} */ notice) =>
    among.some(({ id }) => id === notice.id);
  for (const gone of notices.filter((notice) => !isIn(list.notices, notice))) withdraw(`notice ${gone.id}`);
  for (const { id, kind, message } of list.notices.filter((notice) => !isIn(notices, notice))) {
    post({ key: `notice ${id}`, text: message, onDismiss: () => call("dismiss_notice", { id }) });
    if (kind === "repaired") refresh();
  }
  notices = list.notices;
});

function refresh() {
  return shown?.refresh?.();
}

window.addEventListener("hashchange", () => {
  withdrawMention();
  show();
});
window.addEventListener("stale", refresh);
onUpdate("newDay", refresh);
onUpdate("notices", drawNotices);
onUpdate("dropped", (drop) =>
  shown?.dropped ? shown.dropped(drop) : mention("To add music, open Songs and drop it there."),
);
guardFocus();
guardTaps();

/** The app opens on the screen that was used last. */
async function showFirst() {
  const last = location.hash === "" && (await call("last_screen", {}));
  if (last && location.hash === "") history.replaceState(null, "", `#/${last}`);
  await show();
}

await Promise.all([showFirst(), loadSettings(), call("notices", {}).then(drawNotices)]);
