//! Keeps the lists that come with Hunch in step with this version: the starter pack, and the packs.

use std::collections::HashMap;

use hunch_messages::Message;
use hunch_sources::ListedSong;
use hunch_store::Result;
use rusqlite::{Connection, OptionalExtension};

use crate::queries::lists::list_rows::{ListId, recount};
use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::{self, NewRow, Removal};

/// A pack that has been withdrawn has only its `english` title.
pub fn title_of(pack: &str, english: &str) -> Message {
    Message::named("pack", pack).unwrap_or_else(|| Message::plain(english))
}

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
    listed.recording.as_ref().map_or_else(|| listed.song.name_key(), |recording| recording.id.clone())
}

pub fn replace_songs(db: &Connection, list: ListId, songs: &[ListedSong]) -> Result<()> {
    let mut unstored: HashMap<String, &ListedSong> =
        songs.iter().map(|song| (lasting_name(song), song)).collect();
    for stored in song_rows::select(db, "list = ?", [list])? {
        match unstored.remove(&lasting_name(&stored.listed)) {
            None => drop(db.execute("DELETE FROM songs WHERE id = ?", [stored.id])?),
            Some(latest) => drop(song_rows::rewrite(db, &stored, latest)?),
        }
    }
    for new in songs.iter().filter(|song| unstored.contains_key(&lasting_name(song))) {
        let row =
            NewRow { list, identity: Identity::of_entry(list, new), feed: None, removal: Removal::None };
        song_rows::insert(db, row, new, new.match_key())?;
    }
    recount(db, list).map(drop)
}
