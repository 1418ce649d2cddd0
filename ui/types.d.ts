// Generated from src-tauri/crates/api. `cargo xtask test types` rewrites it.

/** Each command's arguments and result. */
export type Commands = {
  open_board: [{screen: Screen}, WordleView],
  edit_board: [{screen: Screen, edit: GameEdit, consent: Consent}, WordleView],
  fill_board: [{screen: Screen, source: GameSource, consent: Consent}, WordleView],
  use_pictures_language: [{screen: Screen, consent: Consent}, null],
  count_board: [{screen: Screen, consent: Consent}, WordleView],
  new_practice: [{consent: Consent}, WordleView],
  search_deeper: [{screen: Screen}, WordleView],
  stop_search: [{}, null],
  all_words: [{screen: Screen}, Array<Listed>],
  compare_word: [{screen: Screen, word: string}, GuessView],
  check_word: [{screen: Screen, word: string}, WordCheck],
  find_words: [{boxes: Boxes}, Finding],
  word_source: [{}, WordSource],
  load_words: [{}, WordSource],
  save_words: [{}, null],
  remove_words: [{consent: Consent}, null],
  meaning: [{word: Word}, Message | null],
  start_game: [{choice: GameChoice, consent: Consent}, Started],
  open_game: [{}, GameScreen],
  leave_game: [{}, null],
  act: [{round: number, intent: Intent}, GameScreen],
  suggest_titles: [{text: string}, Array<string>],
  keep_answer_up: [{round: number}, GameScreen],
  toggle_ban: [{round: number}, GameScreen],
  open_in_shop: [{round: number}, GameScreen],
  catalogue: [{}, Catalogue],
  languages: [{}, Languages],
  choose_language: [{language: InterfaceLanguage}, null],
  notices: [{}, NoticeList],
  dismiss_notice: [{id: number}, null],
  back_up: [{}, null],
  restore: [{consent: Consent}, string],
  about: [{}, About],
  licences: [{}, string],
  set_hidden: [{hidden: boolean}, null],
  last_screen: [{}, string | null],
  remember_screen: [{screen: string}, null],
  library: [{}, SongsHome],
  create_list: [{name: string}, number],
  rename_list: [{list: number, name: string}, null],
  choose_list: [{list: number, chosen: boolean}, null],
  choose_pack: [{pack: string, chosen: boolean}, null],
  filter_choices: [{}, FilterChoices],
  delete_list: [{list: number}, null],
  bring_back_list: [{list: number}, string],
  open_list: [{list: number}, OpenList],
  list_titles: [{list: number | null, containing: string, within: Array<SongGroup> | null, skip: number}, Titles],
  list_groups: [{list: number | null, containing: string, within: Array<SongGroup> | null, by: Facet, skip: number}, Groups],
  copies_of_song: [{list: number | null, song: number}, Array<SongCopy>],
  correct_song: [{copies: Array<number>, names: TypedNames}, Entry],
  remove_song: [{list: number | null, song: number}, Array<number>],
  put_back_song: [{copies: Array<number>}, null],
  removed_songs: [{list: number}, Array<RemovedSong>],
  drop_part: [{list: number, part: string, dropped: boolean}, null],
  list_readiness: [{list: number}, ListReadiness],
  look_up_list: [{list: number}, null],
  stop_lookup: [{list: number}, null],
  export_list: [{list: number}, null],
  open_adding: [{}, AddingView],
  add_songs: [{list: number | null, origin: Origin}, number],
  retry_import: [{id: number}, number],
  cancel_import: [{id: number}, null],
  dismiss_import: [{id: number}, null],
  choose_playlists: [{id: number, chosen: Array<string>}, number],
  choose_columns: [{id: number, source: number, sheet: string, layout: TableLayout}, number],
  sign_in: [{credentials: Credentials, consent: Consent}, string],
  sign_out: [{account: string, consent: Consent}, null],
  open_party: [{}, PartyScreen],
  leave_party: [{}, null],
  order_party: [{order: Order, consent: Consent}, PartyScreen],
  review_board: [{screen: Screen, consent: Consent}, ReviewView],
  open_review: [{}, ReviewView],
  close_review: [{}, ReviewView],
  close_friend: [{}, ReviewView],
  reopen_game: [{game: number, consent: Consent}, ReviewView],
  correct_game: [{consent: Consent}, ReviewView],
  keep_new_scores: [{}, ReviewView],
  wordle_settings: [{}, ChosenGame],
  change_wordle_settings: [{change: WordleChange}, ChosenGame],
  song_settings: [{}, SongSettings],
  change_song_settings: [{change: SongChange}, SongSettings],
  song_copies: [{}, CopiesView],
  delete_unlisted_copies: [{consent: Consent}, CopiesView],
  song_stats: [{}, SongStats],
  unban_song: [{song: Identity}, SongStats],
  wordle_stats: [{}, WordleStats],
  export_wordles: [{}, null],
  past_answers: [{}, PastAnswersView],
  update_answers: [{}, PastAnswersView],
  stop_update: [{}, null],
  delete_game: [{game: number, consent: Consent}, null],
};

export type About = { version: string, dataDir: string, };

export type Account = {
/**
 * Its lists know it by this. It follows from the user and the first address, and stays if the server moves.
 */
id: string, address: string, user: string,
/**
 * The server takes no token, and the player has agreed to that if the link is plain HTTP.
 */
sendsPassword: boolean,
/**
 * What the player has typed as the password goes to the server as an API key.
 */
sendsKey: boolean,
/**
 * Whether the keyring has its password.
 */
isRemembered: boolean, };

export type Adapter = { name: Message, address: string, };

