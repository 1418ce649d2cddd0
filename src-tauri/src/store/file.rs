//! The store's file: connecting to it, and putting another in its place.

use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::{Result, StoreError};
use super::health::{self, Depth};
use super::identity;
use super::migrations::{LATEST, blank, format_of, migrate};
use crate::platform::files::write_whole;

/// Connects to the file, which is made first if there is none.
pub fn connect(path: &Path) -> Result<Connection> {
    if !path.try_exists()? {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        write(path, &mut new_in_memory())?;
    }
    let mut db = Connection::open(path)?;
    // Migrating writes the whole file again, after which its missing end could not be told.
    if format_of(&db)? < LATEST {
        health::check_length(path.metadata()?.len())?;
    }
    prepare(&mut db)?;
    // A read-only file or folder opens without complaint, so see that a write can at least begin.
    db.execute_batch("BEGIN; UPDATE lists SET songs = songs + 1 WHERE id = 1; ROLLBACK")?;
    Ok(db)
}

/// Stands in while there is no connection to the file.
pub fn unconnected() -> Connection {
    Connection::open_in_memory().expect("an empty database fits in memory")
}

pub fn new_in_memory() -> Connection {
    let prepared = blank(LATEST).and_then(|mut db| prepare(&mut db).map(|()| db));
    prepared.expect("an empty store fits in memory")
}

/// Brings a store up to date. One from a newer Hunch is refused before anything is written.
pub fn prepare(db: &mut Connection) -> Result<()> {
    let format = format_of(db)?;
    // Freed pages are wiped, so that a repair cannot take their old rows for live ones.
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
    identity::follow_title_rules(&transaction)?;
    Ok(transaction.commit()?)
}

/// Looks with a connection of its own, since an open one may have good copies of pages that are bad.
pub fn check(path: &Path, depth: Depth) -> Result<()> {
    health::check_length(path.metadata()?.len())?;
    health::check(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, depth)
}

/// Whether a failure was caused by damage. No other connection may be in the middle of anything,
/// because on Unix, closing a file lets go of all of the process's locks on it.
pub fn is_damaged(path: &Path) -> bool {
    /// The header's byte that, above 2, tells SQLite never to write.
    const WRITE_VERSION: usize = 18;
    let mut header = [0; WRITE_VERSION + 1];
    let is_read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    is_read && header[WRITE_VERSION] > 2 || matches!(check(path, Depth::Full), Err(StoreError::Damaged))
}

/// A store in memory with the contents of a file.
pub fn from_bytes(bytes: &[u8]) -> Result<Connection> {
    health::check_length(bytes.len() as u64)?;
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false)?;
    Ok(db)
}

/// Keeps a copy of the file as `hunch-WHY-N.db`, then puts `contents` in its place. At every moment
/// one of the two is at `path`, so being killed halfway loses nothing. The file must not be open.
pub fn replace(path: &Path, contents: &mut Connection, why: &str) -> Result<PathBuf> {
    let kept = (1..).map(|number| path.with_file_name(format!("hunch-{why}-{number}.db")));
    let kept = kept.into_iter().find(|name| !name.exists()).expect("some number is free");
    write_whole(&kept, std::fs::File::open(path)?)?;
    let _ = std::fs::rename(journal_of(path), journal_of(&kept));
    write(path, contents).inspect_err(|_| _ = std::fs::remove_file(&kept))?;
    Ok(kept)
}

/// A file appears whole or not at all. So an empty one is always damage, and never a new store.
fn write(path: &Path, contents: &mut Connection) -> Result<()> {
    // SQLite would apply another file's journal to this one.
    let _ = std::fs::remove_file(journal_of(path));
    Ok(write_whole(path, &*contents.serialize(MAIN_DB)?)?)
}

fn journal_of(path: &Path) -> PathBuf {
    path.with_extension("db-journal")
}
