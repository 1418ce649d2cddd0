//! The app without its window, with a host of the test's own. Its commands are called as the page calls them.

mod library;
mod party;
mod songs;
mod tasks;
mod timeline;
mod wordle;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hunch_api::App;
use hunch_app_base::{DataFolder, Environment, Failure, Host, Updates};
use hunch_app_songs::SongStore;
use hunch_app_wordle::WordleStore;
use hunch_messages::in_english;
use hunch_serve::Events;
use jiff::civil::{Date, date};
use parking_lot::Mutex;
pub use party::{Room, in_the_lobby, invite, order};
use serde_json::{Value, json};
pub use songs::{guess, with};
use tasks::Tasks;
use tempfile::TempDir;
pub use timeline::DatedSongs;
pub use wordle::{Board, shared_result};

use crate::host::FakeHost;
use crate::ports::nowhere;
use crate::{eventually, in_repository};

pub const FIRST_DAY: Date = date(2026, 3, 1);

#[derive(Clone)]
pub struct Hunch {
    /// First, so that the tasks end before their folder is deleted.
    tasks: Arc<Tasks>,
    pub app: Arc<App>,
    pub host: Arc<FakeHost>,
    /// Every update so far. Each also goes to `events`, for a page that is being served.
    pub updates: Arc<Mutex<Vec<Value>>>,
    pub events: Events,
    pub dir: Arc<TempDir>,
    pub service: String,
}

impl Hunch {
    /// With nothing listening where its services should be.
    pub fn offline() -> Self {
        Self::served_by(&nowhere())
    }

    pub fn served_by(service: &str) -> Self {
        Self::start(Arc::new(tempfile::tempdir().unwrap()), service, FakeHost::on(FIRST_DAY)).silenced()
    }

    /// With these bytes as its store's file.
    pub fn opening(bytes: &[u8]) -> Self {
        let dir = tempfile::tempdir().unwrap();
        std::fs::create_dir(dir.path().join("data")).unwrap();
        std::fs::write(dir.path().join("data/hunch.db"), bytes).unwrap();
        Self::in_folder(Arc::new(dir))
    }

    /// With whatever is in the folder `data` there.
    pub fn in_folder(dir: Arc<TempDir>) -> Self {
        Self::start(dir, &nowhere(), FakeHost::on(FIRST_DAY))
    }

    /// Kills this app, and starts another in its folder.
    pub fn restarted(self) -> Self {
        self.tasks.end();
        drop(self.app);
        let host = FakeHost::at(self.host.now(), self.host.time_zone());
        host.keyring.lock().clone_from(&self.host.keyring.lock());
        Self::start(self.dir.clone(), &self.service, host)
    }

    pub fn start(dir: Arc<TempDir>, service: &str, host: FakeHost) -> Self {
        let (host, updates, events) = (Arc::new(host), Arc::new(Mutex::new(Vec::new())), Events::default());
        let (log, page) = (updates.clone(), events.updates());
        let send = Updates::new(move |update| {
            log.lock().push(in_english(json!(update)));
            page.send(update);
        });
        // The address of a stand-in for Deezer follows that for the others, after a space.
        let mut urls = service.split(' ').map(|url| url.parse().unwrap());
        let (url, deezer) = (urls.next(), urls.next());
        let party_addresses = vec![[127, 0, 0, 1].into(), [127, 0, 0, 2].into()];
        let environment = Environment {
            data_dir: None,
            itunes: url.clone(),
            deezer,
            nyt: url,
            seed: Some(1),
            party_addresses,
        };
        let tasks = Arc::new(Tasks::new());
        let app = tasks.block_on(async {
            App::start(host.clone(), DataFolder::new(dir.path().join("data")), &environment, &send)
        });
        Self { tasks, app, host, updates, events, dir, service: service.into() }
    }

    /// Whoever runs the tests should not have to hear them.
    pub fn silenced(self) -> Self {
        self.set_songs("volume", json!(0));
        self
    }

    /// Serves the page for as long as the app runs.
    pub fn serve(&self) -> SocketAddr {
        let (app, events) = (self.app.clone(), self.events.clone());
        self.tasks.block_on(async {
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
            let address = listener.local_addr().unwrap();
            tokio::spawn(hunch_serve::serve(listener, in_repository("ui"), app, events, axum::Router::new()));
            address
        })
    }

    pub fn song_store(&self) -> SongStore {
        SongStore(self.app.store.clone())
    }

    pub fn wordle_store(&self) -> WordleStore {
        WordleStore(self.app.store.clone())
    }

    /// The command's JSON as the page gets it, with its messages not yet in words.
    pub fn untranslated_reply(&self, command: &str, arguments: Value) -> Result<String, Failure> {
        self.tasks.block_on(self.app.call(command, arguments))
    }

    pub fn try_call(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        self.untranslated_reply(command, arguments)
            .map(|json| in_english(serde_json::from_str(&json).unwrap()))
            .map_err(|failure| in_english(json!(failure)))
    }

    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap()
    }

    #[track_caller]
    pub fn get(&self, command: &str) -> Value {
        self.call(command, json!({}))
    }

    /// `why` is part of the message, or the kind of the failure.
    #[track_caller]
    pub fn refuses(&self, command: &str, arguments: Value, why: &str) {
        assert_failure(&self.try_call(command, arguments).unwrap_err(), why);
    }

    pub fn set_wordle(&self, kind: &str, value: Value) {
        self.call("change_wordle_settings", json!({"change": {"kind": kind, "value": value}}));
    }

    pub fn set_songs(&self, kind: &str, value: Value) {
        self.call("change_song_settings", json!({"change": {"kind": kind, "value": value}}));
    }

    /// The messages of all the notices that are up.
    pub fn notices(&self) -> String {
        field_of(&self.get("notices")["notices"], "message").join("\n")
    }

    /// The store's file as Back up saves it.
    pub fn backup(&self) -> Vec<u8> {
        self.get("back_up");
        self.host.saved.lock().clone()
    }

    #[track_caller]
    pub fn update(&self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let is_it = |update: &&Value| update["kind"] == kind && wanted(&update["value"]);
        eventually(|| {
            self.updates
                .lock()
                .iter()
                .rfind(is_it)
                .map(|update| update["value"].clone())
                .ok_or(format!("no such {kind} update"))
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub fn will_pick(&self, path: &Path) {
        self.host.to_pick.lock().push(path.into());
    }

    pub fn will_pick_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
        self.will_pick(&self.path(name));
    }
}

#[track_caller]
pub fn assert_failure(failure: &Value, why: &str) {
    let says_so = failure["message"].as_str().is_some_and(|message| message.contains(why));
    assert!(failure["kind"] == why || says_so, "{failure}");
}

pub fn starting(choice: &str) -> Value {
    json!({"choice": choice, "consent": "given"})
}

pub fn field_of(items: &Value, field: &str) -> Vec<String> {
    items.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap().into()).collect()
}

pub fn search(term: &str) -> Value {
    json!({"kind": "search", "term": term})
}

pub fn pasted(text: &str) -> Value {
    json!({"kind": "pasted", "text": text})
}