export type AddingView = { charts: Array<Chart>,
/**
 * A phone has no folder picker, and nothing can be dropped on it.
 */
hasFolders: boolean, imports: ImportList, accounts: Array<Account>, settings: SongSettings, };

export type AdviceView = {
/**
 * The board's turn that this is about.
 */
turn: number, guesses: Array<GuessView>, standing: Standing, searching: boolean,
/**
 * Whether the guesses are the best of familiar words, or of all.
 */
familiar: boolean,
/**
 * A rare word that is clearly better than the best familiar one.
 */
rare: RareWord | null, };

export type Answer = { title: string, artist: string, outcome: Outcome, points: number, seconds: number, question: Question, yearsOut: number | null, year: number | null, album: string | null, film: string | null, };

export type AnswerMode = "buzzAndSay" | "buzzAndType" | "allChoose" | "allType" | "allSay" | "allPlace" | "placeInTurn";

export type Answers = "today" | "classic" | "all";

export type Award = { player: number, title: Message, reason: Message, };

export type BlankWord = {
/**
 * A sign that is shown, or `None` for a blank.
 */
cells: Array<string | null>,
/**
 * Part of a store tail, which need not be guessed.
 */
tail: boolean, };

export type BoardState = "hidden" | "open" | "solved";

export type BoardView = { state: BoardState,
/**
 * The colours of each guess that was played on it. `None` while they are not known.
 */
rows: Array<[Colour, Colour, Colour, Colour, Colour] | null>,
/**
 * `None` while that would give something away.
 */
left: WordsLeft | null, };

export type BoxFault = { field: Field,
/**
 * Counted from zero.
 */
position: number, problem: Message, };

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

export type Catalogue = { tag: string, messages: { [key in string]: Pattern }, };

export type Chart = { id: number, name: Message, };

export type ChosenGame = { variant: Variant,
/**
 * It differs between any two variants.
 */
key: string, name: Message, languageName: Message, boards: number, rows: number, isNyts: boolean, hasMeanings: boolean,
/**
 * The rows of its keyboard.
 */
keyboard: Array<string>,
/**
 * The letters that each typed character stands for. Any other character is not taken.
 */
typing: { [key in string]: string },
/**
 * A language tag under which the page's capitals are this alphabet's.
 */
casing: string, formats: Array<FormatChoice>,
/**
 * The bundled languages, and then the player's word files.
 */
languages: Array<[GameLanguage, string]>,
/**
 * The interface's language, if it is one of those and has never been offered.
 */
offer: [GameLanguage, Message] | null,
/**
 * A picture or a result has been shared with Hunch, and no screen has taken it yet.
 */
hasReceived: boolean, settings: WordleSettings, };

export type ClipView = {
/**
 * Bar heights from 0 to 100, and the seconds that they span.
 */
waveform: Array<number>, seconds: number,
/**
 * A `data:` address. Blurred while the round is on.
 */
cover: string | null,
/**
 * Both come with the answer: the cover's main hue, and the picture of a children's tune.
 */
hue: number | null, picture: string | null, credit: Message | null, banned: boolean,
/**
 * With the answer, if the player can correct its names.
 */
song: number | null, };

export type Colour = "grey" | "yellow" | "green";

export type Conclusion = { verdict: Message,
/**
 * The text to share.
 */
summary: Message,
/**
 * What the game scores now, if the stats have other scores from before.
 */
afresh: SkillAndLuck | null, };

export type Consent = "notAsked" | "given";

export type CopiesView = { all: Space,
/**
 * The copies that are in none of today's lists.
 */
unlisted: Space, };

export type Credentials = { address: string, user: string, password: string,
/**
 * The account whose server is now at this address, if the player has said so.
 */
moved: string | null, };

export type DailyResult = { streak: number,
/**
 * Text to copy, which does not give the song away.
 */
share: Message, };

export type DoubtfulTile = { row: number, place: number,
/**
 * Otherwise its colour is in doubt.
 */
isLetter: boolean, };

export type Doubts = { tiles: Array<DoubtfulTile>, mayLackRows: boolean, };

export type Ending = {
/**
 * How many rounds were won, and of how many. As in the stats, one that was left does not count.
 */
named: number, counted: number,
/**
 * Why the game stopped by itself, and whether that was for want of a network or because of a setting.
 */
problem: Message | null, isOffline: boolean, isASetting: boolean, notFound: Array<Message>, daily: DailyResult | null, row: FinishedRow | null, };

export type Entry = { id: number, title: string, artist: string, album: string | null, year: number | null, };

export type Facet = "artist" | "album" | "genre" | "decade";

export type Failure = { "kind": "input", message: Message, } | { "kind": "file", message: Message, } | { "kind": "service", message: Message, } | { "kind": "storage", message: Message, } | { "kind": "gone", message: Message, } | { "kind": "unavailable", message: Message, } | { "kind": "setting", message: Message, } | { "kind": "needsConsent", question: Message, yes: Message, no: Message, } | { "kind": "needsPassword", address: string, user: string, message: Message, } | { "kind": "outOfTurn" } | { "kind": "cancelled" };

export type Fame = "everyone" | "most" | "fans";

export type Field = "placed" | "somewhere" | "ruledOut";

export type Filter = {
/**
 * Its first year.
 */
decade: number | null, genre: string | null,
/**
 * A name that the judge would take for the song's artist.
 */
artist: string, fame: Fame | null,
/**
 * Songs that the player has missed more often than named.
 */
onlyMissed: boolean, };

export type FilterChoices = { decades: Array<number>, genres: Array<string>, hasFame: boolean, questions: Array<Question>, };

export type Finding = { "kind": "found" } & Found | { "kind": "badBoxes", faults: Array<BoxFault>, };

