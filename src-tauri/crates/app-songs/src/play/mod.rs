//! Runs a solo game or a party. This file has what the two share, with `jukebox.rs` and `mailbox.rs`.

pub mod clip_view;
pub mod jukebox;
pub mod mailbox;
pub mod party;
pub mod solo;

use hunch_app_base::Failure;
use hunch_quiz::game::Refusal;

/// A reason why nobody is watching. The game holds until every such reason is gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Absence {
    OtherScreen,
    AppSuspended,
}

pub fn refused(refusal: Refusal) -> Failure {
    match refusal {
        Refusal::OutOfTurn => Failure::OutOfTurn,
        other => Failure::input(other),
    }
}
