//! Copies what plain SQL can read of a damaged store into a fresh one.

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, params_from_iter};

use super::losses::Losses;
use super::tables::Table;
use crate::database::{self, Upkeep};
use crate::error::{Result, StoreError};
use crate::migrations::{LATEST, blank, format_of, migrate};

pub struct PlainCopy {
    /// A sound store of today's format, in memory.
    pub db: Connection,
    /// The tables that could not be read to their end.
    pub losses: Losses,
}

impl PlainCopy {
    /// Fails if not one row can be read.
    pub fn of(bytes: &[u8], upkeep: Upkeep) -> Result<Self> {
        let damaged = database::from_bytes(bytes)?;
        // Without this, SQLite refuses all of a file that is shorter than its header says.
        damaged.execute_batch("PRAGMA writable_schema = ON")?;
        let mut db = blank(format_of(&damaged).or_else(|_| format_by_tables(&damaged))?)?;
        // Songs may arrive before their lists, or without them.
        db.execute_batch("PRAGMA foreign_keys = OFF; DELETE FROM lists")?;

        let (mut losses, rows_before) = (Losses::default(), db.total_changes());
        let transaction = db.transaction()?;
        for table in Table::all_of(&transaction)? {
            if !copy_table(&table, &damaged, &transaction) {
                losses.add(&table.name);
            }
        }
        transaction.commit()?;
        if db.total_changes() == rows_before {
            return Err(StoreError::Damaged);
        }
        migrate(&mut db, LATEST)?;
        (upkeep.mend_after_loss)(&db)?;
        database::prepare(&mut db, upkeep)?;
        Ok(Self { db, losses })
    }
}

/// For a file whose header has lost its format. Of formats with the same tables this is the earliest,
/// since a step that changes no table does nothing when it is run again.
fn format_by_tables(damaged: &Connection) -> Result<usize> {
    let tables = Table::all_of(damaged)?;
    let fits =
        |&format: &usize| blank(format).and_then(|db| Table::all_of(&db)).is_ok_and(|own| own == tables);
    (1..=LATEST).find(fits).ok_or(StoreError::Damaged)
}

/// Says whether every row was copied.
fn copy_table(table: &Table, from: &Connection, to: &Connection) -> bool {
    let copied = copy_rows(table, from, to, Direction::Forwards);
    if copied.is_err() {
        // A scan stops at a bad page, so the rows behind it are read from the other end.
        let _ = copy_rows(table, from, to, Direction::Backwards);
    }
    // SQLite counts in an index where it can, which shows rows that the table's own pages have lost.
    let counted =
        from.query_row(&format!("SELECT count(*) FROM {}", table.name), [], |row| row.get::<_, i64>(0));
    copied.is_ok_and(|rows| rows.refused == 0 && counted.ok().is_none_or(|count| count <= rows.copied))
}

#[derive(PartialEq)]
enum Direction {
    Forwards,
    Backwards,
}

#[derive(Default)]
struct RowCounts {
    copied: i64,
    /// Those with a bad value, or that break one of the table's rules.
    refused: i64,
}

fn copy_rows(table: &Table, from: &Connection, to: &Connection, direction: Direction) -> Result<RowCounts> {
    from.pragma_update(None, "reverse_unordered_selects", direction == Direction::Backwards)?;
    let places = vec!["?"; table.columns.len()].join(", ");
    let mut insert =
        to.prepare(&format!("INSERT INTO {} ({}) VALUES ({places})", table.name, table.columns.join(", ")))?;
    let mut select = from.prepare(&table.select_all())?;
    let (mut rows, mut counts) = (select.query([])?, RowCounts::default());
    while let Some(row) = rows.next()? {
        let values = (0..table.columns.len()).map(|at| ToSqlOutput::Borrowed(row.get_ref_unwrap(at)));
        if table.is_good_row(row) && insert.execute(params_from_iter(values)).is_ok() {
            counts.copied += 1;
        } else {
            counts.refused += 1;
        }
    }
    Ok(counts)
}
