//! The real commands, called through Tauri's IPC with a host of the test's own.
//! These are compiled into the app's library, which then need not make its insides public.

mod bench;
#[cfg(target_os = "linux")]
#[path = "../chromium/mod.rs"]
mod chromium;
mod contract;
mod games;
#[path = "../harness/mod.rs"]
mod harness;
mod lists;
mod past_answers;
mod store;
mod wordle;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, date};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};
use tempfile::TempDir;

use crate::app::App;
use crate::environment::Environment;
use crate::host::{Host, Pick, Tone, Update};
use harness::{eventually, free_port};

#[derive(Default)]
struct FakeHost {
    updates: Mutex<Vec<Value>>,
    alerts: Mutex<Vec<(Tone, String)>>,
    to_pick: Mutex<Vec<PathBuf>>,
    saved: Mutex<Vec<u8>>,
    links: Mutex<Vec<String>>,
    date: Mutex<Date>,
}

impl Host for FakeHost {
    fn send(&self, update: Update) {
        self.updates.lock().push(json!(update));
    }

    fn alert(&self, tone: Tone, _: &str, text: &str) {
        self.alerts.lock().push((tone, text.into()));
    }

    fn pick(&self, _: Pick) -> io::Result<Vec<PathBuf>> {
        Ok(std::mem::take(&mut self.to_pick.lock()))
    }

    fn save(&self, _: &str, contents: &[u8]) -> io::Result<bool> {
        *self.saved.lock() = contents.into();
        Ok(true)
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        self.links.lock().push(url.into());
        Ok(())
    }

    fn today(&self) -> Date {
        *self.date.lock()
    }
}

#[derive(Clone)]
struct Hunch {
    window: WebviewWindow<MockRuntime>,
    app: Arc<App>,
    host: Arc<FakeHost>,
    dir: Arc<TempDir>,
    service: String,
}

impl Hunch {
    /// With nothing listening where its services should be.
    fn offline() -> Self {
        Self::served_by(&format!("http://127.0.0.1:{}", free_port()))
    }

    fn served_by(service: &str) -> Self {
        Self::start(Arc::new(tempfile::tempdir().unwrap()), service, date(2026, 3, 1))
    }

    fn restarted(&self) -> Self {
        Self::start(self.dir.clone(), &self.service, self.host.today())
    }

    fn start(dir: Arc<TempDir>, service: &str, today: Date) -> Self {
        let host = Arc::new(FakeHost { date: today.into(), ..FakeHost::default() });
        let url = service.parse().ok();
        let app = App::new(
            host.clone(),
            &dir.path().join("data"),
            &Environment { data_dir: None, itunes: url.clone(), nyt: url, seed: Some(1) },
        );
        // Whoever runs the tests should not have to hear them.
        app.settings.lock().volume = 0;
        let tauri = mock_builder()
            .manage(app.clone())
            .invoke_handler(crate::commands::handler())
            .build(mock_context(noop_assets()))
            .unwrap();
        let window = WebviewWindowBuilder::new(&tauri, "main", Default::default()).build().unwrap();
        Self { window, app, host, dir, service: service.into() }
    }

    fn try_call(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" }.parse().unwrap(),
            body: InvokeBody::Json(arguments),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.window, request).map(|reply| reply.deserialize().unwrap())
    }

    #[track_caller]
    fn call(&self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap()
    }

    #[track_caller]
    fn get(&self, command: &str) -> Value {
        self.call(command, json!({}))
    }

    /// `why` is part of the message, or the kind of the failure.
    #[track_caller]
    fn refuses(&self, command: &str, arguments: Value, why: &str) {
        let failure = self.try_call(command, arguments).unwrap_err();
        assert!(
            failure["kind"] == why
                || failure["message"].as_str().is_some_and(|message| message.contains(why)),
            "{failure}"
        );
    }

    /// Changes the setting at a JSON pointer.
    fn set(&self, pointer: &str, value: Value) {
        let mut settings = self.get("start_up")["settings"].take();
        *settings.pointer_mut(pointer).unwrap() = value;
        self.call("save_settings", json!({"settings": settings}));
    }

    #[track_caller]
    fn update(&self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let is_it = |update: &&Value| update["kind"] == kind && wanted(&update["value"]);
        eventually(|| {
            self.host
                .updates
                .lock()
                .iter()
                .rfind(is_it)
                .map(|update| update["value"].clone())
                .ok_or(format!("no such {kind} update"))
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    fn will_pick(&self, path: &Path) {
        self.host.to_pick.lock().push(path.into());
    }

    fn will_pick_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
        self.will_pick(&self.path(name));
    }

    #[track_caller]
    fn add(&self, origin: Value) -> Value {
        self.call("add_songs", json!({"list": null, "origin": origin}))
    }

    fn titles(&self, list: &Value) -> Vec<String> {
        field_of(
            &self.call("list_titles", json!({"list": list, "containing": "", "skip": 0}))["entries"],
            "title",
        )
    }

    /// Enters moves such as `crane:BYBBG` on the board, and returns it.
    fn enter(&self, moves: &str) -> Value {
        let mut board = self.get("open_board");
        for (word, colours) in moves.split(' ').map(|clue| clue.split_once(':').unwrap()) {
            let row = board["rows"].as_array().unwrap().len();
            self.call("edit_board", json!({"edit": {"kind": "write", "row": row, "word": word}}));
            for (place, colour) in
                colours.chars().map(|c| ["grey", "yellow", "green"]["BYG".find(c).unwrap()]).enumerate()
            {
                board = self.call(
                    "edit_board",
                    json!({"edit": {"kind": "paint", "row": row, "place": place, "colour": colour}}),
                );
            }
        }
        board
    }

    /// Waits until the game is at a stage.
    #[track_caller]
    fn stage(&self, kind: &str) -> Value {
        eventually(|| {
            Some(self.get("open_game"))
                .filter(|screen| screen["game"]["stage"]["kind"] == kind)
                .ok_or(format!("the game is not {kind}"))
        })
    }

    #[track_caller]
    fn act(&self, round: u32, kind: &str) -> Value {
        self.call("act", json!({"round": round, "intent": {"kind": kind}}))
    }

    fn start_game(&self) {
        self.call("start_game", json!({"missedMost": false}));
    }

    /// Passes a round, and returns its title.
    fn pass(&self, round: u32) -> String {
        self.stage("guessing");
        let title = self.act(round, "pass")["game"]["stage"]["answer"]["title"].as_str().unwrap().into();
        // On a slow machine the countdown may have run out already.
        let _ = self.try_call("act", json!({"round": round, "intent": {"kind": "next"}}));
        title
    }
}

fn field_of(items: &Value, field: &str) -> Vec<String> {
    items.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap().into()).collect()
}

fn search(term: &str) -> Value {
    json!({"kind": "search", "term": term, "byArtist": false})
}

fn pasted(text: &str) -> Value {
    json!({"kind": "pasted", "text": text})
}
