//! Turns a [`ListedSong`] into a row of the songs table, and back.

use hunch_quiz::{Fame, Song, SongKey, Title, fold};
use hunch_sources::ListedSong;
use hunch_store::{Result, json};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use serde::de::DeserializeOwned;

/// A song's row in one list.
pub type SongId = u32;

/// What [`read`] expects.
pub const COLUMNS: &str =
    "id, title, artist, artists, album, year, genres, seconds, recordings, by_name, fame, film";
/// What [`written`] gives values for, and a place in a statement for each.
const WRITTEN: &str = "match_key, name_key, artist_key, album_key, genre_keys, \
    title, artist, artists, album, year, genres, seconds, recordings, by_name, fame, film";
const PLACES: &str = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

pub fn read(row: &Row) -> rusqlite::Result<(SongId, ListedSong)> {
    let title = Title::new(row.get_ref("title")?.as_str()?).or_else(|| Title::new("Untitled"));
    let title = title.ok_or(rusqlite::Error::InvalidQuery)?;
    let mut song = Song::new(title, row.get_ref("artist")?.as_str()?);
    song.artists = from_json(row, "artists")?;
    song.album = row.get("album")?;
    song.year = row.get("year").unwrap_or_default();
    song.genres = from_json(row, "genres")?;
    song.seconds = row.get("seconds").unwrap_or_default();
    song.fame = row.get("fame").ok().and_then(Fame::from_tier);
    song.film = row.get("film")?;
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
    let sql = format!("INSERT INTO songs ({WRITTEN}, list, identity) VALUES ({PLACES}, ?, ?)");
    let values = written(listed, key).into_iter().chain([list.into(), identity.into()]);
    Ok(db.prepare_cached(&sql)?.insert(params_from_iter(values))? as SongId)
}

/// Rewrites all but the row's list, its identity and its marks.
pub fn update(db: &Connection, id: SongId, listed: &ListedSong) -> Result<()> {
    let sql = format!("UPDATE songs SET ({WRITTEN}) = ({PLACES}) WHERE id = ?");
    let values = written(listed, listed.match_key()).into_iter().chain([id.into()]);
    Ok(db.prepare_cached(&sql)?.execute(params_from_iter(values)).map(drop)?)
}

/// Whether the two would have the same row.
pub fn is_stored_alike(a: &ListedSong, b: &ListedSong) -> bool {
    written(a, SongKey(0)) == written(b, SongKey(0))
}

/// The values of name_key, artist_key, album_key and genre_keys.
pub fn search_keys(song: &Song) -> [String; 4] {
    let artist = if song.has_named_artist() { fold(&song.artist) } else { String::new() };
    let genres = song.genres.iter().map(|genre| genre_key(genre)).collect();
    [song.name_key(), artist, song.album.as_deref().map(fold).unwrap_or_default(), genres]
}

pub fn genre_key(genre: &str) -> String {
    format!("|{}|", fold(genre).replace('|', ""))
}

fn written(ListedSong { song, recordings, by_name }: &ListedSong, key: SongKey) -> [Value; 16] {
    let [name_key, artist_key, album_key, genre_keys] = search_keys(song).map(Value::from);
    [
        key.0.into(),
        name_key,
        artist_key,
        album_key,
        genre_keys,
        song.title.as_str().to_owned().into(),
        song.artist.clone().into(),
        json(&song.artists).into(),
        song.album.clone().into(),
        song.year.into(),
        json(&song.genres).into(),
        song.seconds.into(),
        json(recordings).into(),
        (*by_name).into(),
        song.fame.map(Fame::tier).into(),
        song.film.clone().into(),
    ]
}

/// A field that damage has spoilt reads as empty, so that it does not cost the song or its list.
fn from_json<T: DeserializeOwned + Default>(row: &Row, column: &str) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?).unwrap_or_default())
}
