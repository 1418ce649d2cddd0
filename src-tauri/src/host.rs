//! Everything that the commands need from the system they run on. Tests supply their own.

use std::io;
use std::path::PathBuf;

use hunch_music::player::Sound;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::songs::screen::GameScreen;
use crate::wordle::advice::AdviceView;
use crate::wordle::review::ReviewView;

/// The methods that involve the user block until the user is done.
pub trait Host: Send + Sync {
    fn send(&self, update: Update);
    fn alert(&self, tone: Tone, title: &str, text: &str);
    /// Empty if the user cancels.
    fn pick(&self, what: Pick) -> io::Result<Vec<PathBuf>>;
    /// Asks where to save. False if the user cancels.
    fn save(&self, name: &str, contents: &[u8]) -> io::Result<bool>;
    fn open_link(&self, url: &str) -> io::Result<()>;
    /// The date where the player is.
    fn today(&self) -> Date;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    WordFile,
    Backup,
    /// Audio files and playlists.
    Music,
    Folder,
}

/// What the page is told without asking.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Update {
    Advice(AdviceView),
    Review(ReviewView),
    Game(Box<GameScreen>),
    Sound(Sound),
    /// Files scanned so far, and found.
    Scan(usize, usize),
    /// Past answers fetched so far, and to fetch.
    History(usize, usize),
    /// Seconds until iTunes may be asked again. Zero when the wait is over.
    Wait(u32),
    Notice(String),
    /// Files were dropped on the window.
    Dropped,
}
