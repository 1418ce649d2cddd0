//! What is uncovered of a position: some nudges, and in the end the words themselves.

use hunch_app_base::{Failure, Result};
use hunch_wordle::{Clue, NUDGES, Nudge, Position, Word, nudge_order, nudges};
use serde::Serialize;
use ts_rs::TS;

use crate::game::words::{Listed, Words};

/// Uncovering this many steps shows everything.
pub const ALL_STEPS: usize = NUDGES + 1;
/// How many words are sent unless the player asks for all.
const FIRST_WORDS: usize = 60;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Help {
    /// `next` is what the next nudge is about. `None` means that the words themselves come next.
    Covered { nudges: Vec<String>, next: Option<Nudge> },
    /// How many words fit, and the first of the likely ones.
    Uncovered { likely: usize, unlikely: usize, words: Vec<Listed> },
}

/// Whether a word fits the clues so far. It says nothing of whether the word is likely.
#[derive(Serialize, TS)]
pub struct WordCheck {
    word: Word,
    /// The first clue that rules it out.
    misfit: Option<String>,
}

impl Help {
    pub fn new(words: &Words, position: &Position, steps: usize) -> Self {
        if steps < ALL_STEPS {
            Self::Covered { nudges: nudges(position, steps), next: nudge_order(position).get(steps).copied() }
        } else {
            let likely = position.likely_count();
            Self::Uncovered {
                likely,
                unlikely: position.count() - likely,
                words: possible_words(words, position, likely.min(FIRST_WORDS)),
            }
        }
    }
}

impl WordCheck {
    pub fn new(words: &Words, typed: &str, clues: &[Clue]) -> Result<Self> {
        let word = words.typed(typed)?;
        let position = Position::new(&words.every_word(), false).after(clues);
        position.check(word).map_err(Failure::input)?;
        Ok(Self { word, misfit: position.ignored_clue(word) })
    }
}

pub fn possible_words(words: &Words, position: &Position, most: usize) -> Vec<Listed> {
    words.listed(position.chances().take(most).map(|(word, chance)| (word, Some(chance))))
}

/// Uncovers one more step. The page names the step that it offered, so a repeated call uncovers nothing.
pub fn uncover(uncovered: &mut usize, step: usize) -> Result<()> {
    if step != *uncovered || step >= ALL_STEPS {
        return Err(Failure::OutOfTurn);
    }
    *uncovered += 1;
    Ok(())
}
