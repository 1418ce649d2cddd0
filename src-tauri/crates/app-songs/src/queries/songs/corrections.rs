//! The names that the player has given entries. They outlast rescans, and no file is ever changed for them.

use hunch_quiz::Song;
use hunch_store::{Result, StoreError};
use rusqlite::Connection;

use crate::queries::lists::list_rows::{OWN_LISTS, recount};
use crate::queries::songs::correction_rows::{Correction, NO_YEAR};
use crate::queries::songs::song_rows::{self, StoredSong};
use crate::queries::{ListId, SongId, SongStore};

impl SongStore {
    /// Whether an entry is in one of the player's own lists. Hunch rewrites the bundled ones.
    pub fn can_correct(&self, id: SongId) -> Result<bool> {
        self.transact(|db| is_own(db, id))
    }

    /// Gives each entry the title and the artist of `named`, wherever the player's lists have that file or
    /// recording. The year is corrected too if it is not the one that the first entry has.
    pub fn correct_entries(&self, entries: &[SongId], named: &Song) -> Result<()> {
        self.transact(|db| {
            let first = song_rows::get(db, *entries.first().ok_or(StoreError::Gone)?)?;
            let year = (first.listed.song.year != named.year).then(|| named.year.unwrap_or(NO_YEAR));
            let correction = Correction { title: named.title.clone(), artist: named.artist.clone(), year };
            entries.iter().try_for_each(|&id| match is_own(db, id)? {
                true => correct(db, id, &correction),
                false => Err(StoreError::Gone),
            })
        })
    }

    /// Leaves the entry's title and artist as they are. It may be in any list, a pack too.
    pub fn correct_year(&self, entry: SongId, year: u16) -> Result<()> {
        self.transact(|db| {
            let stored = song_rows::get(db, entry)?;
            // A song has one year, so this replaces any that was given to another of its copies.
            db.execute(
                "UPDATE corrections SET year = ? WHERE year NOT NULL
                 AND EXISTS (SELECT 1 FROM songs WHERE songs.identity = corrections.identity AND match_key = ?)",
                (year, stored.key.0),
            )?;
            let Song { title, artist, .. } = stored.listed.song;
            correct(db, entry, &Correction { title, artist, year: Some(year) })
        })
    }
}

fn correct(db: &Connection, id: SongId, correction: &Correction) -> Result<()> {
    let identity = song_rows::get(db, id)?.identity;
    db.execute(
        "INSERT INTO corrections VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET title = ?2, artist = ?3, year = coalesce(?4, year)",
        (identity.0, correction.title.as_str(), &correction.artist, correction.year),
    )?;
    for stored in in_own_lists(db, id)? {
        let mut listed = stored.listed.clone();
        correction.apply(&mut listed.song);
        song_rows::rewrite(db, &stored, &listed)?;
        // It may have become a copy of another song, or ceased to be one.
        let list: ListId =
            db.query_one("SELECT list FROM songs WHERE id = ?", [stored.id], |row| row.get(0))?;
        recount(db, list)?;
    }
    Ok(())
}

fn is_own(db: &Connection, id: SongId) -> Result<bool> {
    Ok(in_own_lists(db, id)?.iter().any(|stored| stored.id == id))
}

/// The rows of the player's own lists that have an entry's identity.
fn in_own_lists(db: &Connection, id: SongId) -> Result<Vec<StoredSong>> {
    song_rows::select(
        db,
        &format!("identity = (SELECT identity FROM songs WHERE id = ?) AND +list IN ({OWN_LISTS})"),
        [id],
    )
}