export type FinishedRow = {
/**
 * The record before this game, or 0.
 */
record: number, isNewRecord: boolean, share: Message, };

export type Fix = { board: number, row: number,
/**
 * The whole row as it would be.
 */
colours: [Colour, Colour, Colour, Colour, Colour],
/**
 * The tile that changes, if only one does.
 */
place: number | null,
/**
 * How many words would then fit, and the likeliest of them. None is named while words are covered.
 */
count: number, words: Array<Word>, };

export type Format = "wordle" | "dordle" | "quordle" | "quordleChill" | "quordleExtreme" | "quordleSequence" | "octordle";

export type FormatChoice = { format: Format, name: string, boards: number, rows: number, };

export type Found = { words: Array<Listed>,
/**
 * Matches outside the 2,309 that are likely today.
 */
outsiders: Array<Listed>,
/**
 * Letters given more than once in the bottom row, and how often.
 */
repeats: Array<[string, number]>,
/**
 * How many words have a bottom letter in its own box's place. They are left out if the player has chosen that.
 */
inTheirPlace: number, };

export type FromPhone = { "kind": "reclaim", seat: number, } | { "kind": "join", name: string, team: number | null, } | { "kind": "move", moment: number, action: PlayerMove, at: number, } | { "kind": "pong", sent: number, at: number, };

export type GameChoice = "chosen" | { "pack": string } | { "list": number } | "starterTunes" | "missedMost" | "children" | "daily" | "carryOn" | "again";

export type GameEdit = { "kind": "confirm" } | { "kind": "trust" } | { "kind": "keep" } | { "kind": "day", date: string, } | { "kind": "rules", rules: Rules, } | { "kind": "counts", counts: boolean, } | { "kind": "nudge", step: number, } | { "kind": "reveal" } | { "kind": "undo" } | { "kind": "clear" } | RowEdit;

export type GameKind = "classic" | "snippets" | "choices" | "timeline";

export type GameLanguage = "english" | { "file": string } | Language;

export type GameScreen = { turn: number, game: GameView,
/**
 * `None` between songs, and when the game is over.
 */
clip: ClipView | null,
/**
 * For each round that has ended, the name of the shop that its link leads to, if it has one.
 */
shops: Array<Message | null>,
/**
 * In a children's game, the picture of each choice, and the album of stickers.
 */
pictures: Array<string>, stickers: Array<Sticker>,
/**
 * How many songs have been passed over so far, because no provider has them.
 */
notFound: number, ending: Ending | null, };

export type GameSource = { "kind": "picture", base64: string, } | { "kind": "text", text: string, } | { "kind": "received" };

export type GameView = { mode: Mode, round: number, rounds: number | null, points: number, stage: Stage, timeline: SoloTimeline | null, };

export type GeneralUpdate = { "kind": "notices", "value": NoticeList } | { "kind": "newDay" };

export type Group = { colours: [Colour, Colour, Colour, Colour, Colour], size: number, chance: number, likeliest: Word, };

export type Groups = {
/**
 * Each with how many songs it has.
 */
groups: Array<[SongGroup, number]>, more: boolean, };

export type Guess = {
/**
 * What the host's moves call it.
 */
at: number, player: number,
/**
 * `None` once the host has hidden it.
 */
text: string | null, year: number | null, isRight: boolean, isOpenToAppeal: boolean, };

export type GuessView = { word: Word, expected: number, worst: number | null, lossChance: number, canWin: boolean, reason: Message,
/**
 * How many groups it splits the words into, and the likeliest of them. Several boards have none.
 */
groupCount: number, groups: Array<Group>, };

export type GuessedRow = { row: number,
/**
 * How many words could have made it, and the most familiar of them.
 */
count: number, words: Array<Word>, };

export type GuestStage = { "kind": "lobby" } | { "kind": "waiting" } | { "kind": "wager", question: Question, fame: Fame | null, limit: number,
/**
 * What the side has chosen so far. It counts if nobody confirms a wager.
 */
chosen: number | null, } | { "kind": "wagered", points: number, } | { "kind": "paused" } | { "kind": "choose", question: Question, choices: Array<string>, } | { "kind": "type", question: Question, } | { "kind": "buzz", question: Question, } | { "kind": "speak" } | { "kind": "place", row: OwnRow, } | { "kind": "placed", table: TableView, afterMs: number, } | { "kind": "write", question: Question, } | { "kind": "passed" } | { "kind": "answered", choice: number | null, } | { "kind": "beaten", by: string, } | { "kind": "lockedOut" } | { "kind": "watching" } | { "kind": "result", question: Question, solution: string, title: string, artist: string, isRight: boolean | null, yearsOut: number | null, gain: number,
/**
 * The phone keeps it back for this long, as the big screen does.
 */
afterMs: number, } | { "kind": "podium", winners: Array<string>, hasWon: boolean, award: Award | null, afterMs: number, };

export type GuestView = { name: string, team: string | null,
/**
 * These three are the team's, if the guest is in one.
 */
colour: number, points: number, place: number, round: number, rounds: number, isFinal: boolean, isTieBreak: boolean,
/**
 * In Timeline, how many cards win.
 */
goal: number | null, moment: number, stage: GuestStage, };

export type Hello = { "kind": "guest", code: string, } | { "kind": "television", };

export type Help = { "kind": "notChosen" } | { "kind": "covered", board: number, nudges: Array<Message>, next: Nudge | null, } | { "kind": "uncovered", likely: number, unlikely: number, words: Array<Listed>, };

export type HelpChoice = "nudges" | "bestGuess";

export type Hint = "artist" | "letters" | "cover";

