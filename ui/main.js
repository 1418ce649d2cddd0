// Starts the page and shows the screen that the address names. Screens are hash routes, so that
// Android's Back button walks through them.

import { call, explain, onUpdate } from "./ipc.js";
import { button, h, hasCommandKey, isTyping, newestOnly } from "./shared/dom.js";
import { guardFocus, refocus } from "./shared/focus.js";
import { icon } from "./shared/icons.js";
import { loadStyles, useOnlyStyles } from "./shared/styles.js";
import { guardTaps } from "./shared/taps.js";
import { t } from "./shared/text.js";
import { mention, post, withdraw, withdrawMention } from "./shared/tray.js";
import { withdrawAnswers } from "./shared/verdict.js";
import * as find from "./wordle/find.js";
import { changeSettings, chooseVariant, currentGame, loadSettings } from "./wordle/settings.js";

/** @import { View } from "./shared/dom.js" */
/** @import { Notice, NoticeList } from "./types.d.ts" */
/** @typedef {"wordle" | "songs" | "settings"} Destination */

/**
 * @typedef {object} Route
 * @property {Destination} under
 * @property {string} [tab]
 * @property {boolean} [isPerGame] It is built once for each game and language of Wordle.
 * @property {boolean} [isFirst] The app starts on it, so it waits neither for style sheets nor for Rust.
 * @property {() => Promise<{view(root: HTMLElement): View}>} load
 */

/** @type {Record<string, Route>} */
const ROUTES = {
  find: { under: "wordle", tab: t("tab-find"), isFirst: true, load: async () => find },
  solve: { under: "wordle", tab: t("tab-solve"), isPerGame: true, load: () => import("./wordle/solve.js") },
  practice: { under: "wordle", tab: t("tab-practice"), isPerGame: true, load: () => import("./wordle/practice.js") },
  review: { under: "wordle", tab: t("tab-review"), isPerGame: true, load: () => import("./wordle/review/review.js") },
  compare: { under: "wordle", isPerGame: true, load: () => import("./wordle/review/compare.js") },
  "wordle-stats": { under: "wordle", tab: t("tab-stats"), load: () => import("./wordle/stats.js") },
  songs: { under: "songs", tab: t("tab-play"), load: () => import("./songs/home/home.js") },
  library: { under: "songs", tab: t("tab-library"), load: () => import("./songs/library/library.js") },
  "song-stats": { under: "songs", tab: t("tab-stats"), load: () => import("./songs/stats.js") },
  list: { under: "songs", load: () => import("./songs/library/list.js") },
  game: { under: "songs", load: () => import("./songs/round/game.js") },
  children: { under: "songs", load: () => import("./songs/children/children.js") },
  timeline: { under: "songs", load: () => import("./timeline/solo.js") },
  party: { under: "songs", load: () => import("./party/screen.js") },
  settings: { under: "settings", tab: t("tab-settings"), load: () => import("./general/settings.js") },
  shortcuts: { under: "settings", tab: t("tab-shortcuts"), load: () => import("./general/shortcuts.js") },
  about: { under: "settings", tab: t("tab-about"), load: () => import("./general/about.js") },
};

/** @type {[Destination, string, Parameters<typeof icon>[0], string][]} Each with its route, icon and shortcut key. */
const DESTINATIONS = [
  ["wordle", "find", "tiles", "1"],
  ["songs", "songs", "note", "2"],
  ["settings", "settings", "sliders", ","],
];

