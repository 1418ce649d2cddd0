//! What the host can ask of a party.

use std::net::Ipv4Addr;

use hunch_quiz::game::party::{HostMove, Id, PartyChange, PlayerMove};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Order {
    Change(PartyChange),
    /// Opens the room, on this address or else on the likeliest.
    Invite(Option<Ipv4Addr>),
    /// Leaves the lobby.
    Start,
    /// These two go on after the songs have run out: with the same ones, or with the starter tunes.
    TryAgain,
    PlayTunes,
    /// A move of a player on this device. Like the next, it names the moment that it was made at.
    Play(u32, Id, PlayerMove),
    Direct(u32, HostMove),
    /// Stops the music, and with it the round or the countdown.
    Pause,
    Replay,
    Ban,
    OpenLink,
    FullScreen(bool),
    /// Goes to the podium early.
    Finish,
    /// Goes to the lobby with the same players and no points.
    StartOver,
    /// As that, and starts again at once.
    Rematch,
    /// Goes to the lobby, closes the room, and lets the guests go.
    End,
}
