//! Looks for damage in a store.

use rusqlite::Connection;
use rusqlite::types::ValueRef;

use super::error::{Result, StoreError};
use super::migrations::{blank, format_of};

#[derive(Clone, Copy)]
pub enum Depth {
    /// Every page and every value.
    Quick,
    /// Also that each index agrees with its table.
    Full,
}

/// SQLite's default, which Hunch has never changed.
pub const PAGE_BYTES: usize = 4096;

/// SQLite reads the missing end of a file as zeros, without complaint.
pub fn check_length(bytes: u64) -> Result<()> {
    if bytes > 0 && bytes.is_multiple_of(PAGE_BYTES as u64) { Ok(()) } else { Err(StoreError::Damaged) }
}

/// Fails with [`StoreError::Damaged`] if the store is, and otherwise only if it cannot be looked at.
pub fn check(db: &Connection, depth: Depth) -> Result<()> {
    match is_sound(db, depth) {
        Ok(true) => Ok(()),
        Ok(false) | Err(StoreError::Query(_)) => Err(StoreError::Damaged),
        Err(other) => Err(other),
    }
}

fn is_sound(db: &Connection, depth: Depth) -> Result<bool> {
    let tables = tables_and_columns(&blank(format_of(db)?)?)?;
    let pragma = match depth {
        Depth::Quick => "PRAGMA quick_check(1)",
        Depth::Full => "PRAGMA integrity_check(1)",
    };
    if db.query_row(pragma, [], |row| row.get::<_, String>(0))? != "ok" {
        return Ok(false);
    }
    for (table, columns) in tables {
        if has_bad_value(db, &table, &columns)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Each table's name, and its columns' names with commas between them.
fn tables_and_columns(db: &Connection) -> Result<Vec<(String, String)>> {
    let sql = "SELECT t.name, group_concat(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' GROUP BY t.name";
    Ok(db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}

/// SQLite's own checks do not look inside values. This also fails if a table or a column is missing.
fn has_bad_value(db: &Connection, table: &str, columns: &str) -> Result<bool> {
    let mut select = db.prepare(&format!("SELECT {columns} FROM {table}"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        for (at, column) in columns.split(',').enumerate() {
            match row.get_ref(at)? {
                ValueRef::Text(text) if !is_good_text(text) => return Ok(true),
                ValueRef::Integer(number) if !is_good_number(column, number) => return Ok(true),
                _ => {}
            }
        }
    }
    Ok(false)
}

/// Ids, days and counts are read as small positive numbers. Keys and stamps can be anything.
pub fn is_good_number(column: &str, number: i64) -> bool {
    match column {
        "id" | "list" | "day" | "songs" => (0..=i64::from(i32::MAX)).contains(&number),
        "won" => (0..=1).contains(&number),
        _ => true,
    }
}

/// Hunch stores no NUL, so one is what is left of a zeroed stretch.
pub fn is_good_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) && str::from_utf8(bytes).is_ok()
}
