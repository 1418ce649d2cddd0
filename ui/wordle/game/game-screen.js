// What Solve, Practice, Review and a friend's game have in common: a game in Rust, drawn on a board.

import { call, onUpdate } from "../../ipc.js";
import { askingFirst } from "../../shared/consent.js";
import { goOn, h, isTyping, isUndoKey } from "../../shared/dom.js";
import { oneAtATime } from "../../shared/queue.js";
import { board } from "../board/board.js";
import { WORD_LENGTH } from "../board/draft.js";
import { changeSettings, hasSeveralBoards, loadSettings } from "../settings.js";
import { optionsSheet } from "./options.js";
import { pictureInput } from "./picture.js";
import { prompt } from "./prompt.js";
import { toolbar } from "./toolbar.js";

/** @import { AdviceView, Consent, GameEdit, GameSource, WordleView, ReviewView, Screen, WordleChange } from "../../types.d.ts" */

/**
 * What the parts of a screen can ask for. Those that give a boolean say whether they succeeded.
 * @typedef {object} GameActions
 * @property {Screen} screen
 * @property {(request: (consent: Consent) => Promise<WordleView | undefined>) => Promise<boolean>} ask
 * @property {(edit: GameEdit) => Promise<boolean>} edit
 * @property {(source: GameSource | Promise<GameSource>) => Promise<boolean>} fill
 * @property {(change: WordleChange) => Promise<boolean>} set
 * @property {(word: string) => unknown} play
 * @property {(consent?: Consent) => Promise<boolean>} clear
 * @property {() => unknown} undo
 * @property {() => unknown} confirm
 * @property {() => Promise<boolean>} review
 * @property {() => unknown} usePicturesLanguage
 * @property {() => unknown} pickPicture
 * @property {() => unknown} openOptions
 * @property {() => unknown} askForResult
 * @property {(row?: number) => unknown} pencil
 * @property {() => unknown} reset Closes the pencil, and drops any half-typed letters.
 * @property {(text: string) => unknown} answer Says something until the player's next move.
 */

/**
 * @typedef {object} ScreenParts
 * @property {HTMLElement} [beside] Goes beside one board.
 * @property {(game: WordleView) => void} [onGame]
 * @property {(advice: AdviceView) => void} [onAdvice]
 * @property {(review: ReviewView) => unknown} [onReview] Without it, a review is shown on Review.
 * @property {(game: WordleView) => unknown} [onFilled] Called when a picture or a result has been taken.
 */

/** A player who has stopped tapping one board's tiles for this long has set the row's colours. */
const COLOURING_PAUSE_MS = 2000;

/**
 * @param {HTMLElement} root
 * @param {Screen} screen
 * @param {(actions: GameActions) => ScreenParts} makeParts
 */
