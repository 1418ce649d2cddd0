//! What the page is sent of a game. Until a round is over, none of it identifies the song.

use hunch_messages::Message;
use hunch_quiz::game::solo::{GameView, Mode, Stage};
use serde::Serialize;
use ts_rs::TS;

use crate::play::clip_view::ClipView;
use crate::play::solo::daily::DailyResult;
use crate::play::solo::records::FinishedRow;
use crate::play::solo::stickers::{Sticker, TUNES};

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameScreen {
    pub turn: u32,
    pub game: GameView,
    /// `None` between songs, and when the game is over.
    pub clip: Option<ClipView>,
    /// For each round that has ended, the name of the shop that its link leads to, if it has one.
    pub shops: Vec<Option<Message>>,
    /// In a children's game, the picture of each choice, and the album of stickers.
    pub pictures: Vec<String>,
    pub stickers: Vec<Sticker>,
    /// How many songs have been passed over so far, because no provider has them.
    pub not_found: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// How many rounds were won, and of how many. As in the stats, one that was left does not count.
    pub named: usize,
    pub counted: usize,
    /// Why the game stopped by itself, and whether that was for want of a network or because of a setting.
    pub problem: Option<Message>,
    pub is_offline: bool,
    pub is_a_setting: bool,
    pub not_found: Vec<Message>,
    pub daily: Option<DailyResult>,
    pub row: Option<FinishedRow>,
}

pub fn pictures_of(game: &GameView) -> Vec<String> {
    let choices = match &game.stage {
        Stage::Guessing { choices, .. } | Stage::Reveal { choices, .. } if game.mode == Mode::Children => {
            &choices[..]
        }
        _ => &[],
    };
    let picture =
        |choice: &String| TUNES.iter().find(|tune| tune.is_called(choice)).map(|tune| tune.picture.clone());
    choices.iter().map(picture).collect::<Option<_>>().unwrap_or_default()
}
