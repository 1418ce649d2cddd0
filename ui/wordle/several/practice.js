// Practice on several boards.

import { call } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { button, checkbox, fill, h } from "../../shared/dom.js";
import { listed } from "../../shared/format.js";
import { oneAtATime } from "../../shared/queue.js";
import { say } from "../../shared/tray.js";
import { verdict } from "../../shared/verdict.js";
import { capitals, changeSettings, currentGame } from "../settings.js";
import { colourNames } from "../tiles.js";
import { severalBoards } from "./boards.js";

/** @import { View } from "../../shared/dom.js" */
/** @import { SeveralPracticeView } from "../../types.d.ts" */

const inCapitals = (/** @type {string[]} */ words) => listed(words.map(capitals));

/**
 * @param {HTMLElement} root
 * @returns {View}
 */
export function view(root) {
  /** @type {SeveralPracticeView | undefined} */
  let shown;
  const status = verdict("practice-status");
  const inTurn = oneAtATime(draw, status.fail);
  const refresh = () => inTurn(() => call("open_practice_boards", {}));
  const hint = button("Hint", suggest, { id: "hint" });
  const again = button("New words", newWords, { id: "new-word" });
  const easy = checkbox("Easy words", chooseWords);
  const boards = severalBoards(write, h("div", { class: "prompt" }, status.element, hint));

  /** @param {string} word */
  async function write(word) {
    const isTaken = await inTurn(() => call("guess_practice_boards", { row: shown?.played ?? 0, word }));
    const colours = shown?.boards.flatMap((one, at) =>
      one.kind !== "hidden" && one.rows.length === shown?.played
        ? `Board ${at + 1}: ${colourNames(one.rows.at(-1)?.colours ?? [])}.`
        : [],
    );
    if (isTaken && shown?.missed === null) say(colours?.join(" ") ?? "");
    return isTaken;
  }

  function suggest() {
    return call("suggest_guess", {}).then(
      ({ word, reason }) => status.answer(`${capitals(word)} ${reason}.`),
      status.fail,
    );
  }

  async function newWords() {
    if (!(await inTurn(() => askingFirst((consent) => call("new_practice_boards", { consent }))))) return;
    boards.typing.clearDraft();
    status.answer(
      shown?.givenUp.length ? `You missed ${inCapitals(shown.givenUp)}. Here are new words.` : "Here are new words.",
    );
  }

  /** @param {boolean} value */
  async function chooseWords(value) {
    await changeSettings({ kind: "practiceEasy", value }).then(refresh);
    if (shown?.played) status.answer("That applies from the next game.");
  }

  /** @param {SeveralPracticeView} latest */
  function draw(latest) {
    shown = latest;
    const { played, rows, missed } = latest;
    boards.draw(latest.boards, missed === null);
    again.classList.toggle("primary", missed !== null);
    hint.hidden = missed !== null;
    easy.input.checked = latest.nextIsEasy;
    if (missed === null)
      status.describe(
        played === 0 ? `Find all the words in ${rows} guesses.` : `Guess ${played + 1} of ${rows}`,
        "info",
        true,
      );
    else if (missed.length === 0) status.describe(`You got them all in ${played}!`, "right");
    else status.describe(`You missed ${inCapitals(missed)}.`);
  }

  root.classList.add("several");
  fill(root, [
    h("h1", { class: "unseen" }, `Practise ${currentGame().name}`),
    h("div", { class: "line spread" }, easy.element, again),
    boards.grid,
    boards.typing.element,
  ]);
  return { enter: refresh, refresh, key: boards.typing.key };
}
