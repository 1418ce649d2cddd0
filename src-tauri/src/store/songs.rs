//! The songs in lists, and the files that they were read from.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hunch_music::files::Stamp;
use hunch_music::{MAX_SONGS, starter};
use hunch_quiz::{Song, SongKey, Source, StoreTrack, Title, fold};
use rusqlite::{Connection, Row, params};

use super::lists::{STARTER, change_one, recount, to_fill};
use super::{ListId, Result, Store, StoreError, json};

pub type SongId = u32;

const SONG: &str = "id, title, artist, seconds, source, location, store_id, preview, artwork, link";
const IN_LISTS: &str = "list IN (SELECT value FROM json_each(?1)) AND NOT removed";

/// One import.
#[derive(Default)]
pub struct Additions {
    pub songs: Vec<Song>,
    pub files: Vec<(Song, Stamp)>,
    /// Files and folders to look at again in a rescan.
    pub roots: Vec<PathBuf>,
    /// A rescan does not bring back songs that were removed.
    pub is_rescan: bool,
}

impl Store {
    /// Adds everything or nothing. Returns the list, how many songs are new to it, and its size.
    pub fn add_songs(&self, list: Option<ListId>, additions: &Additions) -> Result<(ListId, u32, u32)> {
        self.transact(|db| {
            let list = to_fill(db, list)?;
            let before: u32 =
                db.query_one("SELECT songs FROM lists WHERE id = ?", [list], |row| row.get(0))?;
            for root in &additions.roots {
                db.prepare_cached("INSERT OR IGNORE INTO roots VALUES (?, ?)")?
                    .execute((list, path_bytes(root)))?;
            }
            if additions.songs.is_empty() && additions.files.is_empty() {
                return Ok((list, 0, before));
            }
            for song in &additions.songs {
                insert(db, list, song, song.key())?;
            }
            add_files(db, list, additions)?;
            let after = recount(db, list)?;
            if after as usize > MAX_SONGS {
                Err(StoreError::ListFull)
            } else {
                Ok((list, after.saturating_sub(before), after))
            }
        })
    }

    pub fn set_song_removed(&self, id: SongId, removed: bool) -> Result<()> {
        self.transact(|db| {
            change_one(
                db,
                "UPDATE songs SET removed = ?1 WHERE id = ?2 AND removed != ?1 AND list != ?3",
                (removed, id, STARTER),
            )?;
            let change = if removed { -1 } else { 1 };
            change_one(
                db,
                "UPDATE lists SET songs = songs + ? WHERE id = (SELECT list FROM songs WHERE id = ?)",
                (change, id),
            )
        })
    }

    pub fn set_song_missing(&self, id: SongId, missing: bool) -> Result<()> {
        self.execute("UPDATE songs SET missing = ?1 WHERE id = ?2 AND missing != ?1", (missing, id))
    }

    pub fn set_preview(&self, id: SongId, track: &StoreTrack) -> Result<()> {
        let sql = "UPDATE songs SET preview = ?, artwork = ?, link = ? WHERE id = ? AND source = 'store'";
        self.execute(sql, (&track.preview, &track.artwork, &track.link, id))
    }

    pub fn song(&self, id: SongId) -> Result<Song> {
        let found =
            self.query(&format!("SELECT {SONG} FROM songs WHERE id = ? AND NOT removed"), [id], read)?;
        found.into_iter().next().map(|(_, song)| song).ok_or(StoreError::Gone)
    }

    /// A stretch of the songs whose names hold `text`, by name.
    pub fn songs(&self, lists: &[ListId], text: &str, skip: u32, take: u32) -> Result<Vec<(SongId, Song)>> {
        let sql = format!(
            "SELECT {SONG} FROM songs WHERE {IN_LISTS} AND instr(name_key, ?2) ORDER BY list, name_key LIMIT ?3 OFFSET ?4"
        );
        self.query(&sql, (json(lists), fold(text), take, skip), read)
    }

