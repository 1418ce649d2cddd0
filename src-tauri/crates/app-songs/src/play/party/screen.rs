//! What the host's page is sent of a party. Until a round is over, none of it identifies the song.

use hunch_messages::Message;
use hunch_quiz::game::party::PartyView;
use serde::Serialize;
use ts_rs::TS;

use crate::play::clip_view::ClipView;
use crate::play::party::music::MusicLabel;
use crate::room::Knock;
use crate::room::invitation::{Invitation, Joining};
use crate::supply::dealer::Shortage;

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyScreen {
    pub turn: u32,
    pub party: PartyView,
    /// Whether guests have been invited. After a restart they have, while the room is still shut.
    pub has_phones: bool,
    /// `None` while the room is shut.
    pub invitation: Option<Invitation>,
    /// Those who wait for the host to let them in, and the number of each television that has been.
    pub knocks: Vec<Knock>,
    pub televisions: Vec<u32>,
    pub music: Option<MusicLabel>,
    pub clip: Option<ClipView>,
    /// The shop that the answer's link leads to.
    pub shop: Option<Message>,
    /// Why the next round cannot begin.
    pub shortage: Option<Shortage>,
    pub keeps_awake: bool,
    pub is_full_screen: bool,
}

/// What a television is sent. It is all on the host's screen too.
#[derive(Serialize, TS)]
pub struct TelevisionScreen {
    pub party: PartyView,
    pub joining: Joining,
    pub music: Option<MusicLabel>,
    pub clip: Option<ClipView>,
}
