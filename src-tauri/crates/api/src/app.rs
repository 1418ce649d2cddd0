//! Builds the services, and takes what the window and the system have to tell them.

use std::path::PathBuf;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{DataFolder, Dialogs, Environment, Failure, Host, Notices, Result, Updates};
use hunch_app_songs::{SongParts, SongStore, SongUpdate, Songs, UPKEEP};
use hunch_app_wordle::{Wordle, WordleParts, WordleStore, WordleUpdate, is_picture};
use hunch_messages::message;
use hunch_store::Store;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::Value;
use tokio::task::JoinSet;
use ts_rs::TS;

use crate::commands;
use crate::general::backups::Backups;
use crate::general::language::LanguageSetting;
use crate::general::{General, GeneralUpdate, watch};

/// What the page is told without asking.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Update {
    General(GeneralUpdate),
    Wordle(WordleUpdate),
    Songs(SongUpdate),
}

pub struct App {
    pub store: Arc<Store>,
    pub wordle: Arc<Wordle>,
    pub songs: Arc<Songs>,
    pub(crate) general: General,
    /// Dropping this ends the work that runs by the clock.
    _watches: JoinSet<()>,
}

impl App {
    /// Call this inside the async runtime, on which the services run their tasks.
    pub fn start(
        host: Arc<dyn Host>,
        data: DataFolder,
        environment: &Environment,
        updates: &Updates<Update>,
    ) -> Arc<Self> {
        let general_updates = updates.of(Update::General);
        let notices = Arc::new(Notices::new(general_updates.of(GeneralUpdate::Notices)));
        let store = Arc::new(Store::open(data.clone(), host.clone(), notices.clone(), UPKEEP));
        let calendar = Calendar::new(host.clone());
        let language = Arc::new(LanguageSetting::new(&store, host.locale()));
        let dialogs = Dialogs::new(host.clone(), data.clone(), language.in_use());
        let rng = || StdRng::seed_from_u64(environment.seed.unwrap_or_else(rand::random));
        let wordle = Arc::new(Wordle::new(WordleParts {
            store: WordleStore(store.clone()),
            calendar: calendar.clone(),
            dialogs: dialogs.clone(),
            updates: updates.of(Update::Wordle),
            rng: rng(),
            nyt: environment.nyt.clone(),
            language: language.in_use(),
        }));
        let songs = Arc::new(Songs::new(SongParts {
            store: SongStore(store.clone()),
            calendar: calendar.clone(),
            dialogs: dialogs.clone(),
            language: language.in_use(),
            host,
            updates: updates.of(Update::Songs),
            rng: rng(),
            data: &data,
            environment,
        }));
        let backups = Backups::new(store.clone(), dialogs, calendar.clone(), wordle.clone(), songs.clone());
        let general = General::new(&store, notices, backups, language, data);

        let past_answers = wordle.past_answers().clone();
        past_answers.keep_current();
        let mut watches = JoinSet::new();
        watches.spawn(watch::take_snapshots(store.clone()));
        watches.spawn(watch::announce_new_days(calendar.today(), calendar, move || {
            past_answers.keep_current();
            general_updates.send(GeneralUpdate::NewDay);
        }));
        Arc::new(Self { store, wordle, songs, general, _watches: watches })
    }

    /// Runs one of the page's commands, and gives its result as JSON.
    pub async fn call(self: &Arc<Self>, name: &str, arguments: Value) -> Result<String> {
        let command =
            commands::named(name).ok_or_else(|| Failure::input(message!("request-unknown", name)))?;
        command.check_size(&arguments)?;
        // In a task of its own, it runs to its end even if the page goes, and even a panic gives an answer.
        let finished = tokio::spawn((command.run)(self.clone(), arguments)).await;
        finished.unwrap_or_else(|_| Err(Failure::unavailable(message!("request-crashed"))))
    }

    /// Sends files that were dropped on the window where their content says. Pictures among music are
    /// its covers, and go nowhere.
    pub fn receive_dropped(&self, paths: Vec<PathBuf>) {
        let (pictures, music): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| is_picture(path));
        if music.is_empty() && !pictures.is_empty() {
            self.wordle.receive_files(&pictures);
        }
        self.songs.imports.offer_dropped(music);
    }

    /// A phone has put the app away, and may now kill it at any time.
    pub fn suspend(&self) {
        self.songs.set_suspended(true);
        self.wordle.set_hidden(true);
        let store = self.store.clone();
        std::thread::spawn(move || store.snapshot_changes());
    }

    pub fn resume(&self) {
        self.songs.set_suspended(false);
        self.wordle.set_hidden(false);
    }

    /// Returns once the last changes are in a snapshot.
    pub fn quit(&self) {
        self.store.snapshot_changes();
    }
}