export type HostMove = { "kind": "mark", "value": boolean } | { "kind": "undo" } | { "kind": "showAnswer" } | { "kind": "accept", "value": [number, boolean] } | { "kind": "hide", "value": [number, boolean] } | { "kind": "hint", "value": Hint } | { "kind": "hold" } | { "kind": "resume" } | { "kind": "next" };

export type HunchMove = { guess: Word, boards: Array<[Colour, Colour, Colour, Colour, Colour] | null>, left: number, };

export type Identity = string;

export type Import = { id: number,
/**
 * `None` until the songs have come, if the player was adding to no list in particular.
 */
list: number | null, subject: Subject, state: ImportState, };

export type ImportList = { turn: number, imports: Array<Import>, };

export type ImportOutcome = { lists: number, added: number, total: number, moved: number, renamed: number, lost: number, foundAgain: number,
/**
 * Songs that have left their server.
 */
dropped: number,
/**
 * What was left out, brought back, or had from elsewhere.
 */
notes: Array<Message>,
/**
 * How many new songs have a title such as "Track 09", and the first of them.
 */
untitledCount: number, untitled: Array<Entry>, tables: Array<ImportedTable>,
/**
 * It has brought songs that are only named.
 */
canLookUp: boolean, };

export type ImportState = { "kind": "queued" } | { "kind": "running", progress: Progress | null, } | { "kind": "asking", offers: Array<Offer>, } | { "kind": "askingColumns", table: ImportedTable,
/**
 * What was wrong with the columns that the player chose.
 */
failure: Failure | null, } | { "kind": "done" } & ImportOutcome | { "kind": "failed", failure: Failure, } | { "kind": "cancelled" };

export type ImportedTable = {
/**
 * Which of the import's files it is in.
 */
source: number,
/**
 * That file's. Pasted text has none.
 */
name: string | null, preview: TablePreview, };

export type Intent = { "kind": "guess", "value": string } | { "kind": "choose", "value": number } | { "kind": "place", "value": Placement } | { "kind": "correctYear", "value": string } | { "kind": "hint", "value": Hint } | { "kind": "more", "value": number } | { "kind": "pass" } | { "kind": "claim", "value": boolean } | { "kind": "exit" } | { "kind": "replay" } | { "kind": "hold" } | { "kind": "resume" } | { "kind": "next" };

export type InterfaceLanguage = "en" | "es" | "pt" | "fr" | "de" | "nl";

export type Invitation = { adapters: Array<Adapter>,
/**
 * The place of the one that the room is on.
 */
adapter: number,
/**
 * No other device can reach it.
 */
isLoopback: boolean,
/**
 * As it is typed, such as 192.168.1.20:7700.
 */
address: string, code: string,
/**
 * The QR code's rows, with # for a dark square.
 */
squares: Array<string>, };

export type Joining = {
/**
 * As it is typed, such as 192.168.1.20:7700.
 */
address: string, code: string,
/**
 * The QR code's rows, with # for a dark square.
 */
squares: Array<string>, };

export type Knock = { number: number,
/**
 * The name on the seat that is asked for. `None` for a television, which shows its number.
 */
name: string | null, };

export type Language = "es" | "pt" | "fr" | "de" | "nl";

export type Languages = { chosen: InterfaceLanguage, all: Array<OfferedLanguage>, };

export type LastUsed = { "kind": "on", "date": string } | { "kind": "by", "date": string };

export type ListPart = {
/**
 * What the page names it by, since the page never supplies a path.
 */
key: string, name: Message, isAFolder: boolean,
/**
 * Its drive is unplugged or its folder has moved, or its server no longer has it.
 */
isOutOfReach: boolean, };

export type ListReadiness = { counts: ReadyCounts,
/**
 * Some of its songs are only named, and are untried or were not found.
 */
canLookUp: boolean, isLooking: boolean,
/**
 * Why the last lookup has left songs untried.
 */
failure: Failure | null, };

export type Listed = { word: Word, chance: number | null, used: LastUsed | null, };

export type LongestRow = { filter: Filter, names: Array<Message>, cards: number, };

export type Member = { id: number, role: Role, name: string,
/**
 * Counts up from 0, among the players or among the teams.
 */
colour: number, team: number | null,
/**
 * It follows from the moves, and is worked out again whenever those change.
 */
points: number,
/**
 * A guest whose phone has gone. No round waits for them.
 */
isAway: boolean,
/**
 * They have been away for long, and are in no standings unless they come back.
 */
hasLeft: boolean, roundsAway: number,
/**
 * Their team was chosen for them or by them, and not dealt.
 */
hasPickedTeam: boolean, };

export type Message = string;

export type Mode = "classic" | "snippets" | "choices" | "daily" | "children" | "timeline";

export type MusicLabel = {
/**
 * Each list's name, and its pack's if it is one.
 */
lists: Array<[Message, string | null]>, questions: Array<Question>, songs: number,
/**
 * Why these songs make no game of Timeline. The lobby then offers others.
 */
lack: Message | null, };

export type NameOrder = "artistFirst" | "titleFirst";

export type Notice = { id: number, kind: NoticeKind, message: Message, };

export type NoticeKind = "notKept" | "repaired" | "setAside";

export type NoticeList = { turn: number, notices: Array<Notice>, };

export type Nudge = "howMany" | "repeats" | "letterToTry" | "letterInPlace" | "meaning" | "beginning";

export type Offer = { key: string, name: Message, size: number | null, };

export type OfferedLanguage = { language: InterfaceLanguage, tag: string, name: string, };

export type OpenList = { list: SongList, missing: Array<Entry>, parts: Array<ListPart>, isFromAServer: boolean, };

