//! The two Wordle games that outlast a restart, as the store keeps them.

use hunch_wordle::{Board, Practice};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct BoardState {
    pub board: Board,
    /// The day that the board was begun.
    pub day: u32,
    /// What undo goes back to, latest last.
    #[serde(skip)]
    pub earlier: Vec<(Board, u32)>,
    #[serde(skip)]
    pub uncovered: usize,
    /// The last day on which the player was offered a fresh board, and kept this one.
    #[serde(skip)]
    pub kept_on: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct PracticeState {
    pub game: Option<Practice>,
    #[serde(skip)]
    pub uncovered: usize,
}
