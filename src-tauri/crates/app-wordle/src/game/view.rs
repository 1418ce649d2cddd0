//! A game as the page draws it, on any screen and with any number of boards.

use std::collections::BTreeMap;

use hunch_messages::Message;
use hunch_wordle::{Colour, Feedback, GamePosition, Position, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::game::doubts::Doubts;
use crate::game::stage::Stage;
use crate::game::{Game, Line, Owner, Rules};

/// A board with no more likely words than this names them.
const NAMED_WORDS: usize = 3;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WordleView {
    /// Advice that bears this number is about this game as it stands.
    pub turn: u32,
    pub stage: Stage,
    pub guesses: Vec<Word>,
    pub boards: Vec<BoardView>,
    /// The colours of a shared result that have no word yet.
    pub waiting: Vec<[Colour; 5]>,
    /// The lines that the player is to colour or tick next.
    pub lines: Vec<Line>,
    /// Each letter that has been played, with its best colour on each board that is open.
    pub keys: BTreeMap<char, Vec<Option<Colour>>>,
    pub doubts: Doubts,
    pub guessed_words: Vec<Word>,
    /// Why hard mode would have refused one of the rows.
    pub broken_rule: Option<Message>,
    pub date: Option<String>,
    pub today: String,
    pub rules: Rules,
    /// The rules of this screen's next game.
    pub usual_rules: Rules,
    pub owner: Owner,
    /// The game in the stats that counting this one would correct, in words.
    pub corrects: Option<Message>,
    pub can_undo: bool,
    /// The words that were missed in the practice game that was left for this one.
    pub given_up: Vec<Word>,
}

#[derive(Serialize, TS)]
pub struct BoardView {
    state: BoardState,
    /// The colours of each guess that was played on it. `None` while they are not known.
    rows: Vec<Option<[Colour; 5]>>,
    /// `None` while that would give something away.
    left: Option<WordsLeft>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum BoardState {
    /// A sequence has not reached it.
    Hidden,
    Open,
    Solved,
}

#[derive(Serialize, TS)]
struct WordsLeft {
    likely: usize,
    /// All of them, or none if they are many.
    words: Vec<Word>,
}

impl BoardView {
    /// `lines` are shown in the colours that they start with.
    pub fn all(
        game: &Game,
        start: &GamePosition,
        position: &GamePosition,
        lines: &[Line],
        shows_words: bool,
    ) -> Vec<Self> {
        let view = |(board, left): (usize, &Position)| {
            let (state, length) = match position.only_board() {
                _ if !position.is_shown(board) => (BoardState::Hidden, 0),
                // A row after the winning one is a mistake, which the player must see to mend it.
                Some(_) if left.is_won() => (BoardState::Solved, game.rows.guesses().len()),
                None if left.is_won() => (BoardState::Solved, game.rows.length_on(board)),
                _ => (BoardState::Open, game.rows.length_on(board)),
            };
            let colours = |row: usize| {
                let starting =
                    || lines.contains(&(board, row)).then(|| game.rows.starting_colours(start, board, row));
                game.rows.colours(board, row).map(Feedback::colours).or_else(starting)
            };
            let left = (shows_words && matches!(state, BoardState::Open)).then(|| WordsLeft::new(left));
            Self { state, rows: (0..length).map(colours).collect(), left }
        };
        position.boards().iter().enumerate().map(view).collect()
    }
}

impl WordsLeft {
    fn new(board: &Position) -> Self {
        let likely = board.likely_count();
        let named = if likely <= NAMED_WORDS { likely } else { 0 };
        Self { likely, words: board.chances().take(named).map(|(word, _)| word).collect() }
    }
}

pub fn key_colours(position: &GamePosition) -> BTreeMap<char, Vec<Option<Colour>>> {
    let mut keys = BTreeMap::new();
    for (board, left) in position.open_boards() {
        let tiles =
            left.clues().iter().flat_map(|clue| clue.guess.chars().into_iter().zip(clue.feedback.colours()));
        for (letter, colour) in tiles {
            let colours = keys.entry(letter).or_insert_with(|| vec![None; position.boards().len()]);
            colours[board] = colours[board].max(Some(colour));
        }
    }
    keys
}

/// Names the first row that hard mode would have refused.
pub fn broken_rule(start: &GamePosition, position: &GamePosition) -> Option<Message> {
    let (start, clues) =
        (start.only_board().filter(|board| board.is_hard())?, position.only_board()?.clues());
    (0..clues.len()).find_map(|row| {
        start.after(&clues[..row]).check(clues[row].guess).err().map(|why| Message::from(why).into_sentence())
    })
}
