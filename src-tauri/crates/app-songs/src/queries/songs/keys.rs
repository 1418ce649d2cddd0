//! Keeps the keys that songs are matched and searched by in step with the title rules.

use hunch_quiz::{Song, Title};
use hunch_store::{Result, json};
use rusqlite::Connection;

use crate::queries::lists::list_rows::recount_all;
use crate::queries::songs::song_rows::{self, COLUMNS};

/// Changes whenever the title rules may have. build.rs makes it.
const RULES_STAMP: &str = env!("HUNCH_TITLE_RULES");

/// Makes the next [`follow_title_rules`] work every key out again.
pub fn distrust(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("DELETE FROM documents WHERE name = 'title rules'")?)
}

/// Works out every key again, if other rules made them. No identity changes.
pub fn follow_title_rules(db: &Connection) -> Result<()> {
    let stamp = json(RULES_STAMP);
    if db.prepare("SELECT 1 FROM documents WHERE name = 'title rules' AND json = ?")?.exists([&stamp])? {
        return Ok(());
    }
    rekey_songs(db)?;
    rekey_by_names(db, "bans")?;
    rekey_by_names(db, "rounds")?;
    recount_all(db)?;
    db.execute("REPLACE INTO documents VALUES ('title rules', ?)", [stamp])?;
    Ok(())
}

fn rekey_songs(db: &Connection) -> Result<()> {
    let keys = db
        .prepare(&format!("SELECT {COLUMNS} FROM songs"))?
        .query_map([], |row| {
            let stored = song_rows::read(row)?;
            Ok((stored.id, stored.listed.match_key(), song_rows::search_keys(&stored.listed.song)))
        })?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    let mut update = db.prepare(
        "UPDATE songs SET (match_key, name_key, artist_key, album_key, genre_keys) = (?2, ?3, ?4, ?5, ?6)
         WHERE id = ?1 AND (match_key, name_key, artist_key, album_key, genre_keys) != (?2, ?3, ?4, ?5, ?6)",
    )?;
    for (id, match_key, [name, artist, album, genres]) in keys {
        update.execute((id, match_key.0, name, artist, album, genres))?;
    }
    Ok(())
}

/// A ban or a round takes its entry's key. If that entry is in no list now, its own names must do.
fn rekey_by_names(db: &Connection, table: &str) -> Result<()> {
    let sql = format!("SELECT DISTINCT identity, title, artist FROM {table}");
    let songs: Vec<(i64, String, String)> =
        db.prepare(&sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let mut update = db.prepare(&format!(
        "UPDATE {table} SET match_key = coalesce((SELECT match_key FROM songs WHERE identity = ?1 ORDER BY title != ?2), ?3)
         WHERE identity = ?1 AND title = ?2"
    ))?;
    for (identity, title, artist) in songs {
        let key = Title::new(&title).map_or(0, |title| Song::new(title, &artist).key(None).0);
        update.execute((identity, title, key))?;
    }
    Ok(())
}
