//! Runs games. `runner.rs` is the one loop that every game runs in, and `jukebox.rs` has its songs and its
//! sound. `solo/` and `party/` are the modes that it runs.

pub mod clip_view;
pub mod jukebox;
pub mod mailbox;
pub mod party;
pub mod runner;
pub mod solo;

use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Dialogs, Failure, LanguageInUse, Updates};
use hunch_audio::player::Sound;
use hunch_quiz::game::Refusal;
use hunch_store::Document;

use crate::queries::SongStore;
use crate::settings::SongSettings;
use crate::supply::Supply;

/// What every game uses.
#[derive(Clone)]
pub struct PlayParts {
    pub store: SongStore,
    pub settings: Arc<Document<SongSettings>>,
    pub supply: Arc<Supply>,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub language: LanguageInUse,
    pub sounds: Updates<Sound>,
}

pub fn refused(refusal: Refusal) -> Failure {
    match refusal {
        Refusal::OutOfTurn => Failure::OutOfTurn,
        other => Failure::input(other),
    }
}
