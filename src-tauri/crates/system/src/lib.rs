//! What every part of Hunch needs from the operating system: files, the player's country, and errors
//! in plain words.

mod errors;
pub mod files;
pub mod region;

pub use errors::{catch_panic, plain_words};
