//! Turns a [`ListedSong`] into a row of the songs table, and back.

use hunch_quiz::{Song, SongKey, Source, Title};
use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Result;
use super::recording::ListedSong;

/// A song's row in one list.
pub type SongId = u32;

/// What [`read`] expects.
pub const COLUMNS: &str = "id, title, artist, artists, album, year, genres, seconds, recordings, by_name";

pub fn read(row: &Row) -> rusqlite::Result<(SongId, ListedSong)> {
    let title = Title::new(row.get_ref("title")?.as_str()?).or_else(|| Title::new("Untitled"));
    let title = title.ok_or(rusqlite::Error::InvalidQuery)?;
    let mut song = Song::new(title, row.get_ref("artist")?.as_str()?, Source::Entry(None));
    song.artists = from_json(row, "artists")?;
    song.album = row.get("album")?;
    song.year = row.get("year").unwrap_or_default();
    song.genres = from_json(row, "genres")?;
    song.seconds = row.get("seconds").unwrap_or_default();
    let listed = ListedSong { song, recordings: from_json(row, "recordings")?, by_name: row.get("by_name")? };
    Ok((row.get("id")?, listed))
}

pub fn get(db: &Connection, id: SongId) -> Result<ListedSong> {
    Ok(db.prepare_cached(&format!("SELECT {COLUMNS} FROM songs WHERE id = ?"))?.query_one([id], read)?.1)
}

pub fn insert(
    db: &Connection,
    list: u32,
    identity: i64,
    key: SongKey,
    listed: &ListedSong,
) -> Result<SongId> {
    let ListedSong { song, recordings, by_name } = listed;
    let sql =
        "INSERT INTO songs (list, identity, match_key, name_key, title, artist, artists, album, year, genres,
         seconds, recordings, by_name) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let id = db.prepare_cached(sql)?.insert(params![
        list,
        identity,
        key.0,
        song.name_key(),
        song.title.as_str(),
        song.artist,
        json(&song.artists),
        song.album,
        song.year,
        json(&song.genres),
        song.seconds,
        json(recordings),
        by_name,
    ])?;
    Ok(id as SongId)
}

/// Rewrites all but the row's list, its identity and its marks.
pub fn update(db: &Connection, id: SongId, listed: &ListedSong) -> Result<()> {
    let ListedSong { song, recordings, by_name } = listed;
    let sql = "UPDATE songs SET (match_key, name_key, title, artist, artists, album, year, genres, seconds,
         recordings, by_name) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?";
    db.prepare_cached(sql)?.execute(params![
        listed.match_key().0,
        song.name_key(),
        song.title.as_str(),
        song.artist,
        json(&song.artists),
        song.album,
        song.year,
        json(&song.genres),
        song.seconds,
        json(recordings),
        by_name,
        id,
    ])?;
    Ok(())
}

/// Also how a list of ids is passed to a query, which reads it with `json_each`.
pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}

/// A field that damage has spoilt reads as empty, so that it does not cost the song or its list.
fn from_json<T: DeserializeOwned + Default>(row: &Row, column: &str) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?).unwrap_or_default())
}
