// The packs and the player's lists, as cards. A tap plays one, and ticks mix several.

import { callFirst } from "../../ipc.js";
import { button, checkbox, fill, foreign, h } from "../../shared/dom.js";
import { counted } from "../../shared/format.js";
import { drawnCover, lookOf } from "../covers.js";

/** @import { Look } from "../covers.js" */
/** @import { GameChoice, PackCard, SongList, SongsHome } from "../../types.d.ts" */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {Look} look
 * @property {GameChoice} choice
 * @property {{songs: number, chosen: boolean, choose(chosen: boolean): Promise<unknown>}} [mix]
 */

/** @type {Card} */
const FOR_CHILDREN = { id: "for-children", title: "For children", look: [28, "star"], choice: "children" };

/**
 * @param {PackCard} pack
 * @returns {Card}
 */
function ofPack({ name, title, songs, chosen }) {
  const choose = (/** @type {boolean} */ chosen) => callFirst("choose_pack", { pack: name, chosen });
  return { id: `pack-${name}`, title, look: lookOf(name), choice: { pack: name }, mix: { songs, chosen, choose } };
}

/**
 * @param {SongList} list
 * @returns {Card}
 */
function ofList({ id, name, songs, chosen }) {
  const choose = (/** @type {boolean} */ chosen) => callFirst("choose_list", { list: id, chosen });
  return { id: `list-${id}`, title: name, look: lookOf(name), choice: { list: id }, mix: { songs, chosen, choose } };
}

/**
 * @param {(choice: GameChoice) => unknown} play
 * @param {() => unknown} onTick
 */
export function cards(play, onTick) {
  const [songs, tunes] = ["packs", "tunes"].map((id) => h("ul", { id, class: "cards" }));

  /** @type {Map<string, ReturnType<typeof buildCard>>} Cards are kept, so that a tap outlasts a redraw. */
  const built = new Map();

  /** @param {Card} card */
  function buildCard({ id, title, look, choice, mix }) {
    const face = button([drawnCover(look), h("b", {}, foreign(title))], () => play(choice), {
      id,
      "aria-label": `Play ${title}`,
      "data-key": id,
    });
    const tick = checkbox(counted(mix?.songs ?? 0, "song"), (chosen) => mix?.choose(chosen).finally(onTick));
    tick.input.id = tick.input.dataset.key = tick.element.dataset.key = `mix-${id}`;
    tick.input.setAttribute("aria-label", `Mix in ${title}, ${tick.element.textContent}`);
    return { element: h("li", {}, face, mix ? tick.element : h("small", {}, "With pictures")), input: tick.input };
  }

  /** @param {Card} card */
  function drawCard(card) {
    const key = `${card.id} ${card.mix?.songs} ${card.title}`;
    const { element, input } = built.get(key) ?? buildCard(card);
    built.set(key, { element, input });
    input.checked = Boolean(card.mix?.chosen);
    element.toggleAttribute("data-chosen", input.checked);
    return element;
  }

  /** @param {SongsHome} home */
  function draw({ packs, lists }) {
    const own = lists.filter((list) => !list.isStarter).map(ofList);
    const starter = lists.filter((list) => list.isStarter).map(ofList);
    const streamed = packs.filter((pack) => !pack.playsOffline).map(ofPack);
    const bundled = packs.filter((pack) => pack.playsOffline).map(ofPack);
    fill(songs, [...own, ...streamed].map(drawCard));
    fill(tunes, [FOR_CHILDREN, ...bundled, ...starter].map(drawCard));
  }

  const element = h(
    "div",
    { class: "stack" },
    h("h2", { class: "note" }, "Tap a pack to play it, or tick several to mix them"),
    songs,
    h("h2", { class: "note" }, "Tunes that need no network"),
    tunes,
  );
  return { element, draw };
}
