//! The Wordle service: the wordle crate's rules, joined to the store, the calendar and the NYT.
//!
//! `game/` has the one kind of game that every screen shows, and `screens/` has what a player can do
//! to it there. `service.rs` keeps a set of screens for each format and language.

mod advice;
mod find;
mod game;
mod history;
mod received;
mod review;
mod screens;
mod service;
mod shared;
mod update;
mod variant;

pub use advice::guesses::GuessView;
pub use advice::help::WordCheck;
pub use find::{Finding, WordSource};
pub use game::view::WordleView;
pub use history::past_answers::PastAnswersView;
pub use history::past_game::WordleId;
pub use history::queries::WordleStore;
pub use history::stats::WordleStats;
pub use review::view::ReviewView;
pub use screens::Screen;
pub use screens::edits::GameEdit;
pub use service::{Wordle, WordleParts};
pub use shared::{GameSource, is_picture};
pub use update::WordleUpdate;
pub use variant::chosen::ChosenGame;
pub use variant::settings::WordleChange;
pub use variant::words::Listed;
