//! What the page is sent of a game. Until a round is over, none of it identifies the song.

use base64::prelude::*;
use hunch_quiz::game::GameView;
use serde::Serialize;
use ts_rs::TS;

use super::daily::DailyResult;

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameScreen {
    /// Counts up, so that the page can drop a screen that arrives late.
    pub turn: u32,
    pub game: GameView,
    /// Bar heights from 0 to 100, and the seconds that they span.
    pub waveform: Vec<u8>,
    pub seconds: f32,
    /// A `data:` address. Blurred while the round is on.
    pub cover: Option<String>,
    pub banned: bool,
    /// Why the game stopped by itself.
    pub problem: Option<String>,
    pub not_found: Vec<String>,
    pub daily: Option<DailyResult>,
}

pub fn picture(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
}
