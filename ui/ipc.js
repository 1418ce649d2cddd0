// The one bridge to Rust. The types are generated from the Rust ones into types.d.ts.

/** @import * as T from "./types.d.ts" */

/**
 * Each command's arguments and result.
 * @typedef {{
 *   start_up: [{}, T.StartUp],
 *   save_settings: [{settings: T.Settings}, T.Settings],
 *   back_up: [{}, null],
 *   restore: [{}, string],
 *   licences: [{}, string],
 *   find_words: [{boxes: T.Boxes}, T.Found],
 *   word_source: [{}, T.WordSource],
 *   load_words: [{}, T.WordSource],
 *   save_words: [{}, null],
 *   forget_words: [{}, T.WordSource],
 *   meaning: [{word: string}, string | null],
 *   open_board: [{}, T.BoardView],
 *   edit_board: [{edit: T.Edit}, T.BoardView],
 *   undo_board: [{}, T.BoardView],
 *   keep_board: [{}, T.BoardView],
 *   nudge_board: [{step: number}, T.BoardView],
 *   search_deeper: [{}, T.BoardView],
 *   stop_search: [{}, null],
 *   all_words: [{}, T.Listed[]],
 *   compare_word: [{word: string}, T.GuessView],
 *   check_word: [{word: string, practice: boolean}, string],
 *   open_practice: [{}, T.PracticeView],
 *   new_practice: [{hard: boolean}, T.PracticeView],
 *   guess_practice: [{row: number, word: string}, T.PracticeView],
 *   nudge_practice: [{step: number}, T.PracticeView],
 *   review_game: [{game: T.Reviewed}, number],
 *   read_grid: [{text: string, answer: string}, T.GridRow[]],
 *   wordle_stats: [{}, T.WordleStats],
 *   export_wordles: [{}, null],
 *   past_answers: [{}, T.PastAnswers],
 *   update_answers: [{}, null],
 *   stop_update: [{}, null],
 *   song_stats: [{}, T.SongStats],
 *   unban_song: [{key: string}, null],
 *   library: [{}, T.Library],
 *   create_list: [{name: string}, number],
 *   rename_list: [{list: number, name: string}, null],
 *   choose_list: [{list: number, chosen: boolean}, null],
 *   delete_list: [{list: number, deleted: boolean}, null],
 *   open_list: [{list: number}, T.OpenList],
 *   list_titles: [{list: number, containing: string, skip: number}, T.Titles],
 *   remove_song: [{song: number, removed: boolean}, null],
 *   export_list: [{list: number}, null],
 *   add_songs: [{list: number | null, origin: T.Origin}, T.Imported],
 *   stop_adding: [{}, null],
 *   start_game: [{missedMost: boolean}, T.GameScreen],
 *   open_game: [{}, T.GameScreen],
 *   leave_game: [{}, null],
 *   act: [{round: number, intent: T.Intent}, T.GameScreen],
 *   suggest_titles: [{text: string}, string[]],
 *   ban_song: [{round: number}, T.GameScreen],
 *   open_in_store: [{round: number}, T.GameScreen],
 * }} Commands
 */

/**
 * @typedef {{
 *   core: {invoke(command: string, args: object): Promise<any>},
 *   event: {listen(name: string, handler: (event: {payload: T.Update}) => void): Promise<unknown>},
 * }} Tauri
 */
const tauri = /** @type {{__TAURI__: Tauri}} */ (/** @type {unknown} */ (window)).__TAURI__;

/** @type {{kind: string, handler: (value: any) => void}[]} */
const listeners = [];

/** Settles once no update can be missed. */
export const listening = tauri.event.listen("update", ({ payload }) => {
  for (const { kind, handler } of listeners) {
    if (kind === payload.kind) handler("value" in payload ? payload.value : undefined);
  }
});

/**
 * Rejects with a `Failure`.
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {Commands[Name][0]} args
 * @returns {Promise<Commands[Name][1]>}
 */
export function call(command, args) {
  return tauri.core.invoke(command, args);
}

/**
 * @template {T.Update["kind"]} Kind
 * @param {Kind} kind
 * @param {(value: Extract<T.Update, {kind: Kind}> extends {value: infer V} ? V : undefined) => void} handler
 */
export function onUpdate(kind, handler) {
  listeners.push({ kind, handler });
}

/**
 * What to tell the player about a failure. Empty if they cancelled, or merely pressed twice.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (typeof error !== "object" || error === null || !("kind" in error)) return `Something went wrong: ${error}`;
  const failure = /** @type {T.Failure} */ (error);
  return failure.kind === "refused" ? failure.message : "";
}
