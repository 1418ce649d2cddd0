//! The song service: the quiz crate's rules, joined to the store, the providers and the speaker.
//!
//! `sources` says where sound comes from, `library` keeps the lists, `game` runs a game of them, and
//! `party` adds what only a game of several players needs.

mod game;
mod library;
mod party;
mod settings;
mod sources;
mod stats;

use std::path::Path;
use std::sync::Arc;

pub use game::{GameChoice, GameScreen, Games};
use hunch_music::player::Sound;
use hunch_quiz::game::Mode;
pub use library::{CopiesView, ImportList, Imports, Lists, OpenList, Origin, SongCopies, Titles};
use rand::rngs::StdRng;
use serde::Serialize;
pub use settings::{SongChange, SongSettings};
pub use sources::starter_tunes;
pub use stats::{SongStats, Stats};
use ts_rs::TS;

use self::game::{DailyResult, GameParts};
use self::library::ImportParts;
use self::sources::{Catalogue, Chart, Sources, Wait};
use crate::calendar::Calendar;
use crate::dialogs::Dialogs;
use crate::failure::Result;
use crate::platform::Environment;
use crate::store::{Document, SongList, Store};
use crate::updates::Updates;

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum SongUpdate {
    Game(Box<GameScreen>),
    Sound(Sound),
    Imports(ImportList),
    Wait(Wait),
    /// Files were dropped on the window. The page answers with this number and the list they are for.
    Dropped(u32),
}

pub struct SongParts<'a> {
    pub store: Arc<Store>,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub updates: Updates<SongUpdate>,
    pub rng: StdRng,
    pub data_dir: &'a Path,
    pub environment: &'a Environment,
}

/// The Songs screen.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongsHome {
    lists: Vec<SongList>,
    deleted: Vec<SongList>,
    /// The lists that a game would be of.
    played: Vec<SongList>,
    /// Today's result for them, if the game is the daily song and it has been played.
    daily: Option<DailyResult>,
    /// The round that an unfinished game is in.
    paused_round: Option<u32>,
    settings: SongSettings,
}

/// What the page needs to offer the ways of adding songs.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AddingView {
    charts: Vec<Chart>,
    /// A phone has no folder picker, and nothing can be dropped on it.
    has_folders: bool,
    imports: ImportList,
    settings: SongSettings,
}

pub struct Songs {
    store: Arc<Store>,
    settings: Arc<Document<SongSettings>>,
    catalogue: Arc<dyn Catalogue>,
    lists: Lists,
    imports: Arc<Imports>,
    copies: SongCopies,
    games: Games,
    stats: Stats,
}

impl Songs {
    pub fn new(
        SongParts { store, calendar, dialogs, updates, rng, data_dir, environment }: SongParts,
    ) -> Self {
        let settings = Arc::new(Document::new(&store, "song settings"));
        let Sources { providers, catalogue } =
            Sources::new(&store, &settings, data_dir, environment, updates.of(SongUpdate::Wait));
        let imports = Arc::new(Imports::new(ImportParts {
            store: store.clone(),
            catalogue: catalogue.clone(),
            dialogs: dialogs.clone(),
            updates: updates.of(SongUpdate::Imports),
            drops: updates.of(SongUpdate::Dropped),
        }));
        let game_parts = GameParts {
            store: store.clone(),
            providers: providers.clone(),
            dialogs: dialogs.clone(),
            screens: updates.of(|screen| SongUpdate::Game(Box::new(screen))),
            sounds: updates.of(SongUpdate::Sound),
        };
        Self {
            lists: Lists::new(store.clone(), providers, imports.clone(), dialogs),
            copies: SongCopies::new(store.clone(), imports.clone(), data_dir),
            games: Games::new(game_parts, settings.clone(), calendar.clone(), rng),
            stats: Stats::new(store.clone(), calendar),
            store,
            settings,
            catalogue,
            imports,
        }
    }

    pub fn lists(&self) -> &Lists {
        &self.lists
    }

    pub fn imports(&self) -> &Arc<Imports> {
        &self.imports
    }

    pub fn copies(&self) -> &SongCopies {
        &self.copies
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn settings(&self) -> SongSettings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: SongChange) -> Result<SongSettings> {
        self.settings.with(|settings| settings.apply(change))?;
        let settings = self.settings();
        self.games.set_volume(settings.volume);
        Ok(settings)
    }

    pub async fn home(&self) -> Result<SongsHome> {
        let lists = self.store.lists()?;
        let played: Vec<SongList> = lists.iter().filter(|list| list.is_played()).cloned().collect();
        let settings = self.settings();
        Ok(SongsHome {
            deleted: self.store.deleted_lists()?,
            daily: if settings.rules.mode == Mode::Daily { self.games.todays_result(&played) } else { None },
            paused_round: self.games.unfinished_round().await,
            lists,
            played,
            settings,
        })
    }

    pub fn adding(&self) -> AddingView {
        AddingView {
            charts: self.catalogue.charts(),
            has_folders: cfg!(desktop),
            imports: self.imports.list(),
            settings: self.settings(),
        }
    }

    /// Drops the game and the imports' results, which were about a store that has been replaced.
    pub fn start_over(&self) {
        self.games.end();
        self.imports.clear();
    }
}
