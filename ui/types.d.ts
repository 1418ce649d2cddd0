// Generated from the Rust types. `cargo xtask test contract` rewrites it.

export type AdviceView = {
/**
 * The board's turn that this is about.
 */
turn: number, guesses: Array<GuessView>, standing: Standing, searching: boolean, };

export type Answer = { title: string, artist: string, outcome: Outcome, points: number, seconds: number, player: number | null, inStore: boolean, };

export type Answers = "today" | "classic" | "all" | "own";

export type BlankWord = {
/**
 * A sign that is shown, or `None` for a blank.
 */
cells: Array<string | null>,
/**
 * Part of a store tail, which need not be guessed.
 */
tail: boolean, };

export type BoardStage = { "kind": "open", help: Help, advised: boolean, } | { "kind": "won" } | { "kind": "impossible", row: number, fixes: Array<Fix>, };

export type BoardView = {
/**
 * Advice that bears this number is about this board.
 */
turn: number, rows: Array<RowView>,
/**
 * Pasted colours that have no word yet.
 */
waiting: Array<[Colour, Colour, Colour, Colour, Colour]>, date: string, isOld: boolean, canUndo: boolean, state: BoardStage, };

export type BoxFault = { field: Field,
/**
 * Counted from zero.
 */
position: number, problem: string, };

export type Boxes = {
/**
 * The top row: letters whose place is known.
 */
placed: [string, string, string, string, string],
/**
 * The bottom row: letters that are somewhere in the word.
 */
somewhere: [string, string, string, string, string], ruledOut: string,
/**
 * Whether a letter that is in the bottom row twice must be in the word twice.
 */
countRepeats: boolean, };

export type Colour = "grey" | "yellow" | "green";

export type DailyResult = { streak: number,
/**
 * Text to copy, which does not give the song away.
 */
share: string, };

export type Edit = { "kind": "write", row: number, word: string, } | { "kind": "paint", row: number, place: number, colour: Colour | null, } | { "kind": "remove", row: number, } | { "kind": "unwrite" } | { "kind": "paste", text: string, } | { "kind": "clear" };

export type Entry = { id: number, title: string, artist: string, };

export type Failure = { "kind": "refused", message: string, } | { "kind": "boxes", faults: Array<BoxFault>, } | { "kind": "outOfTurn" } | { "kind": "cancelled" };

export type Field = "placed" | "somewhere" | "ruledOut";

export type Fix = { row: number, place: number, colour: Colour, count: number,
/**
 * Empty while words are covered.
 */
words: Array<Word>, };

export type Found = { words: Array<Listed>,
/**
 * Matches outside the 2,309 that are likely today.
 */
outsiders: Array<Listed>,
/**
 * Letters given more than once in the bottom row, and how often.
 */
repeats: Array<[string, number]>, };

export type GameScreen = {
/**
 * Counts up, so that the page can drop a screen that arrives late.
 */
turn: number, game: GameView,
/**
 * Bar heights from 0 to 100, and the seconds that they span.
 */
waveform: Array<number>, seconds: number,
/**
 * A `data:` address. Blurred while the round is on.
 */
cover: string | null, banned: boolean,
/**
 * Why the game stopped by itself.
 */
problem: string | null, notFound: Array<string>, daily: DailyResult | null, };

export type GameView = { mode: Mode, round: number, rounds: number | null, points: number, players: Array<Player>, stage: Stage, };

export type GridRow = { colours: [Colour, Colour, Colour, Colour, Colour], count: number,
/**
 * The most familiar of them.
 */
words: Array<Word>, };

export type Group = { colours: [Colour, Colour, Colour, Colour, Colour], size: number, chance: number, likeliest: Word, };

export type GuessView = { word: Word, expected: number, worst: number | null, lossChance: number, canWin: boolean, reason: string,
/**
 * How many groups it splits the words into, and the likeliest of them.
 */
groupCount: number, groups: Array<Group>, };

export type Help = { nudges: Array<string>,
/**
 * The step that would be uncovered next, from zero.
 */
next: number | null,
/**
 * How many words fit, and the likeliest of them. `None` while they are covered.
 */
words: [number, Array<Listed>] | null, };

export type Hint = "artist" | "letters" | "cover";

export type HunchMove = { guess: Word, colours: [Colour, Colour, Colour, Colour, Colour], left: number, };

export type Imported = { list: number, added: number, total: number,
/**
 * What was left out, and why.
 */
notes: Array<string>, };

export type Intent = { "kind": "guess", "value": string } | { "kind": "choose", "value": number } | { "kind": "buzz", "value": number } | { "kind": "hint", "value": Hint } | { "kind": "more", "value": number } | { "kind": "pass" } | { "kind": "exit" } | { "kind": "replay" } | { "kind": "hold" } | { "kind": "resume" } | { "kind": "next" };

export type Known = { key: string, title: string, artist: string, misses: number, };

export type Library = { lists: Array<SongList>, charts: Array<[number, string]>,
/**
 * Today's result for the chosen lists, if it has been played.
 */
daily: DailyResult | null,
/**
 * The round that an unfinished game is in.
 */
pausedRound: number | null, };

export type Listed = { word: Word, chance: number | null,
/**
 * When it was last the answer: a date, or "by" a date.
 */
used: string | null, };

export type Mode = "classic" | "snippets" | "choices" | "party" | "daily";

export type OpenList = { list: SongList, missing: Array<Entry>, };

export type Origin = { "kind": "search", term: string, byArtist: boolean, } | { "kind": "chart", genre: number, } | { "kind": "files" } | { "kind": "folder" } | { "kind": "dropped" } | { "kind": "pasted", text: string, } | { "kind": "rescan" };

