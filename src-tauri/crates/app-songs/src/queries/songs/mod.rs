//! Reading and marking the songs in lists.

pub mod correction_rows;
pub mod corrections;
pub mod identity;
pub mod search;
pub mod song_rows;

use std::collections::HashSet;
use std::path::PathBuf;

use hunch_quiz::{Song, fold};
use hunch_sources::{ListedSong, Recording};
use hunch_store::{Result, StoreError, change_one, json};

use crate::queries::SongStore;
use crate::queries::lists::list_rows::{ListId, STARTER};
use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::{COLUMNS, SongId, read};
use crate::supply::providers::provider::ProviderName;

const IN_LISTS: &str = "list IN (SELECT value FROM json_each(?1)) AND NOT removed";
const IN_ANY_LIST: &str = "list IN (SELECT id FROM lists WHERE NOT deleted)";
/// An unplugged drive loses thousands of songs, and a page cannot show them all.
const MOST_MISSING_LISTED: u32 = 500;

impl SongStore {
    pub fn set_song_removed(&self, id: SongId, removed: bool) -> Result<()> {
        self.transact(|db| {
            let mark = "UPDATE songs SET removed = ?1 WHERE id = ?2 AND removed != ?1 AND list != ?3";
            change_one(db, mark, (removed, id, STARTER))?;
            let count = "UPDATE lists SET songs = songs + ? WHERE id = (SELECT list FROM songs WHERE id = ?)";
            change_one(db, count, (if removed { -1 } else { 1 }, id))
        })
    }

    pub fn set_song_missing(&self, id: SongId, missing: bool) -> Result<()> {
        self.execute("UPDATE songs SET missing = ?1 WHERE id = ?2 AND missing != ?1", (missing, id))
    }

    /// Keeps the new details of one of a song's recordings. Nothing happens if it has no such recording.
    pub fn renew_recording(&self, id: SongId, renewed: &Recording) -> Result<()> {
        self.transact(|db| {
            let mut listed = song_rows::get(db, id)?;
            let is_it =
                |kept: &&mut Recording| (&kept.provider, &kept.id) == (&renewed.provider, &renewed.id);
            match listed.recordings.iter_mut().find(is_it) {
                Some(kept) if kept != renewed => kept.clone_from(renewed),
                _ => return Ok(()),
            }
            song_rows::update(db, id, &listed)
        })
    }

    pub fn song(&self, id: SongId) -> Result<(Identity, ListedSong)> {
        let sql = format!("SELECT {COLUMNS}, identity FROM songs WHERE id = ? AND NOT removed");
        let mut found = self.query(&sql, [id], |row| Ok((Identity(row.get("identity")?), read(row)?.1)))?;
        found.pop().ok_or(StoreError::Gone)
    }

    /// A song as [`Self::song`] gives it, with the sources that it has in any of these lists.
    pub fn song_in(&self, lists: &[ListId], id: SongId) -> Result<(Identity, ListedSong)> {
        let (identity, mut listed) = self.song(id)?;
        let sql = format!("SELECT {COLUMNS} FROM songs WHERE {IN_LISTS} AND identity = ?2 AND id != ?3");
        for (_, other) in self.query(&sql, (json(lists), identity.0, id), read)? {
            listed.by_name |= other.by_name;
            let mut recordings = other.recordings;
            recordings.retain(|recording| !listed.recordings.contains(recording));
            listed.recordings.extend(recordings);
        }
        Ok((identity, listed))
    }

    /// By name.
    pub fn all_songs(&self, list: ListId) -> Result<Vec<(SongId, ListedSong)>> {
        let sql = format!("SELECT {COLUMNS} FROM songs WHERE list = ? AND NOT removed ORDER BY name_key, id");
        self.query(&sql, [list], read)
    }

    /// The first songs whose names hold `text`.
    pub fn songs_holding(
        &self,
        lists: &[ListId],
        text: &str,
        take: u32,
    ) -> Result<Vec<(SongId, ListedSong)>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM songs WHERE {IN_LISTS} AND instr(name_key, ?2)
             ORDER BY list, name_key, id LIMIT ?3"
        );
        self.query(&sql, (json(lists), fold(text), take), read)
    }

    /// The first songs whose names begin with `text`.
    pub fn songs_from(&self, lists: &[ListId], text: &str, take: u32) -> Result<Vec<(SongId, ListedSong)>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM songs WHERE {IN_LISTS} AND name_key BETWEEN ?2 AND ?2 || char(0x10FFFF)
             ORDER BY name_key LIMIT ?3"
        );
        self.query(&sql, (json(lists), fold(text), take), read)
    }

    pub fn missing_songs(&self, list: ListId) -> Result<Vec<(SongId, ListedSong)>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM songs INDEXED BY songs_missing WHERE list = ? AND missing AND NOT removed LIMIT ?"
        );
        self.query(&sql, (list, MOST_MISSING_LISTED), read)
    }

    pub fn has_song_named(&self, lists: &[ListId], name_key: &str) -> Result<bool> {
        let sql = format!("SELECT 1 FROM songs WHERE {IN_LISTS} AND name_key = ?2 LIMIT 1");
        Ok(!self.query(&sql, (json(lists), name_key), |_| Ok(()))?.is_empty())
    }

    /// The songs, of any list, that have this song's name.
    pub fn songs_named_like(&self, song: &Song) -> Result<Vec<ListedSong>> {
        let sql =
            format!("SELECT {COLUMNS} FROM songs WHERE {IN_ANY_LIST} AND NOT removed AND name_key IN (?, ?)");
        self.query(&sql, (song.name_key(), fold(&song.title.core())), |row| Ok(read(row)?.1))
    }

    /// The files of every list's songs, counting those whose removal can be undone.
    pub fn song_files(&self) -> Result<Vec<PathBuf>> {
        let songs = self.query(&format!("SELECT {COLUMNS} FROM songs WHERE {IN_ANY_LIST}"), (), read)?;
        Ok(songs.iter().flat_map(|(_, listed)| &listed.recordings).filter_map(Recording::path).collect())
    }

    /// The songs that have a recording from another provider than these, or whose namesake does. With
    /// `or_by_name`, also those that a playlist has only named.
    pub fn songs_with_sound_despite(
        &self,
        lists: &[ListId],
        out_of_reach: &[ProviderName],
        or_by_name: bool,
    ) -> Result<HashSet<SongId>> {
        let sql = format!(
            "SELECT id FROM songs WHERE {IN_LISTS} AND (by_name AND ?3 OR name_key IN (
                 SELECT name_key FROM songs, json_each(recordings) recording
                 WHERE NOT EXISTS (
                     SELECT 1 FROM json_each(?2) skipped
                     WHERE skipped.value ->> 'provider' = recording.value ->> 'provider'
                       AND instr(recording.value ->> 'id', skipped.value ->> 'prefix') = 1)))"
        );
        let ids = self.query(&sql, (json(lists), json(out_of_reach), or_by_name), |row| row.get(0))?;
        Ok(ids.into_iter().collect())
    }
}
