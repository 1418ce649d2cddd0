//! The system's dialogs, one at a time, with their failures in words for the player.

use std::path::PathBuf;
use std::sync::Arc;

use hunch_messages::{Message, message};
use hunch_system::plain_words;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::task::block_in_place;

use crate::failure::{Failure, Result};
use crate::host::{Host, Pick, Tone};
use crate::{DataFolder, LanguageInUse};

#[derive(Clone)]
pub struct Dialogs {
    host: Arc<dyn Host>,
    data: DataFolder,
    language: LanguageInUse,
    /// Held while a dialog is open.
    open: Arc<Mutex<()>>,
}

impl Dialogs {
    pub fn new(host: Arc<dyn Host>, data: DataFolder, language: LanguageInUse) -> Self {
        Self { host, data, language, open: Arc::default() }
    }

    /// Shows a message without holding up the page. A second press does not stack a second one.
    pub fn alert(&self, tone: Tone, title: &Message, text: &Message) {
        let Ok(open) = self.claim() else { return };
        let host = self.host.clone();
        let (title, text) = (self.language.text(title), self.language.text(text));
        std::thread::spawn(move || {
            host.alert(tone, &title, &text);
            drop(open);
        });
    }

    /// At least one path.
    pub fn pick(&self, what: Pick) -> Result<Vec<PathBuf>> {
        let _open = self.claim()?;
        let paths = self
            .host
            .pick(what, &self.language.text(&what.title()))
            .map_err(|error| Failure::file(message!("file-not-opened", cause = plain_words(&error))))?;
        if paths.is_empty() { Err(Failure::Cancelled) } else { Ok(paths) }
    }

    /// The file counts as saved only once it has been read back whole: some places accept a file,
    /// and then keep nothing.
    pub fn save(&self, name: &str, contents: &[u8]) -> Result<()> {
        let _open = self.claim()?;
        let title = self.language.text(&message!("picker-save"));
        let destination = self.host.choose_destination(name, &title).ok_or(Failure::Cancelled)?;
        if destination.path().is_some_and(|path| self.data.is_in_use(path)) {
            return Err(Failure::file(message!("save-over-own-data")));
        }
        let saved = block_in_place(|| destination.write(contents).and_then(|()| destination.read()));
        match saved {
            Ok(read_back) if read_back == contents => Ok(()),
            Ok(_) => Err(Failure::file(message!("save-not-read-back"))),
            Err(error) => Err(Failure::file(message!("save-failed", cause = plain_words(&error)))),
        }
    }

    pub fn open_link(&self, url: &str) -> Result<()> {
        self.host
            .open_link(url)
            .map_err(|error| Failure::unavailable(message!("link-not-opened", cause = plain_words(&error))))
    }

    fn claim(&self) -> Result<OwnedMutexGuard<()>> {
        self.open.clone().try_lock_owned().map_err(|_| Failure::unavailable(message!("dialog-open")))
    }
}
