//! What the page is sent of a game. Until a round is over, none of it identifies the song.

use std::time::Duration;

use base64::prelude::*;
use hunch_quiz::game::{GameView, Stage};
use serde::Serialize;
use ts_rs::TS;

use super::super::party::Standings;
use super::daily::DailyResult;
use super::loader::Loaded;

/// The page's waveform has this many bars.
const BARS: usize = 64;

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameScreen {
    pub turn: u32,
    pub game: GameView,
    /// `None` between songs, and when the game is over.
    pub clip: Option<ClipView>,
    /// For each round that has ended, the name of the shop that its link leads to, if it has one.
    pub shops: Vec<Option<String>>,
    /// Whether number keys are buzzers even while the guess field has the focus.
    pub keys_buzz: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Serialize, TS)]
pub struct ClipView {
    /// Bar heights from 0 to 100, and the seconds that they span.
    waveform: Vec<u8>,
    seconds: f32,
    /// A `data:` address. Blurred while the round is on.
    cover: Option<String>,
    credit: Option<String>,
    banned: bool,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// Why the game stopped by itself.
    pub problem: Option<String>,
    pub not_found: Vec<String>,
    pub daily: Option<DailyResult>,
    pub standings: Option<Standings>,
}

impl ClipView {
    pub fn new(loaded: &Loaded, stage: &Stage, banned: bool) -> Self {
        let cover = loaded.cover.as_ref();
        let (cover, longest_snippet) = match stage {
            Stage::Guessing { shows_cover, snippets, .. } => {
                (cover.filter(|_| *shows_cover).map(|cover| &cover.blurred), snippets.last())
            }
            _ => (cover.map(|cover| &cover.sharp), None),
        };
        let limit = longest_snippet.map_or(Duration::MAX, |&seconds| Duration::from_secs(seconds.into()));
        let span = loaded.clip.duration().min(limit);
        Self {
            waveform: loaded.clip.waveform(BARS, span),
            seconds: span.as_secs_f32(),
            cover: cover.map(|jpeg| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))),
            credit: loaded.service.map(|service| service.credit.into()),
            banned,
        }
    }
}
