//! The Solve board as it is kept: its rows, its day and mode, and what Undo goes back to.

use hunch_screenshot::Reading;
use hunch_wordle::{Board, Edit, Grid};
use serde::{Deserialize, Serialize};

use crate::board::doubts::Doubts;
use crate::board::undo::UndoSteps;

#[derive(Default, Serialize, Deserialize)]
pub struct BoardState {
    #[serde(flatten)]
    pub now: DatedBoard,
    #[serde(skip)]
    earlier: UndoSteps<DatedBoard>,
    /// How many steps of help have been uncovered for this position.
    #[serde(skip)]
    pub uncovered: usize,
    /// The last day on which the player said that they mean this board, though it is another day's.
    #[serde(skip)]
    pub kept_on: Option<u32>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DatedBoard {
    pub board: Board,
    /// The day of its puzzle. It means nothing while the board is blank.
    day: u32,
    /// The mode that a pasted result gave, which comes before the setting.
    #[serde(default)]
    pub hard: Option<bool>,
    #[serde(default)]
    pub colouring: Colouring,
    #[serde(default)]
    pub doubts: Doubts,
}

/// How far the player is with the colours of the last row.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Colouring {
    /// The word has just been played, and its colours are only Hunch's guess.
    Untouched,
    Begun,
    #[default]
    Done,
}

impl DatedBoard {
    pub fn pictured(reading: &Reading, today: u32) -> Self {
        Self {
            board: Board::with_rows(&reading.rows),
            day: today,
            doubts: Doubts::of(reading),
            ..Self::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        self.board == Board::default()
    }

    pub fn day(&self, today: u32) -> u32 {
        if self.is_blank() { today } else { self.day }
    }

    /// Whether going from `before` to this board would give the words of one day's game the colours of
    /// another's. Words that were typed today, and have not won, may be waiting for any day's colours.
    pub fn would_overwrite(&self, before: &Self, today: u32) -> bool {
        let clues = before.board.clues();
        let is_a_game = before.day != today || clues.last().is_some_and(|last| last.wins());
        let is_another_day = !self.is_blank() && self.day != before.day;
        !clues.is_empty() && is_a_game && is_another_day && self.board.clues() != clues
    }

    /// This board with the rows that `edit` has led to. A pasted result's number gives its day only
    /// if the game `is_nyts`, since other games count from other days.
    pub fn after(&self, edit: &Edit, board: Board, today: u32, is_nyts: bool) -> Self {
        let doubts = self.doubts.after(edit, board.clues().len());
        let mut next = Self { board, day: self.day(today), doubts, ..self.clone() };
        let is_new_row = |row: usize| row == self.board.clues().len();
        match edit {
            // Colours that were pasted, or that wait from before the word was retyped, are the player's.
            Edit::Write { row, .. } if is_new_row(*row) && self.board.waiting().is_empty() => {
                next.colouring = Colouring::Untouched
            }
            Edit::Paint { .. } if self.colouring != Colouring::Done => next.colouring = Colouring::Begun,
            Edit::Write { row, .. } if !is_new_row(*row) => {}
            Edit::Remove { row } if row + 1 < self.board.clues().len() => {}
            _ => next.colouring = Colouring::Done,
        }
        if let Edit::Paste { text } = edit
            && let Ok(Grid { puzzle: Some(puzzle), hard, .. }) = text.parse()
            && puzzle <= today
            && is_nyts
        {
            next.day = puzzle;
            next.hard = Some(hard);
        }
        if next.is_blank() { Self::default() } else { next }
    }
}

impl BoardState {
    /// One step of Undo.
    pub fn replace(&mut self, next: DatedBoard) {
        self.earlier.replace(&mut self.now, next);
        self.uncovered = 0;
    }

    /// False if there is nothing to go back to.
    pub fn undo(&mut self) -> bool {
        self.uncovered = 0;
        self.earlier.undo(&mut self.now)
    }

    pub fn can_undo(&self) -> bool {
        self.earlier.can_undo()
    }
}
