//! What the host can ask of a party.

use std::net::Ipv4Addr;

use hunch_quiz::game::Question;
use hunch_quiz::game::party::{HostMove, Id, PartyChange, PlayerMove};
use serde::Deserialize;
use ts_rs::TS;

use crate::supply::plan::GameChoice;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Order {
    Change(PartyChange),
    /// Opens the room, on this address or else on the likeliest.
    Invite(Option<Ipv4Addr>),
    /// Answers the phone or the television that knocks under this number.
    Admit(u32, bool),
    /// Shuts out the television that was admitted under this number.
    Revoke(u32),
    /// These two change what is played and what is asked, in the lobby.
    Music(GameChoice),
    Ask(Question),
    /// Whether the game is Timeline, or the quiz.
    Timeline(bool),
    /// Changes the music to some that always makes a game of Timeline.
    UseHits,
    /// At an answer in Timeline. It names the moment, and the year as it was typed.
    CorrectYear(u32, String),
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
    ToggleBan,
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