export type Order = { "kind": "change", "value": PartyChange } | { "kind": "invite", "value": string | null } | { "kind": "admit", "value": [number, boolean] } | { "kind": "revoke", "value": number } | { "kind": "music", "value": GameChoice } | { "kind": "ask", "value": Question } | { "kind": "timeline", "value": boolean } | { "kind": "useHits" } | { "kind": "correctYear", "value": [number, string] } | { "kind": "start" } | { "kind": "tryAgain" } | { "kind": "playTunes" } | { "kind": "play", "value": [number, number, PlayerMove] } | { "kind": "direct", "value": [number, HostMove] } | { "kind": "pause" } | { "kind": "replay" } | { "kind": "toggleBan" } | { "kind": "openLink" } | { "kind": "fullScreen", "value": boolean } | { "kind": "finish" } | { "kind": "startOver" } | { "kind": "rematch" } | { "kind": "end" };

export type Origin = { "kind": "search", term: string, } | { "kind": "chart", id: number, } | { "kind": "files" } | { "kind": "folder" } | { "kind": "dropped", drop: number, } | { "kind": "pasted", text: string, } | { "kind": "server", account: string, } | { "kind": "rescan" };

export type Outcome = "right" | "near" | "passed" | "missed" | "left";

export type OwnRow = { table: TableView, hasTokens: boolean, gaps: Array<number>, name: string, isConfirmed: boolean, isLocked: boolean,
/**
 * All its players have confirmed, and must agree before it locks.
 */
isSplit: boolean,
/**
 * Each other player of the team who has chosen, with their gaps.
 */
mates: Array<[string, Array<number>]>, };

export type Owner = "player" | "nobody" | "practice" | "friend";

export type PackCard = { name: string, title: Message, songs: number, chosen: boolean, playsOffline: boolean,
/**
 * Its songs are in a language that is neither English nor the player's.
 */
isInAnotherLanguage: boolean, };

export type PartyChange = { "kind": "way", "value": AnswerMode } | { "kind": "rounds", "value": number } | { "kind": "final", "value": boolean } | { "kind": "goal", "value": number } | { "kind": "tokens", "value": boolean } | { "kind": "teams", "value": number } | { "kind": "add", "value": string } | { "kind": "rename", "value": [number, string] } | { "kind": "remove", "value": number } | { "kind": "moveToTeam", "value": [number, number] };

export type PartyScreen = { turn: number, party: PartyView,
/**
 * Whether guests have been invited. After a restart they have, while the room is still shut.
 */
hasPhones: boolean,
/**
 * `None` while the room is shut.
 */
invitation: Invitation | null,
/**
 * Those who wait for the host to let them in, and the number of each television that has been.
 */
knocks: Array<Knock>, televisions: Array<number>, music: MusicLabel | null, clip: ClipView | null,
/**
 * The shop that the answer's link leads to.
 */
shop: Message | null,
/**
 * Why the next round cannot begin.
 */
shortage: Shortage | null, keepsAwake: boolean, isFullScreen: boolean, };

export type PartyStage = { "kind": "lobby" } | { "kind": "waiting" } | { "kind": "wagering",
/**
 * The only clues: what will be asked, and how well known the song is.
 */
question: Question, fame: Fame | null,
/**
 * The players who are still to wager, each with their limit.
 */
awaited: Array<[number, number]>, timer: Timer | null, } | { "kind": "countIn", timer: Timer, } | { "kind": "asking", question: Question, blanks: Array<BlankWord>, choices: Array<string>, hints: Array<[Hint, number]>, artist: string | null, held: boolean, isDeserted: boolean, timer: Timer | null,
/**
 * The players who may buzz or answer, and those who have answered.
 */
awaited: Array<number>, answered: Array<number>,
/**
 * Who has buzzed, and is to answer.
 */
answerer: number | null,
/**
 * Who missed last among buzzers, and what they typed.
 */
miss: [number, string | null] | null, canUndo: boolean, } | { "kind": "reveal", answer: Answer,
/**
 * The answer to the round's question.
 */
solution: string,
/**
 * Each choice, with the players who picked it.
 */
choices: Array<[string, Array<number>]>, right: number | null, guesses: Array<Guess>,
/**
 * The guesses are shown for this long before the answer.
 */
answerAtMs: number, headline: Message | null,
/**
 * Who was right, and after how many seconds, the fastest first.
 */
namedBy: Array<[number, number]>,
/**
 * Whose year was closest, and by how many years it was out.
 */
nearest: [number, number] | null,
/**
 * Who has buzzed, and is still to be marked.
 */
answerer: number | null, canUndo: boolean, timer: Timer, isLast: boolean, } | { "kind": "podium", winners: Array<number>, awards: Array<Award>,
/**
 * When third, second and first place are revealed, from now.
 */
placesInMs: [number, number, number], };

export type PartyView = {
/**
 * That of the round on screen, which for the final may not be the game's.
 */
way: AnswerMode, hasFinal: boolean, isFinal: boolean, isTieBreak: boolean,
/**
 * From 1.
 */
round: number, rounds: number, moment: number, isUnderWay: boolean, members: Array<Member>,
/**
 * The players or the teams, the most points first.
 */
standings: Array<Rank>, stage: PartyStage,
/**
 * Present if the game is Timeline.
 */
race: Race | null, };

export type PastAnswersView = { turn: number,
/**
 * The history is complete up to this date.
 */
through: string, missing: number, isStale: boolean,
/**
 * Whether updates run by themselves. `None` until the player has been asked.
 */
keepsCurrent: boolean | null, update: UpdateState, };

