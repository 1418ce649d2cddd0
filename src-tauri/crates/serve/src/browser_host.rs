//! A host whose dialogs are the browser's. A picker is a prompt for a path on this machine.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use axum::routing::post;
use axum::{Json, Router};
use hunch_app_base::{Destination, Host, Pick, Tone};
use hunch_serve::Events;
use parking_lot::Mutex;
use serde_json::json;

/// Give up on a prompt after this long, because one whose page was closed is never answered.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct BrowserHost {
    events: Events,
    data_dir: PathBuf,
    /// Where the answer to the open prompt goes.
    waiting: Mutex<Option<mpsc::Sender<Option<String>>>>,
}

impl BrowserHost {
    pub fn new(events: Events, data_dir: &Path) -> Self {
        Self { events, data_dir: data_dir.into(), waiting: Mutex::default() }
    }

    pub fn routes(self: Arc<Self>) -> Router {
        let answer = move |Json(typed): Json<Option<String>>| async move {
            self.waiting.lock().take().map(|waiting| waiting.send(typed));
        };
        Router::new().route("/answer", post(answer))
    }

    fn ask_for_path(&self, title: &str, suggestion: &Path) -> Option<PathBuf> {
        let (reply, answer) = mpsc::channel();
        *self.waiting.lock() = Some(reply);
        if !self.events.send("prompt", json!({"title": format!("{title}:"), "suggestion": suggestion})) {
            return None;
        }
        let typed = tokio::task::block_in_place(|| answer.recv_timeout(PATIENCE)).ok()??;
        std::path::absolute(typed).ok()
    }
}

impl Host for BrowserHost {
    fn alert(&self, _: Tone, title: &str, text: &str) {
        self.events.send("alert", format!("{title}\n\n{text}"));
    }

    fn pick(&self, _: Pick, title: &str) -> io::Result<Vec<PathBuf>> {
        Ok(self.ask_for_path(title, Path::new("")).into_iter().collect())
    }

    fn choose_destination(&self, name: &str, title: &str) -> Option<Box<dyn Destination>> {
        Some(Box::new(self.ask_for_path(title, &self.data_dir.join(name))?))
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        self.events.send("alert", format!("The app would open {url}"));
        Ok(())
    }
}
