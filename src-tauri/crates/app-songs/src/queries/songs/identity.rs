//! Which song a song is.
//!
//! Bans, rounds and removals name a song by its [`Identity`]: a number that is given out once, and
//! never worked out again. A song that is being added is recognised by its match key, which is what
//! today's title rules make of its names. The identities table leads from keys to identities. When
//! the rules change, it gains the new keys of every song that the store knows.

use hunch_quiz::{Song, SongKey, Title};
use hunch_store::{Result, json};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::songs::song_rows;
use crate::queries::songs::song_rows::COLUMNS;

/// Changes whenever the title rules may have. build.rs makes it.
const RULES_STAMP: &str = env!("HUNCH_TITLE_RULES");

/// It crosses to the page as text, because JavaScript's numbers are too short for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Identity(pub(crate) i64);

impl From<Identity> for String {
    fn from(identity: Identity) -> Self {
        identity.0.to_string()
    }
}

impl TryFrom<String> for Identity {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

pub fn known(db: &Connection, key: SongKey) -> Result<Option<Identity>> {
    let mut find = db.prepare_cached("SELECT identity FROM identities WHERE match_key = ?")?;
    Ok(find.query_one([key.0], |row| row.get(0)).optional()?.map(Identity))
}

/// The identity that a key leads to, which is a new one if the song is new to the store.
pub fn of(db: &Connection, key: SongKey) -> Result<Identity> {
    if let Some(identity) = known(db, key)? {
        return Ok(identity);
    }
    // At random rather than counted, so that none is given out twice after rows are lost to damage.
    let identity = Identity(rand::random());
    lead(db, key, identity)?;
    Ok(identity)
}

/// Makes a key lead to an identity.
pub fn lead(db: &Connection, key: SongKey, identity: Identity) -> Result<()> {
    db.prepare_cached("REPLACE INTO identities VALUES (?, ?)")?.execute((key.0, identity.0))?;
    Ok(())
}

/// A key that leads to another song goes on doing so.
pub fn lead_if_new(db: &Connection, key: SongKey, identity: Identity) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO identities VALUES (?, ?)")?.execute((key.0, identity.0))?;
    Ok(())
}

pub fn forget(db: &Connection, key: SongKey) -> Result<()> {
    db.prepare_cached("DELETE FROM identities WHERE match_key = ?")?.execute([key.0])?;
    Ok(())
}

/// Makes the next [`follow_title_rules`] work every key out again.
pub fn distrust_keys(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("DELETE FROM documents WHERE name = 'title rules'")?)
}

/// Works out every match key again, if other rules made them. No identity changes.
pub fn follow_title_rules(db: &Connection) -> Result<()> {
    let stamp = json(RULES_STAMP);
    if db.prepare("SELECT 1 FROM documents WHERE name = 'title rules' AND json = ?")?.exists([&stamp])? {
        return Ok(());
    }
    // Where two songs now have one key, the later of these wins, so that a ban holds for new copies.
    lead_from_names(db, "SELECT DISTINCT identity, title, artist FROM rounds")?;
    rekey_songs(db)?;
    lead_from_names(db, "SELECT identity, title, artist FROM bans")?;
    db.execute("REPLACE INTO documents VALUES ('title rules', ?)", [stamp])?;
    Ok(())
}

fn rekey_songs(db: &Connection) -> Result<()> {
    let keys = db
        .prepare(&format!("SELECT {COLUMNS}, identity FROM songs"))?
        .query_map([], |row| {
            let (id, listed) = song_rows::read(row)?;
            Ok((id, Identity(row.get("identity")?), listed.match_key(), song_rows::search_keys(&listed.song)))
        })?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    let mut update = db.prepare(
        "UPDATE songs SET (match_key, name_key, artist_key, album_key, genre_keys) = (?2, ?3, ?4, ?5, ?6)
         WHERE id = ?1 AND (match_key, name_key, artist_key, album_key, genre_keys) != (?2, ?3, ?4, ?5, ?6)",
    )?;
    for (id, identity, match_key, [name, artist, album, genres]) in keys {
        update.execute((id, match_key.0, name, artist, album, genres))?;
        lead(db, match_key, identity)?;
    }
    Ok(())
}

fn lead_from_names(db: &Connection, sql: &str) -> Result<()> {
    let songs: Vec<(i64, String, String)> =
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    // Without an artist, a key needs the song's path, which these rows do not have.
    for (identity, title, artist) in songs.into_iter().filter(|(_, _, artist)| !artist.is_empty()) {
        if let Some(title) = Title::new(&title) {
            lead(db, Song::new(title, &artist).key(None), Identity(identity))?;
        }
    }
    Ok(())
}
