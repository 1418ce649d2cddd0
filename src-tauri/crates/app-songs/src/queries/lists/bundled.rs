//! Keeps the lists that come with Hunch in step with this version: the starter pack, and the packs.

use std::collections::HashMap;

use hunch_sources::ListedSong;
use hunch_store::Result;
use rusqlite::{Connection, OptionalExtension};

use crate::queries::adding::list_writer::ListWriter;
use crate::queries::lists::list_rows::{ListId, recount};
use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::COLUMNS;
use crate::queries::songs::{identity, song_rows};

/// Gives the pack's list, which is made if it has none yet.
pub fn fill_pack(db: &Connection, pack: &str, title: &str, songs: &[ListedSong]) -> Result<ListId> {
    let known = db.query_row("SELECT id FROM lists WHERE pack = ?", [pack], |row| row.get(0)).optional()?;
    let create = || {
        db.query_one("INSERT INTO lists (name, pack) VALUES (?, ?) RETURNING id", (title, pack), |row| {
            row.get(0)
        })
    };
    let list = known.map_or_else(create, Ok)?;
    db.execute("UPDATE lists SET name = ?1 WHERE id = ?2 AND name != ?1", (title, list))?;
    replace_songs(db, list, songs).map(|()| list)
}

/// What a bundled song is known by from one version to the next, so that it keeps its bans and its
/// history when it is corrected: a tune by its recording, and a pack's song by its title.
fn lasting_name(listed: &ListedSong) -> String {
    listed.recordings.first().map_or_else(|| listed.song.name_key(), |recording| recording.id.clone())
}

pub fn replace_songs(db: &Connection, list: ListId, songs: &[ListedSong]) -> Result<()> {
    let sql = format!("SELECT {COLUMNS}, identity FROM songs WHERE list = ?");
    let stored = db
        .prepare(&sql)?
        .query_map([list], |row| Ok((song_rows::read(row)?, Identity(row.get("identity")?))))?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    let mut unstored: HashMap<String, &ListedSong> =
        songs.iter().map(|song| (lasting_name(song), song)).collect();
    for ((id, kept), identity) in stored {
        match unstored.remove(&lasting_name(&kept)) {
            None => drop(db.execute("DELETE FROM songs WHERE id = ?", [id])?),
            Some(latest) if song_rows::is_stored_alike(&kept, latest) => {}
            Some(latest) => {
                song_rows::update(db, id, latest)?;
                identity::lead(db, latest.match_key(), identity)?;
            }
        }
    }
    let mut writer = ListWriter::new(db, list, false)?.without_corrections();
    for new in songs.iter().filter(|song| unstored.contains_key(&lasting_name(song))) {
        writer.add(new)?;
    }
    recount(db, list).map(drop)
}
