//! The state that all commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hunch_music::itunes::Itunes;
use hunch_net::Url;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::environment::Environment;
use crate::error::{Failure, Result};
use crate::host::{Host, Update};
use crate::job::Job;
use crate::settings::Settings;
use crate::songs::session::Handle;
use crate::store::{Document, Store, StoreError};
use crate::wordle::state::{BoardState, PracticeState};

/// How a command receives the app.
pub type Shared<'a> = tauri::State<'a, Arc<App>>;

pub struct App {
    pub host: Arc<dyn Host>,
    pub store: Arc<Store>,
    pub itunes: Itunes,
    pub nyt: Option<Url>,
    pub data_dir: PathBuf,
    pub rng: Mutex<StdRng>,

    // These are also in the store. The copies here keep the games going when it cannot be written.
    pub settings: Mutex<Settings>,
    pub board: Mutex<BoardState>,
    pub practice: Mutex<PracticeState>,

    pub game: Mutex<Option<Handle>>,
    pub dropped: Mutex<Vec<PathBuf>>,
    pub advice: Job,
    pub comparison: Job,
    pub review: Job,
    pub practice_review: Job,
    pub import: Job,
    pub history: Job,
    pub restore: Job,
    pub dialog: Job,
    /// Runs from the start of a game until the page has come to it.
    pub new_game: Job,
}

impl App {
    pub fn new(host: Arc<dyn Host>, data_dir: &Path, environment: &Environment) -> Arc<Self> {
        let page = host.clone();
        let store = Arc::new(Store::open(data_dir, move |notice| page.send(Update::Notice(notice))));
        let page = host.clone();
        let on_wait =
            move |wait: std::time::Duration| page.send(Update::Wait(wait.as_secs_f32().ceil() as u32));
        let app = Self {
            itunes: Itunes::new(environment.itunes.clone(), store.clone(), on_wait),
            nyt: environment.nyt.clone(),
            data_dir: data_dir.into(),
            rng: Mutex::new(StdRng::seed_from_u64(environment.seed.unwrap_or_else(rand::random))),
            settings: Mutex::default(),
            board: Mutex::default(),
            practice: Mutex::default(),
            game: Mutex::default(),
            dropped: Mutex::default(),
            advice: Job::default(),
            comparison: Job::default(),
            review: Job::default(),
            practice_review: Job::default(),
            import: Job::default(),
            history: Job::default(),
            restore: Job::default(),
            dialog: Job::default(),
            new_game: Job::default(),
            host,
            store,
        };
        app.load_documents();
        crate::picked::sweep(data_dir, &app.store);
        Arc::new(app)
    }

    pub fn load_documents(&self) {
        *self.settings.lock() = self.store.document(Document::Settings).unwrap_or_default();
        *self.board.lock() = self.store.document(Document::Board).unwrap_or_default();
        *self.practice.lock() = self.store.document(Document::Practice).unwrap_or_default();
    }

    pub fn settings(&self) -> Settings {
        self.settings.lock().clone()
    }

    /// For reads and writes that a game can go on without. The player is told, and play continues.
    pub fn or_notice<T: Default>(&self, result: Result<T, StoreError>) -> T {
        result.unwrap_or_else(|error| {
            self.host.send(Update::Notice(error.to_string()));
            T::default()
        })
    }

    pub fn save_as(&self, name: &str, contents: &[u8]) -> Result<()> {
        let _dialog = self.dialog.start_alone()?;
        let saved = self
            .host
            .save(name, contents)
            .map_err(|error| Failure::new(format!("the file could not be saved: {error}")))?;
        if saved { Ok(()) } else { Err(Failure::Cancelled) }
    }

    /// At least one path.
    pub fn pick(&self, what: crate::host::Pick) -> Result<Vec<PathBuf>> {
        let _dialog = self.dialog.start_alone()?;
        let paths = self
            .host
            .pick(what)
            .map_err(|error| Failure::new(format!("the file could not be opened: {error}")))?;
        if paths.is_empty() { Err(Failure::Cancelled) } else { Ok(paths) }
    }
}
