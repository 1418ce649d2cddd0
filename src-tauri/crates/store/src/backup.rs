//! Backups: the store as one file that has been checked, and the way back from one.

use std::path::{Path, PathBuf};

use hunch_messages::Message;
use hunch_system::plain_words;
use rusqlite::Connection;
use tokio::task::block_in_place;

use crate::database;
use crate::error::{Result, StoreError};
use crate::recovery::health::{self, Depth};
use crate::recovery::{InMemory, Losses, PlainCopy};
use crate::snapshots::Reason;
use crate::store::Store;

/// A backup is read into memory. The largest lists make a store of a tenth of this.
const MOST_BYTES: u64 = 1 << 30;

/// A backup that has been read, and brought up to today's format. Its file is never changed.
pub struct Backup {
    db: Connection,
    losses: Losses,
}

impl Backup {
    /// What damage has taken a part of, such as "Wordle stats and song lists". `None` if nothing is missing.
    pub fn damaged_subjects(&self) -> Option<Vec<Message>> {
        self.losses.subjects()
    }
}

impl Store {
    /// The bytes of a file that [`Self::read_backup`] finds whole. A damaged store is repaired first.
    pub fn back_up(&self) -> Result<Vec<u8>> {
        block_in_place(|| {
            let copy = match self.checked_copy() {
                Err(StoreError::Damaged) if self.repair() => self.checked_copy(),
                copy => copy,
            };
            database::without_secrets(copy?, self.upkeep)
        })
    }

    fn checked_copy(&self) -> Result<Connection> {
        let open = self.open.lock();
        match &open.in_memory {
            // A store that only stands in for the player's own could be saved over a good backup of that.
            Some(InMemory { has_the_data: false, cause }) => Err(cause.clone()),
            Some(_) => database::copy_to_memory(&open.db),
            None => {
                drop(open);
                self.file.lock().checked_copy(Depth::Full)
            }
        }
    }

    pub fn read_backup(&self, path: &Path) -> Result<Backup> {
        let unreadable = |error| StoreError::UnreadableBackup(plain_words(&error));
        let file = path.metadata().map_err(unreadable)?;
        if !file.is_file() || file.len() > MOST_BYTES {
            return Err(StoreError::NotABackup);
        }
        block_in_place(|| {
            let bytes = std::fs::read(path).map_err(unreadable)?;
            let whole = health::checked(&bytes)
                .and_then(|mut db| database::prepare(&mut db, self.upkeep).map(|()| db));
            match whole {
                Ok(db) => Ok(Backup { db, losses: Losses::default() }),
                Err(StoreError::Newer) => Err(StoreError::NewerBackup),
                Err(_) => match PlainCopy::of(&bytes, self.upkeep) {
                    Ok(PlainCopy { db, losses }) => Ok(Backup { db, losses }),
                    Err(_) => Err(StoreError::NotABackup),
                },
            }
        })
    }

    /// Fails with the reason if the store's file cannot be replaced.
    pub fn check_can_restore(&self) -> Result<()> {
        block_in_place(|| self.return_to_file(&mut self.open.lock()))
    }

    /// Replaces everything. Gives the path of the snapshot that holds what was replaced.
    pub fn restore(&self, mut backup: Backup) -> Result<PathBuf> {
        block_in_place(|| {
            // A damaged store can have no snapshot until it is repaired.
            self.repair();
            let kept = self.replace_everything(&mut backup.db)?;
            // Until this is taken, damage would lead back to the data that has just been replaced.
            self.snapshot_changes();
            Ok(kept)
        })
    }

    fn replace_everything(&self, contents: &mut Connection) -> Result<PathBuf> {
        let open = &mut self.open.lock();
        self.return_to_file(open)?;
        let file = self.file.lock();
        let kept = file.take_snapshot(Reason::BeforeRestore)?;
        self.replace_file(open, &file, contents)?;
        open.documents.clear();
        Ok(kept)
    }
}
