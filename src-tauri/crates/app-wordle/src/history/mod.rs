//! The past: the NYT's answers, and the player's own games.

pub mod nyt;
pub mod past_answers;
pub mod past_games;
pub mod queries;
pub mod stats;
