//! What the page is sent of a round's sound and cover. Until the round is over, none of it identifies the song.

use std::time::Duration;

use base64::prelude::*;
use hunch_messages::{Message, message};
use hunch_quiz::game::solo::Stage;
use serde::Serialize;
use ts_rs::TS;

use crate::play::solo::stickers::TUNES;
use crate::queries::SongId;
use crate::supply::loader::Loaded;

/// The page's waveform has this many bars.
const BARS: usize = 64;

#[derive(Clone, Serialize, TS)]
pub struct ClipView {
    /// Bar heights from 0 to 100, and the seconds that they span.
    waveform: Vec<u8>,
    seconds: f32,
    /// A `data:` address. Blurred while the round is on.
    cover: Option<String>,
    /// Both come with the answer: the cover's main hue, and the picture of a children's tune.
    hue: Option<u16>,
    picture: Option<String>,
    credit: Option<Message>,
    /// It is a tune, in place of the default music.
    #[serde(skip)]
    pub is_standing_in: bool,
    banned: bool,
    /// With the answer, if the player can correct its names.
    song: Option<SongId>,
}

/// How much of a song the page may be shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    /// The waveform of at most so many seconds, and perhaps the blurred cover.
    Clues {
        seconds: Option<u32>,
        cover: bool,
    },
    Answer,
}

impl Showing {
    pub fn at(stage: &Stage) -> Option<Self> {
        match stage {
            Stage::Guessing { shows_cover, snippets, .. } => {
                Some(Self::Clues { seconds: snippets.last().copied(), cover: *shows_cover })
            }
            Stage::Reveal { .. } => Some(Self::Answer),
            Stage::Waiting | Stage::Over { .. } => None,
        }
    }
}

impl ClipView {
    pub fn new(loaded: &Loaded, showing: Showing, banned: bool, is_standing_in: bool) -> Self {
        let cover = loaded.cover.as_ref();
        let (cover, longest_snippet) = match showing {
            Showing::Clues { seconds, cover: is_hinted } => {
                (cover.filter(|_| is_hinted).map(|cover| &cover.blurred), seconds)
            }
            Showing::Answer => (cover.map(|cover| &cover.sharp), None),
        };
        let limit = longest_snippet.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
        let span = loaded.clip.duration().min(limit);
        let revealed = (showing == Showing::Answer).then_some(loaded);
        let has_picture = |tune: &String| TUNES.iter().any(|known| known.picture == *tune);
        let credit = loaded.service.as_ref().map(|service| service.credit.clone());
        Self {
            hue: revealed.and_then(|loaded| loaded.cover.as_ref()?.hue),
            picture: revealed.and_then(|loaded| loaded.tune.clone()).filter(has_picture),
            waveform: loaded.clip.waveform(BARS, span),
            seconds: span.as_secs_f32(),
            cover: cover.map(|jpeg| data_address(jpeg)),
            credit: credit.or_else(|| is_standing_in.then(|| message!("credit-standing-in"))),
            is_standing_in,
            banned,
            song: revealed.filter(|loaded| loaded.can_correct).map(|loaded| loaded.entry.id),
        }
    }
}

pub fn data_address(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
}
