//! What can go wrong with the store, in words for the player.

use std::io::ErrorKind;

use hunch_app_base::Failure;
use hunch_messages::{Explain, Message, message};
use hunch_system::plain_words;
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum StoreError {
    Full,
    ReadOnly,
    Busy,
    Newer,
    Damaged,
    NotABackup,
    NewerBackup,
    UnreadableBackup(Message),
    Gone,
    /// A game's own rule does not allow the change.
    Refused(Message),
    /// SQLite did not understand a query. In a released app, that means a damaged table.
    Query(Message),
    System(Message),
}

impl Explain for StoreError {
    fn message(&self) -> Message {
        match self {
            Self::Full => message!("store-full"),
            Self::ReadOnly => message!("store-read-only"),
            Self::Busy => message!("store-busy"),
            Self::Newer => message!("store-newer"),
            Self::Damaged => message!("store-damaged"),
            Self::NotABackup => message!("store-not-a-backup"),
            Self::NewerBackup => message!("store-newer-backup"),
            Self::Gone => message!("store-gone"),
            Self::UnreadableBackup(cause) => message!("store-unreadable-backup", cause),
            Self::Refused(why) => why.clone(),
            Self::Query(cause) | Self::System(cause) => message!("store-failed", cause),
        }
    }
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
                Self::Query(Message::plain(error.to_string()))
            }
            Some(_) => Self::System(Message::plain(error.to_string())),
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
            StoreError::Gone => Self::Gone { message: error.message() },
            StoreError::Refused(_) => Self::input(error),
            _ => Self::Storage { message: error.message() },
        }
    }
}
