//! The games that Hunch knows, and their limits.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::position::ROWS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    #[default]
    Wordle,
    Dordle,
    Quordle,
    QuordleChill,
    QuordleExtreme,
    QuordleSequence,
    Octordle,
}

impl Format {
    pub const ALL: &[Self] = &[
        Self::Wordle,
        Self::Dordle,
        Self::Quordle,
        Self::QuordleChill,
        Self::QuordleExtreme,
        Self::QuordleSequence,
        Self::Octordle,
    ];

    /// The usual game of so many boards.
    pub fn with_boards(boards: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.boards() == boards)
    }

    // Never translated: these are the games' own names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wordle => "Wordle",
            Self::Dordle => "Dordle",
            Self::Quordle => "Quordle",
            Self::QuordleChill => "Quordle Chill",
            Self::QuordleExtreme => "Quordle Extreme",
            Self::QuordleSequence => "Quordle Sequence",
            Self::Octordle => "Octordle",
        }
    }

    pub fn boards(self) -> usize {
        match self {
            Self::Wordle => 1,
            Self::Dordle => 2,
            Self::Quordle | Self::QuordleChill | Self::QuordleExtreme | Self::QuordleSequence => 4,
            Self::Octordle => 8,
        }
    }

    /// Guesses in a game.
    pub fn rows(self) -> usize {
        match self {
            Self::Wordle => ROWS,
            Self::Dordle => 7,
            Self::QuordleExtreme => 8,
            Self::Quordle => 9,
            Self::QuordleSequence => 10,
            Self::QuordleChill => 12,
            Self::Octordle => 13,
        }
    }

    /// Whether its boards are shown one at a time.
    pub fn is_sequence(self) -> bool {
        self == Self::QuordleSequence
    }

    /// For a game of several boards, the share of its English answers that are not among Wordle's original 2,309. For Extreme that
    /// is counted from real days. The others have next to none.
    pub(crate) fn outside_share(self) -> f64 {
        if self == Self::QuordleExtreme { 0.07 } else { 0.005 }
    }
}