export type Outcome = "right" | "passed" | "missed" | "left";

export type PastAnswers = {
/**
 * The history is complete up to this date.
 */
through: string, missing: number, };

export type Player = { name: string, points: number, };

export type PracticeView = { rows: Array<RowView>, hard: boolean,
/**
 * Once the game is over.
 */
answer: Word | null, help: Help,
/**
 * The word of the game that was left for this one.
 */
givenUp: Word | null, };

export type Review = { answer: Word, won: boolean,
/**
 * Guesses expected at the start.
 */
expected: number,
/**
 * Guesses still expected after the last move: none, if it won.
 */
unfinished: number, moves: Array<ReviewedMove>,
/**
 * The mean of the moves' skill.
 */
skill: number,
/**
 * The sum of the moves' luck.
 */
luck: number,
/**
 * The game that the advice plays. Empty until the moves are rated.
 */
hunch: Array<HunchMove>, };

export type ReviewView = { turn: number, review: Review, summary: string, done: boolean, };

export type Reviewed = { "kind": "practice" } | { "kind": "daily",
/**
 * Separated by spaces, commas or line ends.
 */
guesses: string,
/**
 * If empty, the last guess.
 */
answer: string,
/**
 * If empty, today.
 */
date: string, hard: boolean,
/**
 * Weigh the original 2,309 answers equally, rather than as they stood that day.
 */
classic: boolean,
/**
 * Make it that day's game in the stats. Otherwise it is only a what-if.
 */
counts: boolean, };

export type ReviewedMove = { guess: Word, colours: [Colour, Colour, Colour, Colour, Colour], before: number, left: number, best: Word, cost: number, luck: number,
/**
 * 100 for a best move, and 0 for one that costs a whole guess.
 */
skill: number,
/**
 * The figures are from one step ahead, and are still being worked out.
 */
estimated: boolean,
/**
 * A win in six was certain before this move, and is not after it.
 */
gaveUpSureWin: boolean, ignored: string | null, };

export type RowView = { word: Word, colours: [Colour, Colour, Colour, Colour, Colour],
/**
 * The clue above that this row breaks, in hard mode.
 */
illegal: string | null, };

export type Rules = { mode: Mode,
/**
 * `None` for an endless game.
 */
rounds: number | null, strict: boolean,
/**
 * Players or teams, in a party.
 */
players: Array<string>, };

export type Settings = {
/**
 * Whether Find words also lists its words in a dialog.
 */
resultDialog: boolean,
/**
 * Orange and blue tiles.
 */
highContrast: boolean, answers: Answers, hard: boolean,
/**
 * Whether Solve keeps its words and advice covered.
 */
covered: boolean,
/**
 * From 0 to 100.
 */
volume: number, rules: Rules, storefront: Storefront, };

export type SongList = { id: number, name: string, songs: number, chosen: boolean, isStarter: boolean, canRescan: boolean, };

export type SongStats = { rounds: number, won: number, dailyStreak: number,
/**
 * By date: the percentage of songs named, and the seconds that naming one took.
 */
accuracy: Array<[string, number]>, speed: Array<[string, number]>, missed: Array<Known>, banned: Array<Known>, };

export type Sound = { status: SoundStatus,
/**
 * Seconds into the clip when the status began.
 */
at: number,
/**
 * Where playing will stop.
 */
until: number, };

export type SoundStatus = "stopped" | "playing" | "paused" | "noDevice";

export type Stage = { "kind": "waiting" } | { "kind": "guessing",
/**
 * Empty among choices, where the lengths would give the answer away.
 */
blanks: Array<BlankWord>,
/**
 * What was said to the latest wrong guess.
 */
message: string | null, close: boolean, misses: number, held: boolean, hints: Array<[Hint, number]>, artist: string | null, showsCover: boolean, choices: Array<string>,
/**
 * The length of each snippet in seconds, in games that have them.
 */
snippets: Array<number>, buzzed: number | null, lockedOut: Array<boolean>, fromStore: boolean, } | { "kind": "reveal", message: string, answer: Answer, leftMs: number, held: boolean, isLast: boolean, } | { "kind": "over", answers: Array<Answer>, };

export type Standing = "estimate" | "bestFound" | "proven" | "noSureWin";

export type StartUp = { settings: Settings, notice: string | null, version: string, dataDir: string, isPhone: boolean, };

export type Storefront = {
/**
 * Two letters.
 */
country: string, explicit: boolean,
/**
 * Karaoke and tribute versions.
 */
imitations: boolean, };

export type Tally = {
/**
 * Games won in one to six guesses, then games lost.
 */
spread: [number, number, number, number, number, number, number], streak: number, bestStreak: number,
/**
 * Dates and skills.
 */
skill: Array<[string, number]>, };

export type Titles = { entries: Array<Entry>, more: boolean, };

export type Update = { "kind": "advice", "value": AdviceView } | { "kind": "review", "value": ReviewView } | { "kind": "game", "value": GameScreen } | { "kind": "sound", "value": Sound } | { "kind": "scan", "value": [number, number] } | { "kind": "history", "value": [number, number] } | { "kind": "wait", "value": number } | { "kind": "notice", "value": string } | { "kind": "dropped" };

export type Word = string;

export type WordSource = {
/**
 * The name of the user's file, if one is in use.
 */
file: string | null, count: number,
/**
 * The file's entries that are not words, a line each.
 */
rejected: string, };

export type WordleStats = { daily: Tally, practice: Tally, };
