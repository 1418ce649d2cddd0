//! What can go wrong with the store, in words for the player.

use std::io::ErrorKind;

use hunch_app_base::Failure;
use hunch_system::plain_words;
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Hunch could not save, as the disk is full.")]
    Full,
    #[error("Hunch could not save, as it cannot write to its data folder.")]
    ReadOnly,
    #[error("Another program is using Hunch's saved data.")]
    Busy,
    #[error("Your saved data is from a newer Hunch, which this one cannot read or change.")]
    Newer,
    #[error("Hunch's saved data is damaged.")]
    Damaged,
    #[error("That is not a Hunch backup, or nothing in it can be read.")]
    NotABackup,
    #[error("That backup is from a newer Hunch. Update Hunch to restore it.")]
    NewerBackup,
    #[error("The backup could not be read: {0}.")]
    UnreadableBackup(String),
    #[error("That list, song or game is no longer there.")]
    Gone,
    /// A game's own rule does not allow the change.
    #[error("{0}")]
    Refused(&'static str),
    /// SQLite did not understand a query. In a released app, that means a damaged table.
    #[error("Hunch's saved data could not be read or written: {0}.")]
    Query(String),
    #[error("Hunch's saved data could not be read or written: {0}.")]
    System(String),
}

impl StoreError {
    /// Damage does not always announce itself: a bad header can make a file seem read-only, and an
    /// emptied one has "no such table".
    pub(crate) fn may_be_damage(&self) -> bool {
        matches!(self, Self::Damaged | Self::Query(_) | Self::ReadOnly)
    }

    /// Whether the disk will not take a write just now, though it may later.
    pub(crate) fn is_unwritable(&self) -> bool {
        matches!(self, Self::Full | Self::ReadOnly)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            None if error == rusqlite::Error::QueryReturnedNoRows => Self::Gone,
            None | Some(ErrorCode::Unknown | ErrorCode::ConstraintViolation) => {
                Self::Query(error.to_string())
            }
            Some(_) => Self::System(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::System(plain_words(&error)),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Gone => Self::Gone { message: error.to_string() },
            StoreError::Refused(_) => Self::input(error),
            _ => Self::Storage { message: error.to_string() },
        }
    }
}
