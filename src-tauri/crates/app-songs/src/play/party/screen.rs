//! What the host's page is sent of a party. Until a round is over, none of it identifies the song.

use hunch_quiz::game::party::PartyView;
use serde::Serialize;
use ts_rs::TS;

use crate::play::clip_view::ClipView;
use crate::room::invitation::Invitation;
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
    pub clip: Option<ClipView>,
    /// The shop that the answer's link leads to.
    pub shop: Option<&'static str>,
    /// Why the next round cannot begin.
    pub shortage: Option<Shortage>,
    pub keeps_awake: bool,
    pub is_full_screen: bool,
}
