// A player's turn in Timeline: their row, a name for a token, a second gap, and the button that confirms.

import { button, fillIfTextChanged, form, h, textInput } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/text.js";
import { row } from "./row.js";

/** @import { OwnRow, Placement, RowView, TableView } from "../types.d.ts" */

/**
 * @typedef {object} Turn
 * @property {string} song Identifies the turn. When it changes, the chosen gaps and the name are reset.
 * @property {TableView} table
 * @property {RowView} row
 * @property {boolean} hasTokens
 * @property {boolean} asksName
 * @property {OwnRow} [own] What the host has received of a guest's turn so far.
 */

const TYPING_PAUSE_MS = 500;

/** @param {(placement: Placement, isConfirmed: boolean) => unknown} send Given every change. */
export function placing(send) {
  /** @type {Turn | undefined} */
  let turn;
  /** @type {number[]} */
  let gaps = [];
  let wantsTwo = false;
  let typing = 0;
  const cards = row(choose);
  const name = textInput({
    id: "song-name",
    "aria-label": t("timeline-name-label"),
    placeholder: t("timeline-name-placeholder"),
    maxlength: 200,
    enterkeyhint: "done",
  });
  const count = h("b");
  const second = button([t("timeline-second-gap"), " ", icon("token"), count], toggleSecond, {
    id: "second-gap",
    "data-repeats": true,
  });
  const confirm = h("button", { id: "confirm", class: "primary large", "data-key": "confirm" });
  const extras = h("div", { class: "line tight extras" }, name, second);
  const controls = form(submit, { class: "placing-controls" }, extras, confirm);
  const placement = () => ({ gaps, name: name.value });
  const sendDraft = () => gaps.length > 0 && send(placement(), false);
  // Send the name at each pause in typing, so that it counts even if time runs out before it is confirmed.
  name.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => controls.isConnected && sendDraft(), TYPING_PAUSE_MS);
  });

  /** @param {number} gap */
  function choose(gap) {
    const kept = wantsTwo ? gaps.filter((other) => other !== gap).slice(-1) : [];
    gaps = [...kept, gap];
    redraw();
    sendDraft();
  }

  function toggleSecond() {
    wantsTwo = !wantsTwo;
    gaps = gaps.slice(-1);
    redraw();
    sendDraft();
  }

  function submit() {
    clearTimeout(typing);
    return gaps.length === 0 ? cards.focus() : send(placement(), true);
  }

  /** @param {Turn} latest */
  function draw(latest) {
    if (latest.song !== turn?.song) {
      [gaps, name.value] = [latest.own?.gaps ?? [], latest.own?.name ?? ""];
      wantsTwo = gaps.length > 1;
    }
    turn = latest;
    redraw();
  }

  function redraw() {
    if (!turn) return;
    const { table, row, own, hasTokens, asksName } = turn;
    const isLocked = own?.isLocked ?? false;
    cards.draw({ table, row, chosen: gaps, mates: own?.mates, isOpen: !isLocked });
    name.hidden = !asksName;
    name.disabled = isLocked;
    second.hidden = row.tokens === 0;
    second.disabled = isLocked;
    extras.hidden = !hasTokens;
    count.textContent = String(row.tokens);
    second.setAttribute("aria-pressed", String(wantsTwo));
    second.setAttribute("aria-label", t("timeline-second-gap-label", { count: row.tokens }));
    fillIfTextChanged(confirm, [label(turn)]);
    confirm.classList.toggle("primary", gaps.length > 0 && !own?.isConfirmed);
    confirm.disabled = isLocked;
  }

  /** @param {Turn} turn */
  function label({ table, row, own }) {
    if (own?.isLocked) return t("timeline-answered");
    if (own?.isSplit) return t("timeline-team-split");
    if (own?.isConfirmed) return t("timeline-waiting-for-team");
    if (gaps.length === 0) return t("timeline-choose-gap");
    if (gaps.length > 1) return t("timeline-confirm-both");
    const years = row.cards.map((number) => table.cards[number].year);
    return wantsTwo ? t("timeline-choose-second") : confirmation(years, gaps[0]);
  }

  return { cards, controls, draw };
}

/**
 * @param {number[]} years
 * @param {number} gap
 */
function confirmation(years, gap) {
  const [earlier, later] = [String(years[gap - 1]), String(years[gap])];
  if (gap === 0) return t("timeline-confirm-before", { year: later });
  if (gap === years.length) return t("timeline-confirm-after", { year: earlier });
  return t("timeline-confirm-between", { earlier, later });
}
