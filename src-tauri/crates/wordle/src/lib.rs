//! Wordle's rules, word filters, an exact solver and game reviews. Nothing here does I/O.
//!
//! A good way in is `filters.rs` and `boxes.rs`, which are all that Find words needs.

mod alphabet;
pub mod boxes;
mod corrections;
mod feedback;
mod filters;
mod game;
mod grid;
mod hard;
mod language;
mod likely_words;
mod list;
mod meanings;
mod nudges;
mod position;
mod reasons;
mod review;
mod script;
pub mod solver;
pub mod today;
mod vocabulary;
mod word;
pub mod word_file;

pub use alphabet::Alphabet;
pub use corrections::Correction;
pub use feedback::{Clue, Colour, Feedback, NotAClue};
pub use filters::{FilterError, in_both};
pub use game::{Format, GamePosition, RowEdit, RowError, Rows};
pub use grid::{Grid, GridError};
pub use hard::Breach;
pub use language::{Language, UnknownLanguage};
pub use likely_words::{likely_guesses, words_giving};
pub use list::WordList;
pub use meanings::meaning;
pub use nudges::{NUDGES, Nudge, nudge_order, nudges};
pub use position::{IllegalGuess, Position, ROWS};
pub use review::{PlayedGame, Review, ReviewError, ReviewedMove, skill_score};
pub use vocabulary::Vocabulary;
pub use word::{NotAWord, Word};
