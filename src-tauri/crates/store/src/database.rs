//! Sets up one SQLite database as a store, whether it is the file or a copy in memory.

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, MAIN_DB};

use crate::error::{Result, StoreError};
use crate::migrations::{LATEST, blank, format_of, migrate};

/// A step copies 256 kB, so a write that arrives in the middle of one waits for under a millisecond.
const PAGES_A_STEP: i32 = 64;

/// Work on the data that needs a game's rules, which the store does not know.
#[derive(Clone, Copy)]
pub struct Upkeep {
    /// Brings what is bundled or worked out in step with this version. It runs whenever a store is opened.
    pub refresh: fn(&Connection) -> Result<()>,
    /// Makes the rows that were read from a damaged store agree with each other.
    pub mend_after_loss: fn(&Connection) -> Result<()>,
    /// Takes out what no snapshot or backup may hold. It is given stores of every format.
    pub remove_secrets: fn(&Connection) -> Result<()>,
}

/// Brings a store up to date. One from a newer Hunch is refused before anything is written.
pub fn prepare(db: &mut Connection, upkeep: Upkeep) -> Result<()> {
    let format = format_of(db)?;
    // Freed space is wiped, so that no copy of the file holds what has been deleted.
    db.execute_batch("PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")?;
    // Room, in kilobytes, for the index of 100,000 songs. A small store never takes it.
    db.execute_batch("PRAGMA cache_size = -16000")?;
    if format < LATEST {
        migrate(db, LATEST)?;
        // Gives back the room of the old tables. A store that has no room to do so works all the same.
        let _ = db.execute_batch("VACUUM");
    }
    db.execute_batch("PRAGMA foreign_keys = ON")?;
    let transaction = db.transaction()?;
    (upkeep.refresh)(&transaction)?;
    Ok(transaction.commit()?)
}

/// A new store, in memory.
pub fn empty(upkeep: Upkeep) -> Connection {
    let prepared = blank(LATEST).and_then(|mut db| prepare(&mut db, upkeep).map(|()| db));
    prepared.expect("an empty store fits in memory")
}

/// Stands in while there is no connection to the file.
pub fn unconnected() -> Connection {
    Connection::open_in_memory().expect("an empty database fits in memory")
}

/// A database in memory with the contents of a file. Nothing is checked.
pub fn from_bytes(bytes: &[u8]) -> Result<Connection> {
    if bytes.is_empty() {
        return Err(StoreError::Damaged);
    }
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false)?;
    Ok(db)
}

pub fn to_bytes(db: &mut Connection) -> Result<Vec<u8>> {
    Ok(db.serialize(MAIN_DB)?.to_vec())
}

/// Replaces all of `to`, in one transaction. `from` is locked only for a step at a time, and SQLite
/// starts again if it is written to between two steps.
pub fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    let backup = Backup::new(from, to)?;
    loop {
        match backup.step(PAGES_A_STEP)? {
            StepResult::Done => return Ok(()),
            StepResult::More => {}
            _ => return Err(StoreError::Busy),
        }
    }
}

pub fn copy_to_memory(from: &Connection) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    copy(from, &mut db)?;
    Ok(db)
}

/// The bytes of a file that may leave the data folder.
pub fn without_secrets(mut db: Connection, upkeep: Upkeep) -> Result<Vec<u8>> {
    db.execute_batch("PRAGMA secure_delete = ON")?;
    (upkeep.remove_secrets)(&db)?;
    to_bytes(&mut db)
}
