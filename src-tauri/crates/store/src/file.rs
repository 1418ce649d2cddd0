//! The store's file: connecting to it, copying it, and putting another in its place.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::{DataFolder, Host};
use hunch_system::files::{delete_partial_files, write_whole};
use rusqlite::{Connection, OpenFlags};

use crate::database::{self, Upkeep};
use crate::error::{Result, StoreError};
use crate::migrations::{LATEST, format_of};
use crate::recovery::health::{self, Depth};
use crate::snapshots::{Reason, Snapshots};

/// A copy waits this long for a write to end. The largest import takes a tenth of it.
const COPY_PATIENCE: Duration = Duration::from_secs(60);

pub struct StoreFile {
    path: PathBuf,
    pub snapshots: Snapshots,
    upkeep: Upkeep,
}

impl StoreFile {
    /// Also deletes the files that Hunch was writing when it was last killed.
    pub fn new(data: &DataFolder, host: Arc<dyn Host>, upkeep: Upkeep) -> Self {
        delete_partial_files(data.path());
        delete_partial_files(&data.snapshots());
        Self { path: data.store(), snapshots: Snapshots::new(data.snapshots(), host), upkeep }
    }

    /// The file is made at the first start, and migrated if it is of an older format.
    pub fn connect(&self) -> Result<Connection> {
        if self.is_missing() {
            return Err(StoreError::Damaged);
        }
        if !self.path.try_exists()? {
            fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
            self.replace_with(&mut database::empty(self.upkeep))?;
        }
        let mut db = Connection::open(&self.path)?;
        if format_of(&db)? < LATEST {
            self.take_snapshot(Reason::BeforeMigration)?;
        }
        database::prepare(&mut db, self.upkeep)?;
        // A read-only file or folder opens without complaint, so see that a write can at least begin.
        db.execute_batch(&format!("BEGIN; PRAGMA user_version = {LATEST}; ROLLBACK"))?;
        Ok(db)
    }

    /// A copy in memory, for when the file can be read but not connected to.
    pub fn load(&self) -> Result<Connection> {
        let mut db = health::checked(&self.bytes()?)?;
        database::prepare(&mut db, self.upkeep)?;
        Ok(db)
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        Ok(fs::read(&self.path)?)
    }

    /// Copies with a connection of its own. The store's may be wanted for a move meanwhile, and may
    /// have good copies of pages that are bad on the disk.
    pub fn checked_copy(&self, depth: Depth) -> Result<Connection> {
        health::check_length(if self.is_missing() { 0 } else { self.path.metadata()?.len() })?;
        let reader = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        reader.busy_timeout(COPY_PATIENCE)?;
        let copy = database::copy_to_memory(&reader).map_err(health::bad_query_as_damage)?;
        health::check(&copy, depth)?;
        Ok(copy)
    }

    /// Gives the snapshot's path. A file that is damaged gets none.
    pub fn take_snapshot(&self, reason: Reason) -> Result<PathBuf> {
        let bytes = database::without_secrets(self.checked_copy(Depth::Full)?, self.upkeep)?;
        self.snapshots.add(reason, &bytes)
    }

    /// Whether it may hold changes that no snapshot has, as it does after Hunch is killed.
    pub fn is_newer_than_its_snapshots(&self) -> bool {
        let written = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        let newest = self.snapshots.newest_first().into_iter().next().filter(|newest| newest.is_routine);
        written(&self.path) >= newest.and_then(|newest| written(&newest.path))
    }

    /// Whether the file has gone, though its snapshots show that there was one. A new store in its
    /// place would soon push those snapshots out.
    pub fn is_missing(&self) -> bool {
        matches!(self.path.try_exists(), Ok(false)) && !self.snapshots.newest_first().is_empty()
    }

    /// No write may be under way: on Unix, closing a file lets go of all of the process's locks on it.
    pub fn is_damaged(&self) -> bool {
        /// The header's byte that, above 2, tells SQLite never to write.
        const WRITE_VERSION: usize = 18;
        let mut header = [0; WRITE_VERSION + 1];
        let is_read = File::open(&self.path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
        is_read && header[WRITE_VERSION] > 2
            || matches!(self.checked_copy(Depth::Full), Err(StoreError::Damaged))
    }

    /// Keeps a copy as `hunch-damaged-N.db`, and gives its path.
    pub fn keep_as_damaged(&self) -> Result<PathBuf> {
        let mut names = (1..).map(|number| self.path.with_file_name(format!("hunch-damaged-{number}.db")));
        let kept = names.find(|name| !name.exists()).expect("some number is free");
        write_whole(&kept, File::open(&self.path)?)?;
        Ok(kept)
    }

    /// The file appears whole or not at all, so an empty one is always damage, and never a new store.
    /// It must not be open, because Windows cannot replace a file that is.
    pub fn replace_with(&self, contents: &mut Connection) -> Result<()> {
        // SQLite would apply the old file's journal to the new one.
        let _ = fs::remove_file(self.path.with_extension("db-journal"));
        Ok(write_whole(&self.path, &database::to_bytes(contents)?[..])?)
    }
}
