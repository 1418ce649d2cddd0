//! The names that the player has given songs. They outlast rescans, and no file is ever changed for them.

use hunch_quiz::Song;
use hunch_store::{Result, StoreError};
use rusqlite::Connection;

use crate::queries::lists::list_rows::STARTER;
use crate::queries::songs::correction_rows::{Correction, NO_YEAR};
use crate::queries::songs::identity::Identity;
use crate::queries::songs::{identity, song_rows};
use crate::queries::{SongId, SongStore};

impl SongStore {
    /// Whether a song is in one of the player's own lists. Hunch rewrites the bundled ones.
    pub fn can_correct(&self, id: SongId) -> Result<bool> {
        self.transact(|db| Ok(own_copies(db, id)?.contains(&id)))
    }

    /// Gives the song the title, the artist and the year of `named`, in every one of the player's lists.
    pub fn correct_song(&self, id: SongId, named: &Song) -> Result<()> {
        self.transact(|db| {
            let copies =
                Some(own_copies(db, id)?).filter(|copies| copies.contains(&id)).ok_or(StoreError::Gone)?;
            let identity =
                Identity(db.query_one("SELECT identity FROM songs WHERE id = ?", [id], |row| row.get(0))?);
            let has_new_year = song_rows::get(db, id)?.song.year != named.year;
            let year = has_new_year.then(|| named.year.unwrap_or(NO_YEAR));
            let names = (identity.0, named.title.as_str(), &named.artist);
            db.execute(
                "INSERT INTO corrections VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET title = ?2, artist = ?3, year = coalesce(?4, year)",
                (names.0, names.1, names.2, year),
            )?;
            for table in ["bans", "rounds"] {
                db.execute(
                    &format!("UPDATE {table} SET title = ?2, artist = ?3 WHERE identity = ?1"),
                    names,
                )?;
            }
            let correction = Correction { title: named.title.clone(), artist: named.artist.clone(), year };
            for copy in copies {
                let mut listed = song_rows::get(db, copy)?;
                correction.apply(&mut listed.song);
                song_rows::update(db, copy, &listed)?;
                identity::lead_if_new(db, listed.match_key(), identity)?;
            }
            Ok(())
        })
    }
}

/// The rows of a song in the player's own lists.
fn own_copies(db: &Connection, id: SongId) -> Result<Vec<SongId>> {
    let sql = "SELECT id FROM songs WHERE identity = (SELECT identity FROM songs WHERE id = ?)
               AND list IN (SELECT id FROM lists WHERE pack IS NULL AND id != ?)";
    Ok(db
        .prepare_cached(sql)?
        .query_map((id, STARTER), |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?)
}
