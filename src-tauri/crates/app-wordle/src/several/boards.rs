//! Several boards and their advice, as the page draws them.

use hunch_wordle::solver::{SeveralAdvice, Standing};
use hunch_wordle::{Format, Position, SeveralPosition, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::board::rows::RowView;
use crate::game::parts::ScreenParts;

/// A board with no more likely words than this names them.
const NAMED_WORDS: usize = 3;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OneOfSeveral {
    /// A sequence has not reached it.
    Hidden,
    Open {
        rows: Vec<RowView>,
        /// `None` while that would give something away.
        left: Option<WordsLeft>,
    },
    Solved {
        rows: Vec<RowView>,
    },
}

#[derive(Serialize, TS)]
pub struct WordsLeft {
    likely: usize,
    /// All of them, or none if they are many.
    words: Vec<Word>,
}

#[derive(Clone, Serialize, TS)]
pub struct SeveralAdviceView {
    /// The turn of the boards that this is about.
    turn: u32,
    word: Word,
    reason: String,
    /// Guesses in the whole game, on average.
    total: f64,
    standing: Standing,
}

/// The game before its first guess.
pub fn empty_boards(parts: &ScreenParts, format: Format) -> SeveralPosition {
    let start = Position::new(&parts.words.list_for_several(format), false);
    SeveralPosition::new(&start.advising_familiar(parts.settings.get().familiar), format)
}

pub fn boards(game: &SeveralPosition, shows_words: bool) -> Vec<OneOfSeveral> {
    let view = |(at, board): (usize, &Position)| {
        let rows = board.clues().iter().copied().map(RowView::from).collect();
        if !game.is_shown(at) {
            OneOfSeveral::Hidden
        } else if board.is_won() {
            OneOfSeveral::Solved { rows }
        } else {
            OneOfSeveral::Open { rows, left: shows_words.then(|| WordsLeft::new(board)) }
        }
    };
    game.boards().iter().enumerate().map(view).collect()
}

impl WordsLeft {
    fn new(board: &Position) -> Self {
        let likely = board.likely_count();
        let named = if likely <= NAMED_WORDS { likely } else { 0 };
        Self { likely, words: board.chances().take(named).map(|(word, _)| word).collect() }
    }
}

impl SeveralAdviceView {
    pub fn new(turn: u32, game: &SeveralPosition, advice: &SeveralAdvice) -> Self {
        let total = game.guesses().len() as f64 + advice.expected;
        Self { turn, word: advice.guess, reason: game.reason(advice.guess), total, standing: advice.standing }
    }
}