export type PastGame = { id: number, daily: boolean, date: string,
/**
 * Such as "CRANE in 3".
 */
result: Message,
/**
 * `None` until it has been reviewed.
 */
scores: SkillAndLuck | null, };

export type Pattern = string | Array<Pattern> | { fact: string, } | { fact: string, isOrdinal: boolean, variants: { [key in string]: Pattern }, otherwise: string, };

export type Placement = {
/**
 * One gap, or two for a token.
 */
gaps: Array<number>,
/**
 * Its title or its artist. It may be empty.
 */
name: string, };

export type PlayedSong = { identity: Identity, title: string, artist: string, misses: number, };

export type PlayerMove = { "kind": "buzz" } | { "kind": "answer", "value": Reply } | { "kind": "wager", "value": number } | { "kind": "chooseWager", "value": number } | { "kind": "place", "value": [Placement, boolean] };

export type Progress = { "kind": "files", read: number, found: number, } | { "kind": "server", songs: number, };

export type Question = "title" | "artist" | "year" | "film";

export type Race = { goal: number, hasTokens: boolean,
/**
 * The rows are in the order in which their sides joined.
 */
table: TableView,
/**
 * On one device, the side that the song on screen is for.
 */
turn: number | null,
/**
 * The sides whose answer is in.
 */
locked: Array<number>,
/**
 * At a reveal, each name that was said aloud: its place among the attempts, and whether it is accepted.
 */
spoken: Array<[number, number, boolean]>, };

export type Rank = { id: number,
/**
 * From 1. Sides that are level share a place.
 */
place: number,
/**
 * The points won or lost in the round whose answer is up.
 */
gain: number,
/**
 * How many rounds in a row it has got right.
 */
streak: number, };

export type RareWord = { word: Word,
/**
 * Guesses on average, and chance of losing. Either may be none.
 */
guessesSaved: number, riskSaved: number, };

export type ReadyCounts = { ready: number, untried: number, explicit: number, missing: number, };

export type Receipt = { count: number, fault: Message | null, };

export type RemovedSong = { entry: Entry, copies: Array<number>, };

export type Reply = { "kind": "choice", "value": number } | { "kind": "text", "value": string } | { "kind": "pass" };

export type Review = { answers: Array<Word>, won: boolean,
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
 * From 0 to 99. Luck is the mean over the moves that could have gone otherwise.
 */
skillScore: number, luckScore: number,
/**
 * The game that the advice plays. Empty until the moves are rated.
 */
hunch: Array<HunchMove>, };

export type ReviewView = { turn: number, own: ReviewedGame | null, friend: ReviewedGame | null,
/**
 * Who had the skill and who the luck, once both reviews are done.
 */
comparison: Message | null, };

export type ReviewedGame = {
/**
 * Such as "CRANE in 3".
 */
result: Message, date: string, hard: boolean, owner: Owner, isCounted: boolean,
/**
 * The figures so far, if there are any yet. Its scores are those that the stats have, if they have any.
 */
review: Review | null,
/**
 * The player's means over their other games of this kind.
 */
usual: SkillAndLuck | null,
/**
 * The rows of a friend's result that Hunch has put words to.
 */
guessed: Array<GuessedRow>, conclusion: Conclusion | null, };

export type ReviewedMove = { guess: Word, boards: Array<[Colour, Colour, Colour, Colour, Colour] | null>,
/**
 * The words that fitted before and after it, summed over the boards that were open.
 */
before: number, left: number, best: Word, cost: number, luck: number,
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
gaveUpSureWin: boolean, ignored: Message | null,
/**
 * From 0 to 99.
 */
skillScore: number,
/**
 * From 0 to 99: how often the colours would have been worse. `None` if no others were possible.
 */
luckScore: number | null,
/**
 * The move, and how it turned out, in plain words.
 */
comment: Message, };

export type Role = "local" | "guest" | "team";

export type RowEdit = { "kind": "write", row: number, word: string, } | { "kind": "paint", board: number, row: number, place: number, } | { "kind": "recolour", board: number, row: number, colours: [Colour, Colour, Colour, Colour, Colour], } | { "kind": "tick", board: number, row: number, } | { "kind": "remove", row: number, } | { "kind": "unwrite" } | { "kind": "answer", board: number, word: string, };

export type RowMark = { card: number, chosen: Array<number>,
/**
 * Where the card goes, or should have gone.
 */
gap: number, isRight: boolean, earnsToken: boolean,
/**
 * How many the side has now.
 */
tokens: number, };

export type RowView = { side: number,
/**
 * With a `mark`, these two are as they were before that turn.
 */
cards: Array<number>, tokens: number, mark: RowMark | null, };

export type Rules = { hard: boolean, answers: Answers, };

export type Screen = "solve" | "practice" | "review" | "friend";

export type Shops = "both" | "itunes" | "deezer";

export type Shortage = { message: Message,
/**
 * A service is out of reach, so the tunes that need none would do.
 */
isOffline: boolean,
/**
 * The player can mend it in Settings.
 */
isASetting: boolean,
/**
 * Nothing is wrong: a game that plays each song once has had them all.
 */
isPlayedOut: boolean, };

export type ShutReason = "wrongCode" | "tooManyTries" | "removed" | "replaced" | "ended";

export type SkillAndLuck = { skill: number, luck: number, };

export type SoloTimeline = { table: TableView, lives: number, mostLives: number, hasTokens: boolean,
/**
 * At an answer, a refused name that the player may say was right.
 */
claim: string | null, };

export type SongCard = { title: string, artist: string, year: number,
/**
 * A small picture, as a `data:` address.
 */
cover: string | null, };

