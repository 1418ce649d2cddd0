// The packs and the player's lists, as covers. A tap plays one. While mixing, a tap ticks one.

import { callFirst } from "../../ipc.js";
import { button, fill, foreign, h, more } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/text.js";
import { drawnCover, lookOf, lookOfList } from "../covers.js";

/** @import { Look } from "../covers.js" */
/** @import { GameChoice, PackCard, SongList, SongsHome } from "../../types.d.ts" */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {Look} look
 * @property {number} songs
 * @property {boolean} chosen
 * @property {GameChoice} choice
 * @property {(chosen: boolean) => Promise<unknown>} choose
 */

/**
 * @param {PackCard} pack
 * @returns {Card}
 */
function ofPack({ name, title, songs, chosen }) {
  const choose = (/** @type {boolean} */ chosen) => callFirst("choose_pack", { pack: name, chosen });
  return { id: `pack-${name}`, title, look: lookOf(name), songs, chosen, choice: { pack: name }, choose };
}

/**
 * @param {SongList} list
 * @returns {Card}
 */
function ofList(list) {
  const { id, name, songs, chosen } = list;
  const choose = (/** @type {boolean} */ chosen) => callFirst("choose_list", { list: id, chosen });
  return { id: `list-${id}`, title: name, look: lookOfList(list), songs, chosen, choice: { list: id }, choose };
}

/**
 * @param {(choice: GameChoice) => unknown} play
 * @param {() => unknown} onTick
 */
export function cards(play, onTick) {
  /** @type {SongsHome | undefined} */
  let shown;
  let isMixing = false;
  const [songs, abroad, tunes] = ["packs", "packs-abroad", "tunes"].map((id) => h("ul", { id, class: "cards" }));
  const otherLanguages = more(t("songs-covers-other-languages"), abroad);
  otherLanguages.id = "other-languages";
  const heading = h("h2");
  const mix = button("", () => setMixing(!isMixing), { id: "mix", "data-key": "mix" });

  /** @type {Map<string, HTMLLIElement>} Cards are reused, because rebuilding one would drop a tap on it. */
  const built = new Map();

  /** @param {Card} card */
  function buildCard({ id, title, look, songs, choice, choose }) {
    const press = () => (isMixing ? choose(!item.hasAttribute("data-chosen")).finally(onTick) : play(choice));
    const tick = h("span", { class: "cover-tick" }, icon("right"));
    const face = [
      drawnCover(look),
      tick,
      h("b", {}, foreign(title)),
      h("small", {}, t("song-count", { count: songs })),
    ];
    /** @type {HTMLLIElement} */
    const item = h("li", {}, button(face, press, { id, "data-key": id }));
    return item;
  }

  /** @param {Card} card */
  function drawCard(card) {
    const key = `${card.id} ${card.songs} ${card.title}`;
    const item = built.get(key) ?? buildCard(card);
    built.set(key, item);
    item.toggleAttribute("data-chosen", card.chosen);
    const face = /** @type {HTMLElement} */ (item.firstElementChild);
    face.ariaPressed = isMixing ? String(card.chosen) : null;
    return item;
  }

  /** @param {SongsHome} home */
  function draw(home) {
    const { packs, lists } = home;
    const others = packs.filter((pack) => pack.isInAnotherLanguage).map(ofPack);
    if (!shown) otherLanguages.open = others.some((card) => card.chosen);
    shown = home;
    const own = lists.filter((list) => !list.isStarter).map(ofList);
    const starter = lists.filter((list) => list.isStarter).map(ofList);
    const streamed = packs.filter((pack) => !pack.playsOffline && !pack.isInAnotherLanguage).map(ofPack);
    const bundled = packs.filter((pack) => pack.playsOffline).map(ofPack);
    fill(songs, [...own, ...streamed].map(drawCard));
    fill(abroad, others.map(drawCard));
    fill(tunes, [...starter, ...bundled].map(drawCard));
  }

  /** @param {boolean} mixes */
  function setMixing(mixes) {
    isMixing = mixes;
    element.classList.toggle("mixing", mixes);
    heading.textContent = mixes ? t("songs-covers-tick") : t("songs-covers-tap");
    mix.textContent = mixes ? t("done") : t("songs-covers-mix");
    mix.className = mixes ? "primary" : "quiet";
    if (shown) draw(shown);
  }

  const element = h(
    "div",
    { class: "stack covers" },
    h("div", { class: "line spread" }, heading, mix),
    songs,
    otherLanguages,
    h("h2", {}, t("songs-covers-offline")),
    tunes,
  );
  setMixing(false);
  return { element, draw, stopMixing: () => setMixing(false) };
}
