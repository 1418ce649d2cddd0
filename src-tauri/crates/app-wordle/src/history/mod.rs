//! The past: the NYT's answers, and the player's own games.

pub mod counting;
mod export;
pub mod nyt;
pub mod past_answers;
pub mod past_game;
pub mod queries;
pub mod stats;
