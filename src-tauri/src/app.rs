//! The state that all commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use hunch_music::itunes::Itunes;
use hunch_net::Url;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::commands::practice::PracticeState;
use crate::commands::solve::BoardState;
use crate::environment::Environment;
use crate::error::{Failure, Result};
use crate::host::{Host, Update};
use crate::settings::Settings;
use crate::songs::session::Handle;
use crate::store::{Document, Store, StoreError};

/// How a command receives the app.
pub type Shared<'a> = tauri::State<'a, Arc<App>>;

pub struct App {
    pub host: Arc<dyn Host>,
    pub store: Arc<Store>,
    pub itunes: Itunes,
    pub nyt: Option<Url>,
    pub data_dir: PathBuf,
    /// What the player should know about this start, such as a store that was set aside.
    pub start_notice: Option<String>,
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
    pub dialog: Job,
}

impl App {
    pub fn new(host: Arc<dyn Host>, data_dir: &Path, environment: &Environment) -> Arc<Self> {
        let (store, start_notice) = Store::open(data_dir);
        let (store, page) = (Arc::new(store), host.clone());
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
            dialog: Job::default(),
            start_notice,
            host,
            store,
        };
        app.load_documents();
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

/// A place for one piece of long work at a time, which can be cancelled.
#[derive(Default)]
pub struct Job {
    running: Mutex<std::sync::Weak<Run>>,
}

/// The work is running for as long as someone holds this.
pub struct Run {
    /// Counts up, so that the page can drop what an earlier run sends late.
    pub turn: u32,
    pub cancelled: AtomicBool,
    wake: tokio::sync::Notify,
}

impl Job {
    /// Cancels the run before, if it is still going.
    pub fn start(&self) -> Arc<Run> {
        let mut running = self.running.lock();
        running.upgrade().inspect(|run| run.cancel());
        Self::next(&mut running)
    }

    /// Refuses while the run before is still going.
    pub fn start_alone(&self) -> Result<Arc<Run>> {
        let mut running = self.running.lock();
        if running.strong_count() > 0 { Err(Failure::OutOfTurn) } else { Ok(Self::next(&mut running)) }
    }

    pub fn cancel(&self) {
        self.running.lock().upgrade().inspect(|run| run.cancel());
    }

    fn next(running: &mut std::sync::Weak<Run>) -> Arc<Run> {
        static TURN: AtomicU32 = AtomicU32::new(1);
        let turn = TURN.fetch_add(1, Ordering::Relaxed);
        let run = Arc::new(Run { turn, cancelled: false.into(), wake: tokio::sync::Notify::new() });
        *running = Arc::downgrade(&run);
        run
    }
}

impl Run {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Awaits `work`, unless the run is cancelled first.
    pub async fn until_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            () = self.wake.notified() => Err(Failure::Cancelled),
            done = work => Ok(done),
        }
    }

    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.wake.notify_one();
    }
}
