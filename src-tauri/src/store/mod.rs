//! Everything that Hunch keeps, in one SQLite file. docs/privacy.md lists what that is.
//!
//! To change the format, add a numbered SQL file to `MIGRATIONS` and a store of the new version to
//! tests/fixtures. A released migration is never edited.

mod cache;
mod file;
mod lists;
mod rounds;
mod songs;
mod wordles;

use std::path::PathBuf;

use parking_lot::Mutex;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use lists::{ListId, SongList};
pub use rounds::{DayOfRounds, Known};
pub use songs::{Additions, SongId};
pub use wordles::PastWordle;

const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Hunch could not save, as the disk is full.")]
    Full,
    #[error("Hunch could not save, as it cannot write to its data folder.")]
    ReadOnly,
    #[error("Hunch's saved data was damaged. It has been set aside as {}, and Hunch has started afresh.", .0.display())]
    SetAside(PathBuf),
    #[error("The saved data is from a newer Hunch. It has been left as it is.")]
    Newer,
    #[error("That is not a Hunch backup, or it is damaged.")]
    Damaged,
    #[error("That list or song is no longer there.")]
    Gone,
    #[error("There is a list of that name already.")]
    NameTaken,
    #[error("A list can hold 200,000 songs, and this would make more. Nothing was added.")]
    ListFull,
    #[error("Hunch's saved data could not be read or written: {0}.")]
    Other(String),
}

type Result<T> = std::result::Result<T, StoreError>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ if error == rusqlite::Error::QueryReturnedNoRows => Self::Gone,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::StorageFull => Self::Full,
            std::io::ErrorKind::PermissionDenied | std::io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

pub struct Store {
    db: Mutex<Connection>,
    /// `None` when the file could not be used, and the store lives in memory.
    path: Option<PathBuf>,
    notice: Mutex<Option<String>>,
    on_notice: Box<dyn Fn(String) + Send + Sync>,
}

/// What is kept whole, as JSON.
#[derive(Clone, Copy)]
pub enum Document {
    Settings,
    Board,
    Practice,
    OwnWords,
}

impl Document {
    fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Board => "board",
            Self::Practice => "practice",
            Self::OwnWords => "own words",
        }
    }
}

impl Store {
    /// Runs `work` as one transaction: all of it is on disk when this returns, or none of it.
    fn transact<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        tokio::task::block_in_place(|| {
            let mut db = self.db.lock();
            let result = db.transaction().map_err(StoreError::from).and_then(|transaction| {
                let value = work(&transaction)?;
                transaction.commit()?;
                Ok(value)
            });
            match (result, &self.path) {
                (Err(StoreError::Damaged), Some(path)) => {
                    let outcome = file::start_afresh(&mut db, path);
                    // The caller may be one that can do without an answer, and would not pass this on.
                    *self.notice.lock() = Some(outcome.to_string());
                    (self.on_notice)(outcome.to_string());
                    Err(outcome)
                }
                (result, _) => result,
            }
            .inspect_err(|error| tracing::warn!("store: {error}"))
        })
    }

    /// Why this is not simply the user's own store, if it is not.
    pub fn notice(&self) -> Option<String> {
        self.notice.lock().clone()
    }

    fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.transact(|db| {
            Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
        })
    }

    fn execute(&self, sql: &str, params: impl Params) -> Result<()> {
        self.transact(|db| Ok(db.execute(sql, params).map(drop)?))
    }

    /// Lets tests fill the disk, or make it read-only.
    #[cfg(test)]
    pub fn pragma(&self, setting: &str) {
        self.db.lock().execute_batch(&format!("PRAGMA {setting}")).unwrap();
    }

    pub fn document<T: DeserializeOwned>(&self, document: Document) -> Option<T> {
        let read = |db: &Connection| {
            Ok(db
                .query_one("SELECT json FROM documents WHERE name = ?", [document.name()], |row| row.get(0))
                .optional()?)
        };
        let json: String = self.transact(read).ok()??;
        serde_json::from_str(&json)
            .inspect_err(|error| tracing::warn!("the stored {} is unreadable: {error}", document.name()))
            .ok()
    }

    pub fn put_document(&self, document: Document, value: &impl Serialize) -> Result<()> {
        self.execute("REPLACE INTO documents VALUES (?, ?)", (document.name(), json(value)))
    }
}

/// Also how a list of ids is passed to a query, which reads it with `json_each`.
fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}
