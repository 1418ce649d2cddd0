//! A song game. `games.rs` starts one and passes it requests. It then runs as a task of its own, in
//! `session.rs`, which takes its songs from the dealer, which has them loaded by the loader.

mod clock;
mod daily;
mod dealer;
mod games;
mod loader;
mod screen;
mod selection;
mod session;

pub use daily::DailyResult;
pub use games::{GameChoice, Games};
pub use screen::GameScreen;
pub use session::GameParts;