export function gameScreen(root, screen, makeParts) {
  const isEditable = screen !== "practice";
  /** @type {WordleView} */
  let shown;
  /** @type {AdviceView | undefined} Advice can arrive before the game that it is about. */
  let latestAdvice;
  let colouringTimer = 0;
  const enqueue = oneAtATime(draw, (error) => (options.isOpen() ? options : nextStep).status.fail(error));
  const open = () => enqueue(() => call("open_board", { screen }));

  /** @type {GameActions} */
  const actions = {
    screen,
    ask: (request) => enqueue(() => askingFirst(request)),
    edit: (change) => edit(() => change),
    fill,
    set: (change) => changeSettings(change).then(open),
    play: (word) => gameBoard.play(word),
    clear,
    undo: () => edit(() => ({ kind: "undo" })).then(gameBoard.reset),
    confirm: () => confirmAt("colouring", "doubting"),
    review,
    usePicturesLanguage: () =>
      askingFirst((consent) => call("use_pictures_language", { screen, consent })).then(
        loadSettings,
        nextStep.status.fail,
      ),
    pickPicture: () => picture?.pick(),
    openOptions: () => options.open(),
    askForResult: () => options.openForAResult(),
    pencil: (row) => (row === undefined ? gameBoard.togglePencil() : gameBoard.openPencil(row)),
    reset: () => gameBoard.reset(),
    answer: (text) => nextStep.status.answer(text),
  };
  const parts = makeParts(actions);
  const [nextStep, tools, options] = [prompt(actions), toolbar(actions), optionsSheet(actions)];
  const picture = isEditable ? pictureInput(root, fill) : undefined;
  const gameBoard = board(
    { edit, confirm: actions.confirm },
    { isEditable, prompt: nextStep.element, beside: parts.beside },
  );

  /** @param {(game: WordleView) => GameEdit | undefined} make */
  function edit(make) {
    return enqueue(async () => {
      const edit = make(shown);
      if (!edit) return undefined;
      clearTimeout(colouringTimer);
      const latest = await askingFirst((consent) => call("edit_board", { screen, edit, consent }));
      if (edit.kind === "paint" && !hasSeveralBoards())
        colouringTimer = setTimeout(() => confirmAt("colouring"), COLOURING_PAUSE_MS);
      return latest;
    });
  }

  /** @param {WordleView["stage"]["kind"][]} stages It does nothing at any other. */
  function confirmAt(...stages) {
    return edit(({ stage }) => (stages.includes(stage.kind) ? { kind: "confirm" } : undefined));
  }

  /** @param {GameSource | Promise<GameSource>} source */
  async function fill(source) {
    clearTimeout(colouringTimer);
    const isTaken = await actions.ask(async (consent) => call("fill_board", { screen, source: await source, consent }));
    if (!isTaken) return false;
    options.close();
    gameBoard.reset();
    await parts.onFilled?.(shown);
    gameBoard.reveal();
    return true;
  }

  /** @param {Consent} [given] */
  async function clear(given) {
    const isCleared = await actions.ask((consent) =>
      call("edit_board", { screen, edit: { kind: "clear" }, consent: given ?? consent }),
    );
    if (isCleared) gameBoard.reset();
    return isCleared;
  }

  function review() {
    return actions.ask(async (consent) => {
      const reviewed = await call("review_board", { screen, consent });
      if (parts.onReview) parts.onReview(reviewed);
      else goOn(root, "review");
      return screen === "review" ? call("open_board", { screen }) : undefined;
    });
  }

  /** @param {WordleView} latest */
  function draw(latest) {
    shown = latest;
    gameBoard.update(latest);
    for (const part of [nextStep, tools, options]) part.draw(latest);
    parts.onGame?.(latest);
    drawAdvice();
  }

  function drawAdvice() {
    if (!latestAdvice || latestAdvice.turn !== shown?.turn) return;
    nextStep.drawAdvice(latestAdvice);
    parts.onAdvice?.(latestAdvice);
  }

  /** @param {Event} event */
  const isInOtherField = (event) => isTyping(event) && !(/** @type {Element} */ (event.target).matches(".draft"));

  onUpdate("advice", (update) => {
    if (update.turn >= (latestAdvice?.turn ?? 0)) latestAdvice = update;
    drawAdvice();
  });
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneWordAtMost = text.trim().length <= WORD_LENGTH;
    if (!isEditable || isInOtherField(event) || isOneWordAtMost) return;
    event.preventDefault();
    fill({ kind: "text", text });
  });
  const element = h("div", { class: "play" }, tools.element, ...gameBoard.elements, picture?.element);
  root.classList.add("game-screen");
  root.classList.toggle("several", hasSeveralBoards());

  return {
    element,
    actions,
    open,
    received: () => fill({ kind: "received" }),
    leave() {
      clearTimeout(colouringTimer);
      return call("stop_search", {});
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      // Review and Compare take the board off screen while they show their results.
      if (!element.isConnected) return;
      if (!isEditable || !isUndoKey(event) || isInOtherField(event)) return gameBoard.key(event);
      event.preventDefault();
      return actions.undo();
    },
  };
}
