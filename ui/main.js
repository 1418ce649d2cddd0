// Starts the page and shows the screen that the address names. Screens are hash routes, so that
// Android's Back button walks through them.

import { call, explain, onUpdate } from "./ipc.js";
import { button, h, hasCommandKey, isTyping, newestOnly } from "./shared/dom.js";
import { guardFocus, refocus } from "./shared/focus.js";
import { icon } from "./shared/icons.js";
import { loadStyles } from "./shared/styles.js";
import { guardTaps } from "./shared/taps.js";
import { mention, post, withdraw, withdrawMention } from "./shared/tray.js";
import { withdrawAnswers } from "./shared/verdict.js";
import * as find from "./wordle/find.js";
import { changeSettings, chooseVariant, currentGame, loadSettings } from "./wordle/settings.js";

/** @import { View } from "./shared/dom.js" */
/** @import { Notice, NoticeList } from "./types.d.ts" */
/** @typedef {"Wordle" | "Songs" | "Settings"} Destination */

/**
 * @typedef {object} Route
 * @property {Destination} under
 * @property {string} [tab]
 * @property {boolean} [isPerGame] It is built once for each game and language of Wordle.
 * @property {() => Promise<{view(root: HTMLElement): View}>} load
 */

/** @type {Record<string, Route>} */
const ROUTES = {
  find: { under: "Wordle", tab: "Find", load: async () => find },
  solve: { under: "Wordle", tab: "Solve", isPerGame: true, load: () => import("./wordle/solve.js") },
  practice: { under: "Wordle", tab: "Practice", isPerGame: true, load: () => import("./wordle/practice.js") },
  review: { under: "Wordle", tab: "Review", isPerGame: true, load: () => import("./wordle/review/review.js") },
  compare: { under: "Wordle", isPerGame: true, load: () => import("./wordle/review/compare.js") },
  "wordle-stats": { under: "Wordle", tab: "Stats", load: () => import("./wordle/stats.js") },
  songs: { under: "Songs", tab: "Play", load: () => import("./songs/home/home.js") },
  library: { under: "Songs", tab: "Library", load: () => import("./songs/library/library.js") },
  "song-stats": { under: "Songs", tab: "Stats", load: () => import("./songs/stats.js") },
  list: { under: "Songs", load: () => import("./songs/library/list.js") },
  game: { under: "Songs", load: () => import("./songs/round/game.js") },
  children: { under: "Songs", load: () => import("./songs/children/children.js") },
  timeline: { under: "Songs", load: () => import("./timeline/solo.js") },
  party: { under: "Songs", load: () => import("./party/screen.js") },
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

/** @type {Record<Destination, string[]>} What each needs, beyond the first screen's style sheets. */
const STYLES = {
  Wordle: ["board.css", "review.css"],
  Songs: [
    "covers.css",
    "songs.css",
    "library.css",
    "round.css",
    "hues.css",
    "children.css",
    "party.css",
    "story.css",
    "timeline.css",
    "race.css",
  ],
  Settings: [],
};

/** @type {Map<string, {root: HTMLElement, view: View}>} */
const built = new Map();
/** @type {View | undefined} */
let shown;
/** @type {((view: View) => unknown) | undefined} What the screen that is on its way is wanted for. */
let errand;

const settingsLoaded = loadSettings();

async function show() {
  await settingsLoaded;
  const address = location.hash;
  const [, wanted = "", ...rest] = address.split("/");
  const name = Object.hasOwn(ROUTES, wanted) ? wanted : "find";
  const route = ROUTES[name];
  const game = currentGame().key;
  const [module] = await Promise.all([route.load(), loadStyles(name === "find" ? [] : STYLES[route.under])]);
  if (address !== location.hash || game !== currentGame().key) return;

  const key = route.isPerGame ? `${name} ${game}` : name;
  const root = built.get(key)?.root ?? h("div", { class: `screen ${name}` });
  const view = built.get(key)?.view ?? module.view(root);
  built.set(key, { root, view });
  root.lang = route.under === "Wordle" ? currentGame().casing : "en";
  if (shown !== view) withdrawAnswers();
  shown?.leave?.();
  shown = view;
  drawNavigation(name);
  document.documentElement.dataset.screen = name;
  // Other screens leave the document altogether, so no title of theirs lingers during a round.
  document.querySelector("#screen")?.replaceChildren(root);
  document.querySelector("#page")?.scrollTo(0, 0);
  refocus();
  if (route.tab) call("remember_screen", { screen: name });
  const wantedFor = errand;
  errand = undefined;
  await view.enter?.(rest.join("/"));
  await wantedFor?.(view);
}

/**
 * Hands something to the screen on show if it takes such things, and otherwise to the screen at `route`.
 * @param {"dropped" | "received"} kind
 * @param {string} route
 * @param {number} [drop]
 */
function deliver(kind, route, drop = 0) {
  const hand = (/** @type {View} */ view) => view[kind]?.(drop);
  if (shown?.[kind]) return hand(shown);
  errand = hand;
  location.hash = `#/${route}`;
}

const picker = button(
  [icon("globe"), h("span", {}, "Game and language")],
  () => import("./wordle/picker.js").then(({ openPicker }) => openPicker()),
  { id: "choose-game", class: "quiet", "aria-label": "Game and language" },
);

/** @param {string} name */
function drawNavigation(name) {
  const { under, tab } = ROUTES[name];
  const destinations = DESTINATIONS.map(([label, route, picture]) =>
    h(
      "a",
      { href: `#/${route}`, "data-key": `go to ${label}`, "aria-current": label === under && "true" },
      icon(picture),
      h("span", {}, label === "Wordle" ? currentGame().name : label),
    ),
  );
  const tabs = Object.entries(ROUTES)
    .filter(([, route]) => tab && route.tab && route.under === under)
    .map(([to, route]) => h("a", { href: `#/${to}`, "aria-current": to === name && "page" }, route.tab));
  document.querySelector("#destinations")?.replaceChildren(...destinations);
  document.querySelector("#tabs")?.replaceChildren(...tabs, ...(under === "Wordle" ? [picker] : []));
  document.querySelector("#tabs")?.toggleAttribute("hidden", tabs.length === 0);
}

window.addEventListener("keydown", (event) => {
  const to = DESTINATIONS.find(([, , , key]) => hasCommandKey(event) && event.key === key)?.[1];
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

/** A restored or repaired store may have another game chosen. */
async function refresh() {
  await loadSettings();
  await shown?.refresh?.();
}

window.addEventListener("hashchange", () => {
  withdrawMention();
  show();
});
window.addEventListener("gamechange", show);
window.addEventListener("stale", refresh);
onUpdate("newDay", refresh);
onUpdate("notices", drawNotices);
onUpdate("dropped", (drop) => deliver("dropped", "songs", drop));
onUpdate("received", () => deliver("received", "solve"));
guardFocus();
guardTaps();

/** The app opens on the screen that was used last. */
async function showFirst() {
  const last = location.hash === "" && (await call("last_screen", {}));
  if (last && location.hash === "") history.replaceState(null, "", `#/${last}`);
  await show();
  if (currentGame().hasReceived) deliver("received", "solve");
}

async function offerLanguage() {
  const { offer } = currentGame();
  if (!offer) return;
  const [language, name] = offer;
  const choose = () => chooseVariant({ language });
  post({ key: "language", text: `Do you play Wordle in ${name}?`, offer: [`Use ${name}`, choose] });
  await changeSettings({ kind: "hasOfferedLanguage", value: true });
}

await Promise.all([showFirst().then(offerLanguage), call("notices", {}).then(drawNotices)]);
