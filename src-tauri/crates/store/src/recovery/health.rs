//! Looks for damage in a store.

use rusqlite::Connection;

use super::tables::Table;
use crate::database;
use crate::error::{Result, StoreError};
use crate::migrations::{blank, format_of};

/// SQLite's default, which Hunch has never changed.
const PAGE_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Depth {
    /// Every page and every value.
    Quick,
    /// Also that each index agrees with its table.
    Full,
}

/// A database in memory with the contents of a file, if that is a sound store.
pub fn checked(bytes: &[u8]) -> Result<Connection> {
    check_length(bytes.len() as u64)?;
    let db = database::from_bytes(bytes)?;
    check(&db, Depth::Full)?;
    Ok(db)
}

/// SQLite reads the missing end of a page as zeros, without complaint.
pub fn check_length(bytes: u64) -> Result<()> {
    if bytes > 0 && bytes.is_multiple_of(PAGE_BYTES) { Ok(()) } else { Err(StoreError::Damaged) }
}

/// Fails with [`StoreError::Damaged`] if the store is, and otherwise only if it cannot be looked at.
pub fn check(db: &Connection, depth: Depth) -> Result<()> {
    if is_sound(db, depth).map_err(bad_query_as_damage)? { Ok(()) } else { Err(StoreError::Damaged) }
}

/// A check's own queries are right, so if SQLite refuses one, a table or a column has been lost.
pub fn bad_query_as_damage(error: StoreError) -> StoreError {
    if let StoreError::Query(_) = error { StoreError::Damaged } else { error }
}

fn is_sound(db: &Connection, depth: Depth) -> Result<bool> {
    let tables = Table::all_of(&blank(format_of(db)?)?)?;
    let pragma = match depth {
        Depth::Quick => "PRAGMA quick_check(1)",
        Depth::Full => "PRAGMA integrity_check(1)",
    };
    if db.query_row(pragma, [], |row| row.get::<_, String>(0))? != "ok" {
        return Ok(false);
    }
    for table in tables {
        let mut select = db.prepare(&table.select_all())?;
        for is_good in select.query_map([], |row| Ok(table.is_good_row(row)))? {
            if !is_good? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
