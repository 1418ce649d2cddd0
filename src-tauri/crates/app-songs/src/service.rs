//! Builds the song service's parts, and hands each what it uses.

use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{DataFolder, Dialogs, Environment, Host, LanguageInUse, Result, Updates};
use hunch_audio::player::Sound;
use hunch_sources::shops::Chart;
use hunch_store::Document;
use rand::rngs::StdRng;
use serde::Serialize;
use ts_rs::TS;

use crate::library::browser::Browser;
use crate::library::copies::SongCopies;
use crate::library::imports::dropped::Dropped;
use crate::library::imports::state::ImportList;
use crate::library::imports::{ImportParts, Imports};
use crate::library::lists::Lists;
use crate::library::lookups::Lookups;
use crate::library::parts::Parts;
use crate::library::reread::read_files_again_if_due;
use crate::play::PlayParts;
use crate::play::party::Parties;
use crate::play::party::screen::PartyScreen;
use crate::play::party::session::PartyParts;
use crate::play::runner::Request;
use crate::play::solo::Games;
use crate::play::solo::screen::GameScreen;
use crate::queries::{ListId, SongStore};
use crate::settings::{SongChange, SongSettings};
use crate::stats::Stats;
use crate::supply::providers::accounts::{Account, Servers};
use crate::supply::providers::catalogue::Catalogue;
use crate::supply::providers::shop::Wait;
use crate::supply::{Supply, SupplyParts, providers};

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum SongUpdate {
    Game(Box<GameScreen>),
    Party(Box<PartyScreen>),
    Sound(Sound),
    Imports(ImportList),
    /// A lookup of this list's songs has moved on.
    Lookup(ListId),
    Wait(Wait),
    /// Files were dropped on the window. The page answers with this number and the list they are for.
    Dropped(u32),
}

pub struct SongParts<'a> {
    pub store: SongStore,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub language: LanguageInUse,
    pub host: Arc<dyn Host>,
    pub updates: Updates<SongUpdate>,
    pub rng: StdRng,
    pub data: &'a DataFolder,
    pub environment: &'a Environment,
}

/// What the page needs to offer the ways of adding songs.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AddingView {
    charts: Vec<Chart>,
    /// A phone has no folder picker, and nothing can be dropped on it.
    has_folders: bool,
    imports: ImportList,
    accounts: Vec<Account>,
    settings: SongSettings,
}

pub struct Songs {
    pub lists: Lists,
    pub browser: Browser,
    pub servers: Arc<Servers>,
    pub imports: Arc<Imports>,
    pub lookups: Arc<Lookups>,
    pub copies: SongCopies,
    pub games: Arc<Games>,
    pub parties: Parties,
    pub stats: Stats,
    pub(crate) store: SongStore,
    pub(crate) supply: Arc<Supply>,
    pub(crate) calendar: Calendar,
    pub(crate) language: LanguageInUse,
    pub(crate) settings: Arc<Document<SongSettings>>,
    catalogue: Arc<Catalogue>,
}

impl Songs {
    pub fn new(
        SongParts { store, calendar, dialogs, language, host, updates, rng, data, environment }: SongParts,
    ) -> Self {
        let settings = Arc::new(Document::new(&store, "song settings"));
        let servers = Arc::new(Servers::new(&store, host.clone()));
        let catalogue =
            Arc::new(providers::catalogue(&settings, data, environment, updates.of(SongUpdate::Wait)));
        let supply_parts = SupplyParts {
            language: language.clone(),
            store: store.clone(),
            settings: settings.clone(),
            providers: providers::all(&store, &servers, &catalogue),
            servers: servers.clone(),
            calendar: calendar.clone(),
        };
        let supply = Arc::new(Supply::new(supply_parts, rng));
        let play = PlayParts {
            store: store.clone(),
            settings: settings.clone(),
            supply: supply.clone(),
            calendar: calendar.clone(),
            dialogs: dialogs.clone(),
            language: language.clone(),
            sounds: updates.of(SongUpdate::Sound),
        };
        let games =
            Arc::new(Games::new(play.clone(), updates.of(|screen| SongUpdate::Game(Box::new(screen)))));
        let party_parts = PartyParts {
            host,
            language: language.clone(),
            fixed_addresses: environment.party_addresses.clone(),
        };
        let parties =
            Parties::new(play, party_parts, updates.of(|screen| SongUpdate::Party(Box::new(screen))));
        let next_game = supply.clone();
        let imports = Arc::new(Imports::new(ImportParts {
            store: store.clone(),
            catalogue: catalogue.clone(),
            servers: servers.clone(),
            dialogs: dialogs.clone(),
            language: language.clone(),
            updates: updates.of(SongUpdate::Imports),
            dropped: Dropped::new(updates.of(SongUpdate::Dropped)),
            wanted_next: Updates::new(move |songs| next_game.play_next(songs)),
        }));
        let lookups =
            Arc::new(Lookups::new(store.clone(), catalogue.clone(), updates.of(SongUpdate::Lookup)));
        let parts = Parts { store: store.clone(), servers: servers.clone() };
        read_files_again_if_due(&store);
        Self {
            lists: Lists::new(
                store.clone(),
                imports.clone(),
                lookups.clone(),
                parts,
                dialogs,
                language.clone(),
            ),
            lookups,
            copies: SongCopies::new(store.clone(), imports.clone(), data),
            browser: Browser::new(store.clone(), imports.clone()),
            stats: Stats::new(store.clone(), calendar.clone(), games.clone(), language.clone()),
            language,
            servers,
            imports,
            games,
            parties,
            store,
            supply,
            calendar,
            settings,
            catalogue,
        }
    }

    /// A phone has put the app away, or brought it back.
    pub fn set_suspended(&self, is_suspended: bool) {
        self.games.tell(Request::suspension(is_suspended));
        self.parties.tell(Request::suspension(is_suspended));
    }

    pub fn settings(&self) -> SongSettings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: SongChange) -> Result<SongSettings> {
        self.settings.with(|settings| settings.apply(change))?;
        let settings = self.settings();
        self.games.tell(Request::Volume(settings.volume));
        self.parties.tell(Request::Volume(settings.volume));
        Ok(settings)
    }

    pub fn adding(&self) -> AddingView {
        AddingView {
            charts: self.catalogue.charts(),
            has_folders: cfg!(not(target_os = "android")),
            imports: self.imports.list(),
            accounts: self.servers.accounts(),
            settings: self.settings(),
        }
    }

    /// Drops the game, the party and the imports' results, which were about a store that has been replaced.
    pub fn start_over(&self) {
        self.games.forget();
        self.parties.forget();
        self.imports.clear();
        self.lookups.stop_all();
        read_files_again_if_due(&self.store);
    }
}
