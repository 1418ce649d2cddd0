//! The files table, which says where each scanned entry was last seen, and what it sounded like.

use std::path::{Path, PathBuf};

use hunch_sources::files::{Fingerprint, ScannedSong, Stamp};
use hunch_store::{Result, json};
use hunch_system::files::{path_bytes, path_from_bytes};
use rusqlite::{Connection, Params};

use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::Removal;
use crate::queries::{ListId, SongId};

/// Raise this when the tag reader learns something new, and each list's next rescan reads every file.
pub const TAG_READER: u32 = 4;

pub struct StoredFile {
    pub list: ListId,
    pub song: SongId,
    pub identity: Identity,
    pub path: PathBuf,
    /// Where its song begins, in milliseconds.
    pub start: u32,
    pub stamp: Stamp,
    /// `None` if only a Hunch of format 4 or older has read it.
    pub sound: Option<Fingerprint>,
    pub seconds: Option<u32>,
    pub reader: u32,
    /// A rescan has reported it as lost.
    pub is_gone: bool,
    pub is_in_play: bool,
    pub is_removed_by_the_player: bool,
}

pub fn start_of(song: &ScannedSong) -> u32 {
    song.span.as_ref().map_or(0, |span| span.start)
}

/// One list's files at or below a path.
pub fn under(db: &Connection, list: ListId, root: &Path) -> Result<Vec<StoredFile>> {
    let first = path_bytes(root).to_vec();
    let last = [&first[..], &[u8::MAX]].concat();
    let mut files = select(db, "files.list = ? AND path BETWEEN ? AND ?", (list, first, last))?;
    files.retain(|file| file.path.starts_with(root));
    Ok(files)
}

/// The files of any list that sound as one of these songs does, or whose sound is not known.
pub fn sounding_like(db: &Connection, songs: &[ScannedSong]) -> Result<Vec<StoredFile>> {
    if songs.is_empty() {
        return Ok(Vec::new());
    }
    let sounds: Vec<i64> = songs.iter().map(|song| song.fingerprint.0).collect();
    select(db, "sound IN (SELECT value FROM json_each(?)) OR sound IS NULL", [json(&sounds)])
}

pub fn insert(db: &Connection, list: ListId, entry: SongId, song: &ScannedSong) -> Result<()> {
    let sql =
        "INSERT INTO files (list, path, song, start, stamp, sound, reader) VALUES (?, ?, ?, ?, ?, ?, ?)";
    let row =
        (list, path_bytes(&song.path), entry, start_of(song), song.stamp.0, song.fingerprint.0, TAG_READER);
    Ok(db.prepare_cached(sql)?.execute(row).map(drop)?)
}

pub fn delete(db: &Connection, file: &StoredFile) -> Result<()> {
    change(db, "DELETE FROM files", file)
}

pub fn mark_gone(db: &Connection, file: &StoredFile) -> Result<()> {
    change(db, "UPDATE files SET gone = 1", file)
}

fn change(db: &Connection, statement: &str, file: &StoredFile) -> Result<()> {
    let sql = format!("{statement} WHERE list = ? AND path = ? AND song = ?");
    Ok(db.prepare_cached(&sql)?.execute((file.list, path_bytes(&file.path), file.song)).map(drop)?)
}

fn select(db: &Connection, condition: &str, params: impl Params) -> Result<Vec<StoredFile>> {
    let sql = format!(
        "SELECT files.list, song, identity, path, start, stamp, sound, seconds, reader, gone, removed
         FROM files CROSS JOIN songs ON songs.id = song WHERE {condition}"
    );
    let read = |row: &rusqlite::Row| {
        let removed: u8 = row.get(10)?;
        Ok(StoredFile {
            list: row.get(0)?,
            song: row.get(1)?,
            identity: Identity(row.get(2)?),
            path: path_from_bytes(row.get(3)?),
            start: row.get(4)?,
            stamp: Stamp(row.get(5)?),
            sound: Option::map(row.get(6)?, Fingerprint),
            seconds: row.get(7).unwrap_or_default(),
            reader: row.get(8)?,
            is_gone: row.get(9)?,
            is_in_play: removed == Removal::None as u8,
            is_removed_by_the_player: removed == Removal::ByThePlayer as u8,
        })
    };
    Ok(db.prepare_cached(&sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}