    /// The first songs whose names begin with `text`.
    pub fn songs_from(&self, lists: &[ListId], text: &str, take: u32) -> Result<Vec<(SongId, Song)>> {
        let sql = format!(
            "SELECT {SONG} FROM songs WHERE {IN_LISTS} AND name_key BETWEEN ?2 AND ?2 || char(0x10FFFF)
             ORDER BY name_key LIMIT ?3"
        );
        self.query(&sql, (json(lists), fold(text), take), read)
    }

    /// The files of all lists' songs, counting those whose removal can be undone.
    pub fn song_files(&self) -> Result<Vec<PathBuf>> {
        let sql = "SELECT location FROM songs WHERE source = 'file' UNION ALL SELECT path FROM files";
        self.query(sql, [], |row| Ok(path_from(row.get(0)?)))
    }

    pub fn missing_songs(&self, list: ListId) -> Result<Vec<(SongId, Song)>> {
        self.query(&format!("SELECT {SONG} FROM songs INDEXED BY songs_missing WHERE list = ? AND missing AND NOT removed LIMIT 500"), [list], read)
    }

    pub fn has_song_named(&self, lists: &[ListId], name_key: &str) -> Result<bool> {
        let sql = format!("SELECT 1 FROM songs WHERE {IN_LISTS} AND name_key = ?2 LIMIT 1");
        Ok(!self.query(&sql, (json(lists), name_key), |_| Ok(()))?.is_empty())
    }

    /// The scanned files, of any list, that have this song's name.
    pub fn files_named_like(&self, song: &Song) -> Result<Vec<Song>> {
        let sql = format!(
            "SELECT {SONG} FROM songs WHERE list IN (SELECT id FROM lists) AND NOT removed AND name_key IN (?, ?) AND source = 'file'"
        );
        self.query(&sql, (song.name_key(), fold(&song.title.core())), |row| Ok(read(row)?.1))
    }

    /// The songs of some lists, without reading them. A song in two lists comes twice.
    pub fn cards(&self, lists: &[ListId]) -> Result<Vec<(SongId, SongKey)>> {
        self.query(
            &format!("SELECT id, key FROM songs INDEXED BY songs_in_play WHERE {IN_LISTS}"),
            [json(lists)],
            |row| Ok((row.get(0)?, SongKey(row.get(1)?))),
        )
    }

    pub fn roots(&self, list: ListId) -> Result<Vec<PathBuf>> {
        self.query("SELECT path FROM roots WHERE list = ?", [list], |row| Ok(path_from(row.get(0)?)))
    }

    /// Leaves out the files of missing songs, so that a rescan finds another copy if there is one.
    pub fn stamps(&self, list: ListId) -> Result<HashMap<OsString, Stamp>> {
        let stamps = self.query("SELECT path, stamp FROM files WHERE list = ?1
             AND key NOT IN (SELECT key FROM songs INDEXED BY songs_missing WHERE list = ?1 AND missing AND NOT removed)", [list], |row| {
            Ok((path_from(row.get(0)?).into(), Stamp(row.get(1)?)))
        })?;
        Ok(stamps.into_iter().collect())
    }
}

fn add_files(db: &Connection, list: ListId, additions: &Additions) -> Result<()> {
    let mut forget = db.prepare(
        "DELETE FROM songs WHERE list = ?1 AND location = ?2
         AND key = (SELECT key FROM files WHERE list = ?1 AND path = ?2 AND key != ?3)",
    )?;
    let mut remember = db.prepare("REPLACE INTO files VALUES (?, ?, ?, ?)")?;
    let mut removed = db.prepare("SELECT 1 FROM songs WHERE list = ? AND key = ? AND removed")?;
    let mut forgotten = 0;
    for (song, stamp) in &additions.files {
        let (Source::File(path), key) = (&song.source, song.key()) else { continue };
        // A file whose tags have been corrected is no longer the song that it was.
        forgotten += forget.execute((list, path_bytes(path), key.0))?;
        remember.execute((list, path_bytes(path), stamp.0, key.0))?;
        if !(additions.is_rescan && removed.exists((list, key.0))?) {
            insert(db, list, song, key)?;
        }
    }
    if forgotten > 0 {
        // Another file may still be that song, so the next rescan must read it.
        let sql = "DELETE FROM files WHERE list = ?1 AND key NOT IN (SELECT key FROM songs WHERE list = ?1)";
        db.execute(sql, [list])?;
    }
    Ok(())
}

