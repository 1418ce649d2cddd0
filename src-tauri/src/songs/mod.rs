//! Runs the song quiz: the quiz crate's rules, joined to the store, the network and the speaker.

mod clock;
pub mod daily;
mod dealer;
pub mod import;
mod loader;
pub mod screen;
pub mod session;
