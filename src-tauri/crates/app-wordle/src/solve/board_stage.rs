//! What the Solve screen has to say about its board.

use hunch_wordle::{Colour, Position, ROWS, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::board::help::{ALL_STEPS, Help};
use crate::game::words::Words;
use crate::solve::board_state::{Colouring, DatedBoard};

/// How many corrections are offered when no word fits, and how many words each names.
const FIXES: usize = 3;
const WORDS_OF_A_FIX: usize = 2;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoardStage {
    /// The last row is waiting for its colours.
    Colouring,
    /// Some tiles were hard to read in a picture, and the player has yet to check them.
    Doubting,
    /// The player has never said how much help they want, and any would spoil something.
    Asking,
    Open {
        help: Help,
    },
    Won,
    OutOfRows {
        help: Help,
    },
    /// No word fits. `row`, counted from zero, is the likeliest to be wrong.
    Impossible {
        row: usize,
        fixes: Vec<Fix>,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fix {
    row: usize,
    /// The whole row as it would be.
    colours: [Colour; 5],
    /// The tile that changes, unless yellows only move to the first of equal letters.
    place: Option<usize>,
    count: usize,
    /// Empty while words are covered.
    words: Vec<Word>,
}

impl BoardStage {
    /// `steps` of help are uncovered. `None` if the player has yet to be asked.
    pub fn new(words: &Words, position: &Position, board: &DatedBoard, steps: Option<usize>) -> Self {
        let colouring = board.colouring;
        let help = || Help::new(words, position, steps.unwrap_or(0));
        let fits = position.count() > 0;
        // On the way to green a tile is yellow, which often fits no word. And a question must not
        // appear while the player is tapping.
        let can_answer_at_once = colouring == Colouring::Begun && fits && steps.is_some();
        if !board.doubts.is_empty() {
            Self::Doubting
        } else if position.is_won() && fits {
            Self::Won
        } else if colouring != Colouring::Done && !can_answer_at_once {
            Self::Colouring
        } else if let Some(row) = position.suspect_row() {
            Self::Impossible { row, fixes: fixes(position, steps == Some(ALL_STEPS)) }
        } else if position.clues().len() >= ROWS {
            Self::OutOfRows { help: help() }
        } else if steps.is_none() {
            Self::Asking
        } else {
            Self::Open { help: help() }
        }
    }

    pub fn has_advice(&self) -> bool {
        matches!(self, Self::Open { help: Help::Uncovered { .. } })
    }
}

pub fn fixes(position: &Position, names_words: bool) -> Vec<Fix> {
    let named = if names_words { WORDS_OF_A_FIX } else { 0 };
    let fixes = position.corrections().into_iter().take(FIXES).map(|fix| Fix {
        row: fix.row,
        colours: fix.clue.feedback.colours(),
        place: (!fix.moves_yellows).then_some(fix.place),
        count: fix.words.len(),
        words: fix.words.into_iter().take(named).collect(),
    });
    fixes.collect()
}
