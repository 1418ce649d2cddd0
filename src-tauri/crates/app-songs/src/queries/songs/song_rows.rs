//! Turns a [`ListedSong`] into a row of the songs table, and back.
//! Not for display: its text is SQL, and the names of columns.

use hunch_quiz::{Fame, Song, SongKey, Title, fold, lead_artist_key};
use hunch_sources::{ListedSong, Recording};
use hunch_store::{Result, json};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use serde::de::DeserializeOwned;

use crate::queries::ListId;
use crate::queries::songs::identity::Identity;
use crate::queries::songs::readiness::Readiness;

/// An entry's row in one list.
pub type SongId = u32;

/// What [`read`] expects.
pub const COLUMNS: &str = "id, identity, match_key, found, \
    title, artist, artists, album, album_artist, year, genres, seconds, fame, film, explicit, recording, by_name";
/// What [`written`] gives values for, and a place in a statement for each.
const WRITTEN: &str = "match_key, name_key, artist_key, album_key, genre_keys, \
    title, artist, artists, album, album_artist, year, genres, seconds, fame, film, explicit, recording, by_name";
const PLACES: &str = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

#[derive(Clone)]
pub struct StoredSong {
    pub id: SongId,
    pub identity: Identity,
    pub key: SongKey,
    pub listed: ListedSong,
    /// What a shop had when the song was looked up by name.
    pub found: Option<Recording>,
}

/// Why a row is out of its list, as the `removed` column has it.
#[derive(Clone, Copy, PartialEq)]
pub enum Removal {
    None = 0,
    ByThePlayer = 1,
    WithItsPart = 2,
}

/// Where a new row goes.
pub struct NewRow<'a> {
    pub list: ListId,
    pub identity: Identity,
    pub feed: Option<&'a str>,
    pub removal: Removal,
}

pub fn read(row: &Row) -> rusqlite::Result<StoredSong> {
    let title = Title::new(row.get_ref("title")?.as_str()?).or_else(|| Title::new("Untitled"));
    let title = title.ok_or(rusqlite::Error::InvalidQuery)?;
    let mut song = Song::new(title, row.get_ref("artist")?.as_str()?);
    song.artists = from_json(row, "artists")?;
    song.album = row.get("album")?;
    song.album_artist = row.get("album_artist")?;
    song.year = row.get("year").unwrap_or_default();
    song.genres = from_json(row, "genres")?;
    song.seconds = row.get("seconds").unwrap_or_default();
    song.fame = row.get("fame").ok().and_then(Fame::from_tier);
    song.film = row.get("film")?;
    song.is_explicit = row.get("explicit")?;
    Ok(StoredSong {
        id: row.get("id")?,
        identity: Identity(row.get("identity")?),
        key: SongKey(row.get("match_key")?),
        listed: ListedSong { song, recording: from_json(row, "recording")?, by_name: row.get("by_name")? },
        found: from_json(row, "found")?,
    })
}

pub fn get(db: &Connection, id: SongId) -> Result<StoredSong> {
    Ok(db.prepare_cached(&format!("SELECT {COLUMNS} FROM songs WHERE id = ?"))?.query_one([id], read)?)
}

pub fn select(db: &Connection, condition: &str, params: impl rusqlite::Params) -> Result<Vec<StoredSong>> {
    let mut select = db.prepare_cached(&format!("SELECT {COLUMNS} FROM songs WHERE {condition}"))?;
    Ok(select.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

pub fn insert(db: &Connection, row: NewRow, listed: &ListedSong, key: SongKey) -> Result<SongId> {
    let sql = format!(
        "INSERT INTO songs ({WRITTEN}, list, identity, feed, removed, readiness) VALUES ({PLACES}, ?, ?, ?, ?, ?)"
    );
    let place: [Value; 5] = [
        row.list.into(),
        row.identity.0.into(),
        row.feed.map(String::from).into(),
        (row.removal as u8).into(),
        (Readiness::at_first(listed) as u8).into(),
    ];
    Ok(db.prepare_cached(&sql)?.insert(params_from_iter(written(listed, key).into_iter().chain(place)))?
        as SongId)
}

/// Gives an entry new names, facts or details. Its ban and its rounds go with it, and no other entry is
/// touched. Says whether its title or its artist has changed.
pub fn rewrite(db: &Connection, old: &StoredSong, new: &ListedSong) -> Result<bool> {
    let key = new.match_key();
    let values = written(new, key);
    if values == written(&old.listed, old.key) {
        return Ok(false);
    }
    let sql = format!("UPDATE songs SET ({WRITTEN}) = ({PLACES}) WHERE id = ?");
    db.prepare_cached(&sql)?.execute(params_from_iter(values.into_iter().chain([old.id.into()])))?;

    let Song { title, artist, .. } = &new.song;
    let is_renamed = (title, artist) != (&old.listed.song.title, &old.listed.song.artist);
    if is_renamed || key != old.key {
        for table in ["bans", "rounds"] {
            let sql = format!("UPDATE {table} SET (title, artist, match_key) = (?, ?, ?) WHERE identity = ?");
            db.prepare_cached(&sql)?.execute((title.as_str(), artist, key.0, old.identity.0))?;
        }
    }
    if is_renamed && new.by_name {
        // What was found, or was not, was another song.
        db.prepare_cached("UPDATE songs SET found = NULL, readiness = ? WHERE id = ?")?
            .execute((Readiness::Untried as u8, old.id))?;
    }
    Ok(is_renamed)
}

/// The values of name_key, artist_key, album_key and genre_keys.
pub fn search_keys(song: &Song) -> [String; 4] {
    let artist = if song.has_named_artist() { fold(&song.artist) } else { String::new() };
    let album = song.album.as_ref().map(|album| album_key(album, whose_album(song))).unwrap_or_default();
    [song.name_key(), artist, album, song.genres.iter().map(|genre| genre_key(genre)).collect()]
}

/// Many artists have an album called "Greatest Hits".
pub fn album_key(album: &str, artist: &str) -> String {
    format!("{}|{}", fold(album), lead_artist_key(artist))
}

pub fn whose_album(song: &Song) -> &str {
    song.album_artist.as_ref().unwrap_or(&song.artist)
}

pub fn genre_key(genre: &str) -> String {
    format!("|{}|", fold(genre).replace('|', ""))
}

fn written(ListedSong { song, recording, by_name }: &ListedSong, key: SongKey) -> [Value; 18] {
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
        song.album_artist.clone().into(),
        song.year.into(),
        json(&song.genres).into(),
        song.seconds.into(),
        song.fame.map(Fame::tier).into(),
        song.film.clone().into(),
        song.is_explicit.into(),
        recording.as_ref().map(json).into(),
        (*by_name).into(),
    ]
}

/// A field that damage has spoilt reads as empty, so that it does not cost the song or its list.
fn from_json<T: DeserializeOwned + Default>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let text = row.get_ref(column)?.as_str_or_null()?;
    Ok(text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default())
}
