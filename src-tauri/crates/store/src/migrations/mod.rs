//! The store's formats, and the steps from each to the next.
//!
//! To change the format, add a numbered SQL file to [`steps`], and a store of the new format to
//! tests/fixtures. A released step is never edited, so it calls no code that may change. A step that changes
//! no table must do nothing when it is run again: see `format_by_tables` in recovery/plain_copy.rs.

mod one_game;
mod part_songs;

use hunch_messages::Message;
use percent_encoding::percent_encode_byte;
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use crate::error::{Result, StoreError};

pub const LATEST: usize = 7;
/// "HUNC", as the first step marks the file.
const APPLICATION_ID: i64 = 0x4855_4E43;
/// A format number past this is no newer Hunch's, but a damaged header's.
const LAST_BELIEVABLE: usize = 255;

fn steps() -> [M<'static>; LATEST] {
    [
        M::up(include_str!("1.sql")),
        M::up_with_hook(include_str!("2.sql"), turn_locations_into_recordings),
        M::up(include_str!("3.sql")),
        M::up(include_str!("4.sql")),
        M::up_with_hook(include_str!("5.sql"), part_songs::part_songs),
        M::up_with_hook(include_str!("6.sql"), one_game::rewrite_documents),
        M::up(include_str!("7.sql")),
    ]
}

/// A location is any bytes, which SQL cannot make into text.
fn turn_locations_into_recordings(db: &Transaction) -> HookResult {
    let sql = "SELECT id, source, location FROM songs_1 WHERE location NOT NULL";
    let songs: Vec<(i64, String, Vec<u8>)> =
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let mut update = db.prepare(
        "UPDATE songs SET recordings = json_array(json_object('provider', ?, 'id', ?)) WHERE id = ?",
    )?;
    for (id, source, location) in songs {
        let (provider, recording) = match source.as_str() {
            "starter" => ("starter", String::from_utf8_lossy(&location).into()),
            _ => ("file", path_as_text(&location)),
        };
        update.execute((provider, recording, id))?;
    }
    Ok(db.execute_batch("DROP TABLE songs_1")?)
}

/// `%`, and any byte that is not UTF-8, are written as `%XX`.
fn path_as_text(path: &[u8]) -> String {
    let mut text = String::new();
    for chunk in path.utf8_chunks() {
        text += &chunk.valid().replace('%', "%25");
        text.extend(chunk.invalid().iter().map(|&byte| percent_encode_byte(byte)));
    }
    text
}

pub fn migrate(db: &mut Connection, format: usize) -> Result<()> {
    Migrations::new(steps().into()).to_version(db, format).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => StoreError::Query(Message::plain(other.to_string())),
    })
}

/// A store in memory, as a new one of that format was.
pub fn blank(format: usize) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    migrate(&mut db, format)?;
    Ok(db)
}

/// The format that a file's header names. An empty file, or another program's, counts as damaged.
pub fn format_of(db: &Connection) -> Result<usize> {
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
    if number("application_id")? != APPLICATION_ID {
        return Err(StoreError::Damaged);
    }
    match usize::try_from(number("user_version")?) {
        Ok(format @ 1..=LATEST) => Ok(format),
        Ok(1..=LAST_BELIEVABLE) => Err(StoreError::Newer),
        _ => Err(StoreError::Damaged),
    }
}