/** @type {Record<Destination, string[]>} What each needs, beyond the first screen's style sheets. */
const STYLES = {
  wordle: ["board.css", "review.css"],
  songs: [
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
  settings: [],
};

/** @type {Map<string, {root: HTMLElement, view: View}>} */
const built = new Map();
/** @type {View | undefined} */
let shown;
/** @type {((view: View) => unknown) | undefined} What the screen that is on its way is wanted for. */
let errand;

async function show() {
  const address = location.hash;
  const [, wanted = "", ...rest] = address.split("/");
  const name = Object.hasOwn(ROUTES, wanted) ? wanted : "find";
  const route = ROUTES[name];
  const game = currentGame().key;
  const styles = route.isFirst ? [] : STYLES[route.under];
  const [module] = await Promise.all([route.load(), loadStyles(styles)]);
  if (address !== location.hash || game !== currentGame().key) return;

  const key = route.isPerGame ? `${name} ${game}` : name;
  const root = built.get(key)?.root ?? h("div", { class: `screen ${name}` });
  const view = built.get(key)?.view ?? module.view(root);
  built.set(key, { root, view });
  if (shown !== view) withdrawAnswers();
  shown?.leave?.();
  shown = view;
  useOnlyStyles(styles);
  drawNavigation(name);
  document.documentElement.dataset.screen = name;
  // Other screens leave the document altogether, so no title of theirs lingers during a round.
  document.querySelector("#screen")?.replaceChildren(root);
  document.querySelector("#page")?.scrollTo(0, 0);
  refocus();
  if (route.tab) call("remember_screen", { screen: name });
  withdraw("language");
  if (route.under === "wordle") offerLanguage();
  const wantedFor = errand;
  errand = undefined;
  const drawn = view.enter?.(rest.join("/"));
  await (route.isFirst ? drawn : unveil(root, drawn));
  await wantedFor?.(view);
}

/** A screen that takes longer than this to fill is shown as it is. */
const LONGEST_VEIL_MS = 3000;

/**
 * Hides a screen until it has drawn what Rust sends, since its controls would jump as that arrives.
 * @param {HTMLElement} root
 * @param {unknown} drawn
 */
async function unveil(root, drawn) {
  root.toggleAttribute("data-veiled", true);
  const lift = () => root.removeAttribute("data-veiled");
  const timer = setTimeout(lift, LONGEST_VEIL_MS);
  try {
    await drawn;
  } finally {
    clearTimeout(timer);
    lift();
  }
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
  [icon("globe"), h("span", {}, t("nav-picker"))],
  () => import("./wordle/picker.js").then(({ openPicker }) => openPicker()),
  { id: "choose-game", class: "quiet", "aria-label": t("nav-picker") },
);

/** @param {string} name */
function drawNavigation(name) {
  const { under, tab } = ROUTES[name];
  const names = { wordle: currentGame().name, songs: t("nav-songs"), settings: t("nav-settings") };
  const destinations = DESTINATIONS.map(([destination, route, picture]) =>
    h(
      "a",
      { href: `#/${route}`, "data-key": `go to ${destination}`, "aria-current": destination === under && "true" },
      icon(picture),
      h("span", {}, names[destination]),
    ),
  );
  const tabs = Object.entries(ROUTES)
    .filter(([, route]) => tab && route.tab && route.under === under)
    .map(([to, route]) => h("a", { href: `#/${to}`, "aria-current": to === name && "page" }, route.tab));
  document.querySelector("#destinations")?.replaceChildren(...destinations);
  document.querySelector("#tabs")?.replaceChildren(...tabs, ...(under === "wordle" ? [picker] : []));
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

document.addEventListener("visibilitychange", () => call("set_hidden", { hidden: document.hidden }));
window.addEventListener("gamechange", show);
window.addEventListener("stale", refresh);
onUpdate("newDay", refresh);
onUpdate("notices", drawNotices);
onUpdate("dropped", (drop) => deliver("dropped", "songs", drop));
onUpdate("received", () => deliver("received", "solve"));
guardFocus();
guardTaps();
document.querySelector("#destinations")?.setAttribute("aria-label", t("nav-games"));
document.querySelector("#tabs")?.setAttribute("aria-label", t("nav-screens"));
document.querySelector("#messages")?.setAttribute("aria-label", t("nav-messages"));

/**
 * The app opens on the screen that was used last. Wordle's settings must have been loaded.
 * @param {string | null} lastScreen
 */
export async function start(lastScreen) {
  if (lastScreen && location.hash === "") history.replaceState(null, "", `#/${lastScreen}`);
  window.addEventListener("hashchange", () => {
    withdrawMention();
    show();
  });
  await Promise.all([show(), call("notices", {}).then(drawNotices)]);
  if (currentGame().hasReceived) deliver("received", "solve");
}

async function offerLanguage() {
  const { offer } = currentGame();
  if (!offer) return;
  const [language, name] = offer;
  const choose = () => chooseVariant({ language });
  post({
    key: "language",
    text: t("offer-words-language", { language: name }),
    offer: [t("offer-words-language-use", { language: name }), choose],
  });
  await changeSettings({ kind: "hasOfferedLanguage", value: true });
}
