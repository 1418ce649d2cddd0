//! What the store asks of the song service when it opens, repairs or copies its file.

use std::collections::HashSet;

use hunch_sources::{packs, starter};
use hunch_store::{Result, Upkeep};
use rusqlite::Connection;

use super::lists::bundled;
use super::lists::list_rows::STARTER;
use super::songs::keys;
use crate::room::door::new_code;

pub const UPKEEP: Upkeep = Upkeep { refresh, mend_after_loss, remove_secrets };

/// Nothing is written if nothing has changed.
fn refresh(db: &Connection) -> Result<()> {
    keys::follow_title_rules(db)?;
    ban_parted_songs(db)?;
    bundled::replace_songs(db, STARTER, &starter::songs())
}

/// Format 5's migration leaves the keys of songs that were banned as another's alias. It cannot tell their names.
fn ban_parted_songs(db: &Connection) -> Result<()> {
    let sql = "SELECT value FROM documents, json_each(documents.json) WHERE name = 'banned keys'";
    let keys: HashSet<i64> =
        db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    if keys.is_empty() {
        return Ok(());
    }
    for song in packs::all_songs().filter(|song| keys.contains(&song.key(None).0)) {
        let sql = "INSERT OR IGNORE INTO bans (identity, match_key, title, artist)
                   SELECT ?1, ?1, ?2, ?3 WHERE ?1 NOT IN (SELECT match_key FROM bans)";
        db.execute(sql, (song.key(None).0, song.title.as_str(), &song.artist))?;
    }
    Ok(db.execute_batch("DELETE FROM documents WHERE name = 'banned keys'")?)
}

fn mend_after_loss(db: &Connection) -> Result<()> {
    db.execute(
        "INSERT OR IGNORE INTO lists (id, name, chosen) VALUES (?, 'Traditional and classical tunes', 1)",
        [STARTER],
    )?;
    // Songs whose list's own row is lost get a new list, with the same id.
    db.execute_batch(
        "INSERT INTO lists (id, name) SELECT list, 'Recovered list ' || (list - 1)
         FROM (SELECT list FROM songs UNION SELECT list FROM roots UNION SELECT list FROM feeds)
         WHERE list NOT IN (SELECT id FROM lists)",
    )?;
    // A rescan must read the files of lost songs again.
    db.execute_batch("DELETE FROM files WHERE song NOT IN (SELECT id FROM songs)")?;
    // This has the lists counted again too.
    keys::distrust(db)
}

/// Whoever has a room's code can join it, and whoever has a guest's token can take that guest's seat.
/// So a copy gets no tokens, and another code. The pattern also finds a party that was set aside as unreadable.
fn remove_secrets(db: &Connection) -> Result<()> {
    let sql = "UPDATE documents SET json = json_replace(json, '$.room.seats', json('{}'), '$.room.televisions', json('{}'), '$.room.code', ?)
               WHERE (name = 'party' OR name LIKE 'unreadable party %') AND json_valid(json)";
    Ok(db.execute(sql, [new_code()]).map(drop)?)
}
