// The party's players and teams, each with a field for its name.

import { explain } from "../ipc.js";
import { animate, button, fill, fillIfTextChanged, h, iconButton, keptRows, textInput } from "../shared/dom.js";
import { whole } from "../shared/format.js";
import { icon } from "../shared/icons.js";
import { bringIntoView } from "../shared/taps.js";
import { t } from "../shared/text.js";
import { verdict } from "../shared/verdict.js";
import { coloured } from "./colours.js";
import { colourOf, localsOf } from "./members.js";

/** @import { Member, PartyChange, PartyScreen, PartyView } from "../types.d.ts" */
/** @import { SendOrder } from "./screen.js" */
/** @typedef {(change: PartyChange) => Promise<void>} Change */

/** @param {SendOrder} sendOrder */
export function roster(sendOrder) {
  /** @type {Change} */
  const change = (value) => sendOrder({ kind: "change", value });
  const rowsOf = keptRows((id) => memberRow(id, change));
  /** @type {ReturnType<typeof rowsOf>} */
  let rows = [];
  let nextName = "";
  const list = h("ul", { class: "roster" });
  const status = verdict();
  const add = button("", () => change({ kind: "add", value: nextName }).catch(status.fail), {
    class: "add-player",
    "data-key": "add player",
  });

  /** @param {PartyScreen} screen */
  function draw({ party, hasPhones }) {
    const { members } = party;
    const teams = members.filter(({ role }) => role === "team");
    const listed = [...teams, ...members.filter(({ role }) => role !== "team")];
    rows = rowsOf(listed.map(({ id }) => id));
    for (const [at, row] of rows.entries()) row.draw(party, listed[at], teams);
    // Append new rows where possible, because refilling the list would take the focus from a name being typed.
    const elements = rows.map((row) => row.element);
    const hasOnlyGrown = [...list.children].every((child, at) => child === elements[at]);
    if (hasOnlyGrown) list.append(...elements.slice(list.childElementCount));
    else fill(list, elements);

    list.classList.toggle("wide", teams.length > 0 || party.isUnderWay);

    const locals = localsOf(party).length;
    nextName = hasPhones ? t("party-host-name") : freeName(members, locals + 1);
    const label = hasPhones ? t("party-play-too") : t("party-add-player");
    fillIfTextChanged(add, [icon("plus"), label]);
    add.hidden = hasPhones && locals > 0;
  }

  /** Sends any name that is still being typed, and says whether they are all good. */
  async function commit() {
    const outcomes = await Promise.all(rows.map((row) => row.commit()));
    const faulty = rows[outcomes.indexOf(false)];
    if (!faulty) return true;
    bringIntoView(faulty.element);
    animate(faulty.element, "shake");
    return false;
  }

  return { element: h("div", { class: "stack" }, list, add, status.element), draw, commit };
}

/**
 * "Player 3", or with the first higher number that nobody has.
 * @param {Member[]} members
 * @param {number} number
 * @returns {string}
 */
function freeName(members, number) {
  const name = t("party-player-name", { number });
  return members.some((member) => member.name === name) ? freeName(members, number + 1) : name;
}

/**
 * @param {number} id
 * @param {Change} change
 */
function memberRow(id, change) {
  /** Whether the field holds a name that Rust has not accepted yet. */
  let isEdited = false;
  /** @type {Promise<boolean> | undefined} Whether that name was accepted, once it has been sent. */
  let outcome;
  const name = textInput({ "aria-label": t("party-name"), "data-key": `name ${id}` });
  const fault = h("p", { class: "fault", role: "alert" });
  const note = h("small", {});
  const team = h("select", { "data-key": `team of ${id}` });
  const remove = iconButton("wrong", t("remove"), () => change({ kind: "remove", value: id }));
  remove.dataset.key = `remove-${id}`;
  const element = h("li", {}, h("div", { class: "line tight" }, name, note, team, remove), fault);

  function commit() {
    if (isEdited) outcome ??= rename();
    return outcome ?? true;
  }

  async function rename() {
    const typed = name.value;
    try {
      await change({ kind: "rename", value: [id, typed] });
      isEdited = name.value !== typed;
      fault.textContent = "";
    } catch (error) {
      fault.textContent = explain(error);
      // The name may be free by the next try.
      outcome = undefined;
    }
    if (fault.textContent === "") name.removeAttribute("aria-invalid");
    else name.setAttribute("aria-invalid", "true");
    return fault.textContent === "";
  }

  name.addEventListener("input", () => {
    [isEdited, outcome] = [true, undefined];
  });
  name.addEventListener("change", commit);
  // Whoever taps "Player 1" means to replace it.
  name.addEventListener("focus", () => name.select());
  team.addEventListener("change", () => change({ kind: "moveToTeam", value: [id, Number(team.value)] }));

  /**
   * @param {PartyView} party
   * @param {Member} member
   * @param {Member[]} teams
   */
  function draw(party, member, teams) {
    coloured(element, colourOf(party, member)).dataset.role = member.role;
    if (!isEdited && name.value !== member.name) name.value = member.name;
    note.textContent = member.isAway ? t("party-away") : party.isUnderWay ? whole(member.points) : "";
    fillIfTextChanged(
      team,
      teams.map((one) => h("option", { value: one.id }, one.name)),
    );
    team.value = String(member.team);
    team.hidden = member.team === null;
    team.setAttribute("aria-label", t("party-team-of", { name: member.name }));
    remove.hidden = member.role === "team";
    remove.setAttribute("aria-label", t("party-remove-player", { name: member.name }));
  }

  return { element, draw, commit };
}
