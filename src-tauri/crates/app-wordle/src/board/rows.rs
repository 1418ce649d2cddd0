//! A row of tiles, as the page draws it.

use hunch_app_base::sentence;
use hunch_wordle::{Clue, Colour, Position, Word};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
pub struct RowView {
    word: Word,
    colours: [Colour; 5],
    /// Why this row could not have been played, in hard mode.
    illegal: Option<String>,
}

impl From<Clue> for RowView {
    fn from(clue: Clue) -> Self {
        Self { word: clue.guess, colours: clue.feedback.colours(), illegal: None }
    }
}

/// The rows of a game from the empty board `start`.
pub fn rows(start: &Position, clues: &[Clue]) -> Vec<RowView> {
    let mut position = start.clone();
    let row = |clue: &Clue| {
        let illegal = position.check(clue.guess).err().map(sentence);
        position = position.after(&[*clue]);
        RowView { illegal, ..RowView::from(*clue) }
    };
    clues.iter().map(row).collect()
}
