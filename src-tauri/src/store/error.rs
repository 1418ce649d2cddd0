//! What can go wrong with the store, in words for the player.

use std::io::ErrorKind;

use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Hunch could not save, as the disk is full.")]
    Full,
    #[error("Hunch could not save, as it cannot write to its data folder.")]
    ReadOnly,
    #[error("The saved data is from a newer Hunch. It has been left as it is.")]
    Newer,
    #[error("Hunch's saved data is damaged.")]
    Damaged,
    #[error("That is not a Hunch backup, or nothing in it can be read.")]
    NotABackup,
    #[error("The backup could not be read: {0}.")]
    UnreadableBackup(std::io::Error),
    #[error("That list, song or game is no longer there.")]
    Gone,
    #[error("There is a list of that name already.")]
    NameTaken,
    #[error("A list can hold 200,000 songs, and this would make more. Nothing was added.")]
    ListFull,
    /// SQLite did not understand a query. In a released app, that means a damaged table.
    #[error("Hunch's saved data could not be read or written: {0}.")]
    Query(String),
    #[error("Hunch's saved data could not be read or written: {0}.")]
    System(String),
}

impl StoreError {
    /// Damage does not always announce itself: a bad header can make a file seem read-only, and an
    /// emptied one has "no such table".
    pub(super) fn may_be_damage(&self) -> bool {
        matches!(self, Self::Damaged | Self::Query(_) | Self::ReadOnly)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::ReadOnly,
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
            ErrorKind::StorageFull => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::System(error.to_string()),
        }
    }
}
