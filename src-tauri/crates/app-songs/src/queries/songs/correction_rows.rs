//! Reads the corrections table, and applies a correction to a song.

use std::collections::HashMap;

use hunch_quiz::{Song, Title};
use hunch_store::Result;
use rusqlite::Connection;

use crate::queries::songs::identity::Identity;

/// What the year's column holds for a song that the player says has none.
pub const NO_YEAR: u16 = 0;

pub struct Correction {
    pub title: Title,
    pub artist: String,
    /// `None` leaves it as the source has it.
    pub year: Option<u16>,
}

impl Correction {
    pub fn apply(&self, song: &mut Song) {
        if song.artist != self.artist {
            song.artists.clear();
        }
        (song.title, song.artist) = (self.title.clone(), self.artist.clone());
        song.year = self.year.or(song.year).filter(|&year| year != NO_YEAR);
    }
}

pub fn all(db: &Connection) -> Result<HashMap<Identity, Correction>> {
    select(db, None)
}

pub fn of(db: &Connection, entry: Identity) -> Result<Option<Correction>> {
    Ok(select(db, Some(entry))?.remove(&entry))
}

fn select(db: &Connection, only: Option<Identity>) -> Result<HashMap<Identity, Correction>> {
    let mut corrections = HashMap::new();
    let mut select = db.prepare_cached("SELECT * FROM corrections WHERE identity = coalesce(?, identity)")?;
    for row in select.query_map([only.map(|entry| entry.0)], |row| row.try_into())? {
        let (identity, title, artist, year): (_, String, _, _) = row?;
        corrections
            .extend(Title::new(&title).map(|title| (Identity(identity), Correction { title, artist, year })));
    }
    Ok(corrections)
}
