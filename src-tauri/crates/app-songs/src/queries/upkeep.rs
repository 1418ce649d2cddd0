//! What the store asks of the song service when it opens, repairs or copies its file.

use hunch_sources::starter;
use hunch_store::{Result, Upkeep};
use rusqlite::Connection;

use super::lists::bundled;
use super::lists::list_rows::{ListId, STARTER, recount};
use super::songs::identity;
use crate::room::door::new_code;

pub const UPKEEP: Upkeep = Upkeep { refresh, mend_after_loss, remove_secrets };

/// Nothing is written if nothing has changed.
fn refresh(db: &Connection) -> Result<()> {
    identity::follow_title_rules(db)?;
    bundled::replace_songs(db, STARTER, &starter::songs())
}

fn mend_after_loss(db: &Connection) -> Result<()> {
    db.execute("INSERT OR IGNORE INTO lists (id, name, chosen) VALUES (?, 'Starter pack', 1)", [STARTER])?;
    // Songs whose list's own row is lost get a new list, with the same id.
    db.execute_batch(
        "INSERT INTO lists (id, name) SELECT list, 'Recovered list ' || (list - 1)
         FROM (SELECT list FROM songs UNION SELECT list FROM roots UNION SELECT list FROM feeds)
         WHERE list NOT IN (SELECT id FROM lists)",
    )?;
    let lists: Vec<ListId> = db
        .prepare("SELECT id FROM lists")?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    lists.into_iter().try_for_each(|list| recount(db, list).map(drop))?;
    // A rescan must read the files of lost songs again.
    db.execute_batch("DELETE FROM files WHERE (list, identity) NOT IN (SELECT list, identity FROM songs)")?;
    identity::distrust_keys(db)
}

/// Whoever has a room's code can join it, and whoever has a guest's token can take that guest's seat.
/// So a copy gets no tokens, and another code. The pattern also finds a party that was set aside as unreadable.
fn remove_secrets(db: &Connection) -> Result<()> {
    let sql = "UPDATE documents SET json = json_replace(json, '$.room.seats', json('{}'), '$.room.code', ?)
               WHERE (name = 'party' OR name LIKE 'unreadable party %') AND json_valid(json)";
    Ok(db.execute(sql, [new_code()]).map(drop)?)
}
