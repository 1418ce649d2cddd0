//! The dialogs, links, screen, keyring and clock that the services use. Tests and `cargo xtask serve` supply their own.

use std::io;
use std::path::{Path, PathBuf};

use hunch_messages::{Message, message};
use hunch_system::files::write_whole;
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The methods that involve the user block until the user is done.
pub trait Host: Send + Sync {
    fn alert(&self, tone: Tone, title: &str, text: &str);

    /// Empty if the user cancels.
    fn pick(&self, what: Pick, title: &str) -> io::Result<Vec<PathBuf>>;

    /// Asks where to save a file. `None` if the user cancels.
    fn choose_destination(&self, name: &str, title: &str) -> Option<Box<dyn Destination>>;

    fn open_link(&self, url: &str) -> io::Result<()>;

    /// A password in the system's keyring.
    fn secret(&self, _name: &str) -> Option<String> {
        None
    }

    /// Keeps a password, or with `None` deletes it. False if there is no keyring that will.
    fn set_secret(&self, _name: &str, _secret: Option<&str>) -> bool {
        false
    }

    /// Keeps the screen from dimming or locking. On Android the page does this.
    fn keep_awake(&self, _is_on: bool) {}

    fn set_full_screen(&self, _is_on: bool) {}

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    /// The system's language, as a tag such as pt-BR.
    fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::system()
    }
}

/// A place to save a file. On a phone it may belong to another app, and have no path.
pub trait Destination {
    fn write(&self, contents: &[u8]) -> io::Result<()>;
    fn read(&self) -> io::Result<Vec<u8>>;

    fn path(&self) -> Option<&Path> {
        None
    }
}

impl Destination for PathBuf {
    fn write(&self, contents: &[u8]) -> io::Result<()> {
        write_whole(self, contents)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        std::fs::read(self)
    }

    fn path(&self) -> Option<&Path> {
        Some(self)
    }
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

impl Pick {
    pub fn title(self) -> Message {
        match self {
            Self::WordFile => message!("picker-word-file-title"),
            Self::Backup => message!("picker-backup-title"),
            Self::Music => message!("picker-music-title"),
            Self::Folder => message!("picker-folder-title"),
        }
    }
}
