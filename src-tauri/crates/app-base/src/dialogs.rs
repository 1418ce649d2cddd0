//! The system's dialogs, one at a time, with their failures in words for the player.

use std::path::PathBuf;
use std::sync::Arc;

use hunch_system::plain_words;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::task::block_in_place;

use crate::DataFolder;
use crate::failure::{Failure, Result};
use crate::host::{Host, Pick, Tone};

#[derive(Clone)]
pub struct Dialogs {
    host: Arc<dyn Host>,
    data: DataFolder,
    /// Held while a dialog is open.
    open: Arc<Mutex<()>>,
}

impl Dialogs {
    pub fn new(host: Arc<dyn Host>, data: DataFolder) -> Self {
        Self { host, data, open: Arc::default() }
    }

    /// Shows a message without holding up the page. A second press does not stack a second one.
    pub fn alert(&self, tone: Tone, title: &'static str, text: String) {
        let Ok(open) = self.claim() else { return };
        let host = self.host.clone();
        std::thread::spawn(move || {
            host.alert(tone, title, &text);
            drop(open);
        });
    }

    /// At least one path.
    pub fn pick(&self, what: Pick) -> Result<Vec<PathBuf>> {
        let _open = self.claim()?;
        let paths = self.host.pick(what).map_err(|error| {
            Failure::file(format!("the file could not be opened: {}", plain_words(&error)))
        })?;
        if paths.is_empty() { Err(Failure::Cancelled) } else { Ok(paths) }
    }

    /// The file counts as saved only once it has been read back whole: some places accept a file,
    /// and then keep nothing.
    pub fn save(&self, name: &str, contents: &[u8]) -> Result<()> {
        let _open = self.claim()?;
        let destination = self.host.choose_destination(name).ok_or(Failure::Cancelled)?;
        if destination.path().is_some_and(|path| self.data.is_in_use(path)) {
            return Err(Failure::file(
                "nothing was saved: Hunch keeps its own data there. Choose another place",
            ));
        }
        let saved = block_in_place(|| destination.write(contents).and_then(|()| destination.read()));
        match saved {
            Ok(read_back) if read_back == contents => Ok(()),
            Ok(_) => {
                Err(Failure::file("the file is not saved: it did not read back whole. Try another place"))
            }
            Err(error) => Err(Failure::file(format!("the file could not be saved: {}", plain_words(&error)))),
        }
    }

    pub fn open_link(&self, url: &str) -> Result<()> {
        self.host.open_link(url).map_err(|error| {
            Failure::unavailable(format!("the link could not be opened: {}", plain_words(&error)))
        })
    }

    fn claim(&self) -> Result<OwnedMutexGuard<()>> {
        self.open
            .clone()
            .try_lock_owned()
            .map_err(|_| Failure::unavailable("close the dialog that is open first"))
    }
}
