//! A song game. `games.rs` starts the one that `plan.rs` describes, and passes it requests. It then runs
//! as a task of its own, in `session.rs`. Its jukebox plays the songs that the dealer has had loaded.

mod clock;
mod daily;
mod dealer;
mod decoys;
mod games;
mod jukebox;
mod loader;
mod mailbox;
mod outages;
mod plan;
mod screen;
mod selection;
mod session;

pub use clock::reached;
pub use daily::DailyResult;
pub use dealer::{Deal, Shortage};
pub use games::Games;
pub use jukebox::Jukebox;
pub use mailbox::{Inbox, Mailbox};
pub use plan::GameChoice;
pub use screen::{ClipView, GameScreen, Showing};
pub use session::{Absence, GameParts, refused};