export type SongChange = { "kind": "volume", "value": number } | { "kind": "chimes", "value": boolean } | { "kind": "isParty", "value": boolean } | { "kind": "mode", "value": GameKind } | { "kind": "rounds", "value": number | null } | { "kind": "strict", "value": boolean } | { "kind": "tokens", "value": boolean } | { "kind": "country", "value": string } | { "kind": "explicit", "value": boolean } | { "kind": "imitations", "value": boolean } | { "kind": "artistsOnly", "value": boolean } | { "kind": "shops", "value": Shops } | { "kind": "asks", "value": [Question, boolean] } | { "kind": "filter", "value": Filter };

export type SongCopy = { entry: Entry,
/**
 * Its file's name, or what else it is from.
 */
origin: Message, seconds: number | null, };

export type SongGroup = { facet: Facet, name: string,
/**
 * Whose it is, if it is an album.
 */
artist: string | null, };

export type SongList = { id: number, name: Message, songs: number, chosen: boolean, isStarter: boolean,
/**
 * Its name among the bundled packs, if it is one of those.
 */
pack: string | null, canRescan: boolean, };

export type SongSettings = {
/**
 * From 0 to 100.
 */
volume: number,
/**
 * Whether a party marks its moments with short sounds.
 */
chimes: boolean,
/**
 * Whether Play and the covers lead to a party, and not to a solo game.
 */
isParty: boolean, mode: GameKind,
/**
 * `None` for an endless game.
 */
rounds: number | null, strict: boolean,
/**
 * Whether naming a song earns a token, in a solo game of Timeline.
 */
hasTokens: boolean, storefront: Storefront,
/**
 * Whether a search matches only artists' names.
 */
artistsOnly: boolean, shops: Shops,
/**
 * What rounds ask. There is at least one.
 */
questions: Array<Question>, filter: Filter, };

export type SongStats = { rounds: number, won: number, dailyStreak: number,
/**
 * By date: the percentage of songs named, and the seconds that naming one took.
 */
accuracy: Array<[string, number]>, speed: Array<[string, number]>, longestRows: Array<LongestRow>, missed: Array<PlayedSong>, banned: Array<PlayedSong>, };

export type SongUpdate = { "kind": "game", "value": GameScreen } | { "kind": "party", "value": PartyScreen } | { "kind": "sound", "value": Sound } | { "kind": "imports", "value": ImportList } | { "kind": "lookup", "value": number } | { "kind": "wait", "value": Wait } | { "kind": "dropped", "value": number };

export type SongsHome = { packs: Array<PackCard>,
/**
 * The tunes, and the player's own.
 */
lists: Array<SongList>, deleted: Array<SongList>,
/**
 * The lists that a game would be of.
 */
played: Array<SongList>,
/**
 * How many songs those have, how many the options leave, and why if they leave none.
 */
total: number, count: number, lack: Message | null,
/**
 * Whether the tunes would be played instead if there were no connection.
 */
hasStandIn: boolean,
/**
 * Today's result. Until there is one, the lists that the Daily is of, and whether it has been begun.
 */
daily: DailyResult | null, dailyLists: Array<SongList>, isDailyBegun: boolean,
/**
 * The round that an unfinished game is in.
 */
pausedRound: number | null, isPartyOn: boolean, settings: SongSettings, };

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

export type Space = { files: number, bytes: number, };

export type Stage = { "kind": "waiting" } | { "kind": "guessing", question: Question,
/**
 * The places of the choices that a child has tried.
 */
picked: Array<number>,
/**
 * The points that a wrong guess or a longer snippet costs.
 */
missCost: number, blanks: Array<BlankWord>,
/**
 * What was said to the latest wrong guess.
 */
message: Message | null, close: boolean, misses: number, held: boolean, hints: Array<[Hint, number]>, artist: string | null, showsCover: boolean, choices: Array<string>,
/**
 * The length of each snippet in seconds, in games that have them.
 */
snippets: Array<number>, } | { "kind": "reveal", message: Message,
/**
 * Whether the message has the song's title in it.
 */
namesSong: boolean,
/**
 * A refused guess that the player may say was right.
 */
claim: string | null, answer: Answer,
/**
 * The round's choices, the place of the right one, and the places of those that were picked.
 */
choices: Array<string>, right: number | null, picked: Array<number>, leftMs: number, held: boolean, isLast: boolean, } | { "kind": "over", answers: Array<Answer>, };

export type Standing = "estimate" | "bestFound" | "proven" | "noSureWin";

export type Started = "game" | "children" | "timeline" | "party";

export type Sticker = { title: string, picture: string, isEarned: boolean,
/**
 * Its tune was found in this game.
 */
isFresh: boolean, };

export type Storefront = {
/**
 * Two letters.
 */
country: string, explicit: boolean,
/**
 * Karaoke and tribute versions.
 */
imitations: boolean, };

export type Subject = { "kind": "search", term: string, } | { "kind": "chart", name: Message, } | { "kind": "deezerPlaylist" } | { "kind": "files", first: string, count: number, } | { "kind": "text" } | { "kind": "server", name: string, } | { "kind": "rescan" };

export type Suspect = { board: number, row: number,
/**
 * Rare words fit. Otherwise none does.
 */
isPossible: boolean, fixes: Array<Fix>, };

export type TableLayout = { title: number, artist: number | null,
/**
 * With no column for the artist, the title's cells may hold both names, in this order.
 */
order: NameOrder | null,
/**
 * Otherwise the first row is a song.
 */
hasHeader: boolean, };

export type TablePreview = { sheet: string,
/**
 * All of one width.
 */
rows: Array<Array<string>>,
/**
 * The two names in each of those cells that holds two.
 */
halves: { [key in string]: [string, string] }, layout: TableLayout,
/**
 * Whether the first row's words show that it names the columns.
 */
isHeaderKnown: boolean, };

