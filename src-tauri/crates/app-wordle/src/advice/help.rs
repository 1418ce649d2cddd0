//! What is uncovered of a position: some nudges, and in the end the words themselves.

use hunch_messages::Message;
use hunch_wordle::{GamePosition, NUDGES, Nudge, Position, Word, nudge_order, nudges};
use serde::Serialize;
use ts_rs::TS;

use crate::variant::words::{Listed, Words};

/// Uncovering this many steps shows everything.
pub const ALL_STEPS: usize = NUDGES + 1;
/// How many words are sent unless the player asks for all.
const FIRST_WORDS: usize = 60;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Help {
    /// The player has never said how much help they want, and any would spoil something.
    NotChosen,
    /// `next` is what the next nudge is about. `None` means that the words themselves come next.
    Covered { board: usize, nudges: Vec<Message>, next: Option<Nudge> },
    /// How many words fit, and the first of the likely ones.
    Uncovered { likely: usize, unlikely: usize, words: Vec<Listed> },
}

/// Whether a word fits the clues so far. It says nothing of whether the word is likely.
#[derive(Serialize, TS)]
pub struct WordCheck {
    word: Word,
    /// The first clue that rules it out.
    misfit: Option<Message>,
}

impl Help {
    /// Help with the board that is nearest to being solved. `None` if no word fits any.
    /// So many `steps` are uncovered, if the player has chosen a kind of help.
    pub fn new(words: &Words, game: &GamePosition, steps: Option<usize>) -> Option<Self> {
        let (board, position) = game.solvable_boards().min_by_key(|(_, board)| board.likely_count())?;
        let Some(steps) = steps else { return Some(Self::NotChosen) };
        Some(if steps < ALL_STEPS {
            Self::Covered {
                board,
                nudges: nudges(position, steps),
                next: nudge_order(position).get(steps).copied(),
            }
        } else {
            let likely = position.likely_count();
            Self::Uncovered {
                likely,
                unlikely: position.count() - likely,
                words: possible_words(words, position, likely.min(FIRST_WORDS)),
            }
        })
    }
}

impl WordCheck {
    pub fn new(board: &Position, word: Word) -> Self {
        Self { word, misfit: board.ignored_clue(word) }
    }
}

pub fn possible_words(words: &Words, position: &Position, most: usize) -> Vec<Listed> {
    words.listed(position.chances().take(most).map(|(word, chance)| (word, Some(chance))))
}
