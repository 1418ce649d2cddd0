//! The quiz's games. Every game is made of the same rounds (`round.rs`), and marks answers in the same
//! way (`question.rs`). A mode adds its own rules over those: [`solo`] for one player, and [`party`] for many.
//! Both can be played as a [`timeline`].
//!
//! Nothing here touches the sound. Time is given as the time since the game began.

mod choices;
pub mod party;
mod question;
mod round;
pub mod solo;
mod stopwatch;
pub mod timeline;
mod year;

use std::time::Duration;

pub use question::{Mark, Question};
pub use round::{Answer, Dealt, Hint, Outcome};
use stopwatch::Stopwatch;

use crate::Title;

/// What the sound should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    NoChange,
    /// From the top: all of the clip, or this much.
    Play(Option<Duration>),
    Pause,
    Resume,
    Stop,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That cannot be done at this point of the game.")]
    OutOfTurn,
    #[error("Type your answer first.")]
    EmptyGuess,
    #[error("A guess can be {} characters at most.", Title::MAX_CHARS)]
    LongGuess,
    #[error("Type a year, such as 1985.")]
    NotAYear,
    #[error("{0}")]
    Rules(&'static str),
}
