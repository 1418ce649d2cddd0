//! What is stored of a party, so that it outlasts the app. It is written whenever it changes.

use hunch_quiz::game::party::Record;
use serde::{Deserialize, Serialize};

use crate::play::party::music::Music;
use crate::room::RoomKey;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedParty {
    pub record: Record,
    /// Present from when guests are invited until the party ends.
    pub room: Option<RoomKey>,
    /// `None` until the host has chosen any.
    pub music: Option<Music>,
    pub is_on: bool,
}
