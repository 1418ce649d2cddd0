//! Wordle's screens.

mod languages;
mod past_answers;
mod pictures;
pub mod review;
mod several;
mod solve;
