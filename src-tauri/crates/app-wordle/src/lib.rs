//! The Wordle service: the wordle crate's rules, joined to the store, the calendar and the NYT.
//! It has a part for each screen, and each part owns that screen's state. Start at `service.rs`.

mod board;
mod find;
mod game;
mod history;
mod practice;
mod received;
mod review;
mod screens;
mod service;
mod several;
mod solve;
mod update;
mod word_files;

pub use board::help::WordCheck;
pub use board::pictures::{GameSource, Shared, is_picture};
pub use find::{Finding, WordSource};
pub use game::chosen_game::ChosenGame;
pub use game::settings::WordleChange;
pub use game::words::Listed;
pub use history::past_answers::PastAnswersView;
pub use history::queries::{WordleId, WordleStore};
pub use history::stats::WordleStats;
pub use practice::PracticeView;
pub use review::grids::{GridFacts, GridRow};
pub use review::reviewer::ReviewView;
pub use review::{ReviewScreen, TypedGame};
pub use service::{Wordle, WordleParts};
pub use several::boards::SeveralAdviceView;
pub use several::practice::SeveralPracticeView;
pub use several::solve::SeveralView;
pub use several::state::SeveralEdit;
pub use solve::BoardView;
pub use solve::advice::GuessView;
pub use update::WordleUpdate;
