//! Services' replies, kept so that the same search costs no second call.
//!
//! They can all be asked for again, so they have a file of their own, which is simply deleted if
//! anything is wrong with it.

use std::path::PathBuf;
use std::time::Duration;

use hunch_sources::shops::itunes::Cache;
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension};
use tokio::task::block_in_place;

/// The newest replies are kept, up to this size in all.
const MOST_BYTES: i64 = 20_000_000;

pub struct ReplyCache {
    path: PathBuf,
    /// Opened when first needed.
    db: Mutex<Option<Connection>>,
}

impl ReplyCache {
    pub fn new(path: PathBuf) -> Self {
        Self { path, db: Mutex::default() }
    }

    fn with_db<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        block_in_place(|| {
            let mut slot = self.db.lock();
            let result = slot.take().map_or_else(|| self.connect(), Ok).and_then(|db| Ok((work(&db)?, db)));
            let (value, db) = result.inspect_err(|_| _ = std::fs::remove_file(&self.path)).ok()?;
            *slot = Some(db);
            Some(value)
        })
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        let db = Connection::open(&self.path)?;
        db.execute_batch(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;
             CREATE TABLE IF NOT EXISTS replies (url TEXT PRIMARY KEY, fetched INTEGER NOT NULL, body BLOB NOT NULL) STRICT",
        )?;
        Ok(db)
    }
}

impl Cache for ReplyCache {
    fn get(&self, url: &str, max_age: Duration) -> Option<Vec<u8>> {
        // A reply from the future was fetched under a wrong clock, and would never grow old.
        let sql = "SELECT body FROM replies WHERE url = ?1 AND fetched > ?2 - ?3 AND fetched <= ?2";
        let max_age = max_age.as_secs() as i64;
        self.with_db(|db| db.query_one(sql, (url, now(), max_age), |row| row.get(0)).optional())?
    }

    fn put(&self, url: &str, body: &[u8]) {
        self.with_db(|db| {
            db.execute("REPLACE INTO replies VALUES (?, ?, ?)", (url, now(), body))?;
            let sizes =
                "SELECT rowid AS id, sum(length(body)) OVER (ORDER BY rowid DESC) AS size FROM replies";
            let oldest =
                format!("DELETE FROM replies WHERE rowid IN (SELECT id FROM ({sizes}) WHERE size > ?)");
            db.execute(&oldest, [MOST_BYTES])
        });
    }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}
