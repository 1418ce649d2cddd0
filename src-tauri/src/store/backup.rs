//! Backups: the store as one file that has been checked, and the way back from one.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tokio::task::block_in_place;

use super::database::Store;
use super::error::{Result, StoreError};
use super::file;
use super::health::{self, Depth};
use super::salvage::{Losses, salvage};

/// A backup is read into memory. The largest lists make a store of a tenth of this.
const MOST_BYTES: u64 = 1 << 30;

/// A backup that has been read, and brought up to today's format. Its file is never changed.
pub struct Backup {
    db: Connection,
    losses: Option<Losses>,
}

impl Backup {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.metadata().map_err(StoreError::UnreadableBackup)?;
        if !file.is_file() || file.len() > MOST_BYTES {
            return Err(StoreError::NotABackup);
        }
        block_in_place(|| {
            let bytes = std::fs::read(path).map_err(StoreError::UnreadableBackup)?;
            match checked(&bytes) {
                Ok(mut db) => file::prepare(&mut db).map(|()| Self { db, losses: None }),
                Err(StoreError::Newer) => Err(StoreError::Newer),
                Err(_) => match salvage(&bytes)? {
                    found if found.losses.is_everything() => Err(StoreError::NotABackup),
                    found => Ok(Self { db: found.db, losses: Some(found.losses) }),
                },
            }
        })
    }

    /// If the file is damaged, a sentence about what could not be read.
    pub fn damage(&self) -> Option<String> {
        self.losses.as_ref().map(Losses::to_string)
    }
}

impl Store {
    /// The bytes of a file that [`Backup::read`] finds whole. A damaged store is repaired first.
    pub fn back_up(&self) -> Result<Vec<u8>> {
        let checked_bytes = || {
            let bytes = self.bytes()?;
            checked(&bytes)?;
            Ok(bytes)
        };
        block_in_place(|| {
            checked_bytes().or_else(|_: StoreError| {
                self.repair();
                checked_bytes()
            })
        })
    }

    /// Replaces everything. Returns where the store that it replaced has been kept.
    pub fn restore(&self, mut backup: Backup) -> Result<PathBuf> {
        block_in_place(|| self.replace_with(&mut backup.db))
    }
}

fn checked(bytes: &[u8]) -> Result<Connection> {
    let db = file::from_bytes(bytes)?;
    health::check(&db, Depth::Full)?;
    Ok(db)
}
