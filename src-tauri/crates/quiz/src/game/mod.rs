//! The quiz's games. Every game is made of the same rounds (`round.rs`), and marks answers in the same
//! way (`question.rs`). A mode adds its own rules over those: [`solo`] for one player, and [`party`] for many.
//! Both can be played as a [`timeline`].
//!
//! Nothing here touches the sound. Time is given as the time since the game began.

mod choices;
mod commands;
pub mod party;
mod question;
mod round;
pub mod solo;
mod stopwatch;
pub mod timeline;
mod year;

use std::time::Duration;

use hunch_messages::{Explain, Message, message};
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
#[error("{}", self.message())]
pub enum Refusal {
    OutOfTurn,
    EmptyGuess,
    LongGuess,
    NotAYear,
    Rules(Message),
}

impl Explain for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::OutOfTurn => message!("room-out-of-turn"),
            Self::EmptyGuess => message!("room-empty-guess"),
            Self::LongGuess => message!("room-long-guess", limit = Title::MAX_CHARS),
            Self::NotAYear => message!("room-not-a-year"),
            Self::Rules(why) => why.clone(),
        }
    }
}