export type TableView = {
/**
 * By number. Rows share their cards, and each cover is sent once.
 */
cards: { [key in number]: SongCard }, rows: Array<RowView>, };

export type Tally = {
/**
 * The fewest guesses that can win.
 */
fewest: number,
/**
 * Games won in that many guesses and in each number more, then games lost.
 */
spread: Array<number>, streak: number, bestStreak: number,
/**
 * The means of the games that have been reviewed.
 */
usual: SkillAndLuck | null,
/**
 * Dates and skills.
 */
skill: Array<[string, number]>, };

export type TelevisionScreen = { party: PartyView, joining: Joining, music: MusicLabel | null, clip: ClipView | null, };

export type Timer = { leftMs: number, wholeMs: number, isRunning: boolean, };

export type Titles = { entries: Array<Entry>, more: boolean, };

export type ToPhone = { "kind": "ping", sent: number, } | { "kind": "door", teams: Array<[number, string]>,
/**
 * The seats whose guests are away, and the one that this phone has asked for.
 */
seats: Array<[number, string]>, askedFor: number | null, receipt: Receipt, } | { "kind": "seat", view: GuestView, receipt: Receipt, } | { "kind": "pairing", number: number, } | { "kind": "stage", screen: TelevisionScreen, } | { "kind": "shut", reason: ShutReason, };

export type TypedNames = { title: string, artist: string, year: string, };

export type Update = GeneralUpdate | WordleUpdate | SongUpdate;

export type UpdateState = { "kind": "idle" } | { "kind": "running", done: number, total: number, } | { "kind": "stopped" } | { "kind": "failed", failure: Failure, };

export type Variant = { format: Format, language: GameLanguage, };

export type Wait = { service: string,
/**
 * Zero when the wait is over.
 */
seconds: number, };

export type Word = string;

export type WordCheck = { word: Word,
/**
 * The first clue that rules it out.
 */
misfit: Message | null, };

export type WordSource = {
/**
 * The name of the user's file, if one is in use.
 */
file: string | null, count: number,
/**
 * The file's entries that are not words, a line each.
 */
rejected: Message, };

export type WordleChange = { "kind": "resultDialog", "value": boolean } | { "kind": "misplaced", "value": boolean } | { "kind": "highContrast", "value": boolean } | { "kind": "help", "value": HelpChoice } | { "kind": "familiar", "value": boolean } | { "kind": "keepsHistory", "value": boolean } | { "kind": "practiceEasy", "value": boolean } | { "kind": "variant", "value": Variant } | { "kind": "hasOfferedLanguage", "value": boolean };

export type WordleSettings = {
/**
 * Whether Find words also lists its words in a dialog.
 */
resultDialog: boolean,
/**
 * Whether a letter in Find's bottom row is also not in its box's place, as a yellow tile is not.
 */
misplaced: boolean,
/**
 * Orange and blue tiles.
 */
highContrast: boolean,
/**
 * `None` until the player has been asked.
 */
help: HelpChoice | null,
/**
 * Whether advice keeps to words that most people know.
 */
familiar: boolean,
/**
 * Whether past answers are fetched without asking. `None` until the player has been asked.
 */
keepsHistory: boolean | null,
/**
 * Whether practice words are only very common ones.
 */
practiceEasy: boolean, variant: Variant,
/**
 * Whether the interface's language has been offered.
 */
hasOfferedLanguage: boolean, };

export type WordleStage = { "kind": "leftOver", date: string, isOver: boolean, } | { "kind": "otherLanguage", name: Message, } | { "kind": "doubting" } | { "kind": "colouring" } | { "kind": "disagrees", answer: Word, isTold: boolean, fix: Fix, } | { "kind": "playedOn", row: number, } | { "kind": "needsWords", count: number, } | { "kind": "open", help: Help | null, suspect: Suspect | null, } | { "kind": "needsDay", yesterday: string, known: string | null, } | { "kind": "needsAnswer", board: number, likely: Array<Word>, isCounted: boolean, } | { "kind": "finished", missed: Array<Word>, isCounted: boolean, };

export type WordleStats = { daily: Tally, practice: Tally,
/**
 * Daily games by their day, then practice games, each the latest first.
 */
games: Array<PastGame>, };

export type WordleUpdate = { "kind": "advice", "value": AdviceView } | { "kind": "review", "value": ReviewView } | { "kind": "pastAnswers", "value": PastAnswersView } | { "kind": "received" };

export type WordleView = {
/**
 * Advice that bears this number is about this game as it stands.
 */
turn: number, stage: WordleStage, guesses: Array<Word>, boards: Array<BoardView>,
/**
 * The colours of a shared result that have no word yet.
 */
waiting: Array<[Colour, Colour, Colour, Colour, Colour]>,
/**
 * The lines that the player is to colour or tick next.
 */
lines: Array<[number, number]>,
/**
 * Each letter that has been played, with its best colour on each board that is open.
 */
keys: { [key in string]: Array<Colour | null> }, doubts: Doubts, guessedWords: Array<Word>,
/**
 * Why hard mode would have refused one of the rows.
 */
brokenRule: Message | null, date: string | null, today: string, rules: Rules,
/**
 * The rules of this screen's next game.
 */
usualRules: Rules, owner: Owner,
/**
 * The game in the stats that counting this one would correct, in words.
 */
corrects: Message | null, canUndo: boolean,
/**
 * The words that were missed in the practice game that was left for this one.
 */
givenUp: Array<Word>, };

export type WordsLeft = { likely: number,
/**
 * All of them, or none if they are many.
 */
words: Array<Word>, };