/// Makes list 1 hold the tunes of this version. It writes nothing if it does already.
pub(super) fn add_starter_pack(db: &Connection) -> Result<()> {
    let tunes = starter::songs();
    let mut keys: Vec<i64> = tunes.iter().map(|tune| tune.key().0).collect();
    keys.sort_unstable();
    let stored = db
        .prepare("SELECT key FROM songs WHERE list = ? ORDER BY key")?
        .query_map([STARTER], |row| row.get(0))?
        .collect::<rusqlite::Result<Vec<i64>>>()?;
    if stored != keys {
        db.execute("DELETE FROM songs WHERE list = ?", [STARTER])?;
        tunes.iter().try_for_each(|tune| insert(db, STARTER, tune, tune.key()))?;
        recount(db, STARTER)?;
    }
    Ok(())
}

/// A list keeps one recording of a song: a file rather than a preview, a preview rather than a mere
/// name, and of two of a kind the one with the plainer title, or else the first.
fn insert(db: &Connection, list: ListId, song: &Song, key: SongKey) -> Result<()> {
    let (source, location, track) = match &song.source {
        Source::Starter(name) => ("starter", Some(name.as_bytes().to_vec()), None),
        Source::File(path) => ("file", Some(path_bytes(path)), None),
        Source::Store(track) => ("store", None, Some(track)),
        Source::Entry(path) => ("entry", path.as_deref().map(path_bytes), None),
    };
    let StoreTrack { id, preview, artwork, link } = track.cloned().unwrap_or_default();
    db.prepare_cached(
        "INSERT INTO songs (list, key, name_key, title, artist, seconds, source, location, store_id, preview, artwork, link)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET
             (title, artist, seconds, source, location, store_id, preview, artwork, link, removed, missing) =
             (excluded.title, excluded.artist, excluded.seconds, excluded.source, excluded.location,
              excluded.store_id, excluded.preview, excluded.artwork, excluded.link, 0, 0)
         WHERE removed OR missing AND (source != 'file' OR excluded.source = 'file') OR CASE excluded.source
             WHEN source THEN length(excluded.title) < length(title) OR source = 'file' AND excluded.title = title
             ELSE excluded.source = 'file' OR source = 'entry'
         END",
    )?
    .execute(params![list, key.0, song.name_key(), song.title.as_str(), song.artist, song.seconds, source, location, id.cast_signed(), preview, artwork, link])?;
    Ok(())
}

fn read(row: &Row) -> rusqlite::Result<(SongId, Song)> {
    let location: Option<Vec<u8>> = row.get(5)?;
    let source = match (row.get_ref(4)?.as_str()?, location) {
        ("starter", Some(name)) => match starter::song(&String::from_utf8_lossy(&name)) {
            Some(tune) => return Ok((row.get(0)?, tune)),
            None => Source::Entry(None),
        },
        ("file", Some(path)) => Source::File(path_from(path)),
        ("store", _) => Source::Store(StoreTrack {
            id: row.get::<_, i64>(6)?.cast_unsigned(),
            preview: row.get(7)?,
            artwork: row.get(8)?,
            link: row.get(9)?,
        }),
        (_, path) => Source::Entry(path.map(path_from)),
    };
    let title = Title::new(row.get_ref(1)?.as_str()?).ok_or(rusqlite::Error::InvalidQuery)?;
    Ok((row.get(0)?, Song::new(title, row.get_ref(2)?.as_str()?, source).lasting(row.get(3)?)))
}

// On Unix a file's name is any bytes. Elsewhere it is Unicode in all but broken cases.
fn path_bytes(path: &Path) -> Vec<u8> {
    path.as_os_str().as_encoded_bytes().into()
}

fn path_from(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8_lossy(&bytes).into_owned().into()
}
