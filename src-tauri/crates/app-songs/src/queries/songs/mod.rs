//! Reading and marking the songs in lists. `identity.rs` says what an entry is, and what a song is.

pub mod correction_rows;
pub mod corrections;
pub mod first_releases;
pub mod identity;
pub mod keys;
pub mod readiness;
pub mod removals;
pub mod search;
pub mod song_rows;

use std::collections::HashSet;
use std::path::PathBuf;

use hunch_quiz::{Song, SongKey, fold};
use hunch_sources::{ListedSong, Recording};
use hunch_store::{Result, StoreError, json};

use crate::queries::SongStore;
use crate::queries::lists::list_rows::ListId;
use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::{SongId, StoredSong};
use crate::supply::providers::provider::ProviderName;

const IN_LISTS: &str = "list IN (SELECT value FROM json_each(?1)) AND NOT removed";
pub const IN_ANY_LIST: &str = "list IN (SELECT id FROM lists WHERE NOT deleted)";

impl SongStore {
    pub fn song(&self, id: SongId) -> Result<StoredSong> {
        self.songs_where("id = ? AND NOT removed", [id])?.pop().ok_or(StoreError::Gone)
    }

    /// A song's entries in these lists. The plainest title comes first, since "Vogue (Live)" is another take.
    pub fn copies_of(&self, lists: &[ListId], song: SongKey) -> Result<Vec<StoredSong>> {
        let condition = format!("{IN_LISTS} AND match_key = ?2 ORDER BY length(title), id");
        self.songs_where(&condition, (json(lists), song.0))
    }

    /// The song that an entry is a copy of now.
    pub fn key_of(&self, entry: Identity) -> Result<Option<SongKey>> {
        let sql = "SELECT match_key FROM songs WHERE identity = ? LIMIT 1";
        Ok(self.query(sql, [entry.0], |row| row.get(0))?.pop().map(SongKey))
    }

    /// Keeps what a provider has just said of an entry's own recording, or of the one that was found for it.
    pub fn renew_recording(&self, id: SongId, renewed: &ListedSong) -> Result<()> {
        let is_it = |kept: &Recording| {
            renewed
                .recording
                .as_ref()
                .is_some_and(|new| (&new.provider, &new.id) == (&kept.provider, &kept.id))
        };
        self.transact(|db| {
            let stored = song_rows::get(db, id)?;
            if stored.found.as_ref().is_some_and(is_it) && stored.found != renewed.recording {
                db.execute("UPDATE songs SET found = ? WHERE id = ?", (json(&renewed.recording), id))?;
            }
            let Some(own) = stored.listed.recording.as_ref().filter(|own| is_it(own)) else { return Ok(()) };
            let mut song =
                if own.has_names_in_doubt() { renewed.song.clone() } else { stored.listed.song.clone() };
            song.is_explicit = renewed.song.is_explicit;
            correction_rows::of(db, stored.identity)?.inspect(|correction| correction.apply(&mut song));
            let listed = ListedSong { song, recording: renewed.recording.clone(), ..stored.listed };
            song_rows::rewrite(db, &stored, &listed).map(drop)
        })
    }

    /// Every entry, by name.
    pub fn all_songs(&self, list: ListId) -> Result<Vec<StoredSong>> {
        self.songs_where("list = ? AND NOT removed ORDER BY name_key, id", [list])
    }

    /// The first songs whose names hold `text`.
    pub fn songs_containing(&self, lists: &[ListId], text: &str, take: u32) -> Result<Vec<StoredSong>> {
        let condition = format!("{IN_LISTS} AND instr(name_key, ?2) ORDER BY list, name_key, id LIMIT ?3");
        self.songs_where(&condition, (json(lists), fold(text), take))
    }

    /// The first songs whose names begin with `text`.
    pub fn songs_starting_with(&self, lists: &[ListId], text: &str, take: u32) -> Result<Vec<StoredSong>> {
        let condition =
            format!("{IN_LISTS} AND name_key BETWEEN ?2 AND ?2 || char(0x10FFFF) ORDER BY name_key LIMIT ?3");
        self.songs_where(&condition, (json(lists), fold(text), take))
    }

    pub fn has_song_named(&self, lists: &[ListId], name_key: &str) -> Result<bool> {
        let sql = format!("SELECT 1 FROM songs WHERE {IN_LISTS} AND name_key = ?2 LIMIT 1");
        Ok(!self.query(&sql, (json(lists), name_key), |_| Ok(()))?.is_empty())
    }

    /// The files and server tracks, of any list, that a song which is only named may be played from.
    pub fn own_music_of(&self, song: &Song) -> Result<Vec<StoredSong>> {
        let condition =
            format!("{IN_ANY_LIST} AND NOT removed AND name_key IN (?, ?) ORDER BY length(title), id");
        let mut namesakes = self.songs_where(&condition, (song.name_key(), fold(&song.title.core())))?;
        let is_own = |recording: &Recording| {
            [Recording::FILE, Recording::SERVER].contains(&recording.provider.as_str())
        };
        namesakes.retain(|other| {
            other.listed.recording.as_ref().is_some_and(is_own) && song.agrees_with(&other.listed.song)
        });
        Ok(namesakes)
    }

    /// The files of every list's songs, counting those whose removal can be undone.
    pub fn song_files(&self) -> Result<Vec<PathBuf>> {
        Ok(self.songs_where(IN_ANY_LIST, ())?.iter().filter_map(|stored| stored.listed.path()).collect())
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
            "SELECT id FROM songs WHERE {IN_LISTS} AND name_key IN (
                 SELECT name_key FROM songs WHERE by_name AND ?3 OR coalesce(recording, found) NOT NULL AND NOT EXISTS (
                     SELECT 1 FROM json_each(?2) skipped
                     WHERE skipped.value ->> 'provider' = coalesce(recording, found) ->> 'provider'
                       AND instr(coalesce(recording, found) ->> 'id', skipped.value ->> 'prefix') = 1))"
        );
        let ids = self.query(&sql, (json(lists), json(out_of_reach), or_by_name), |row| row.get(0))?;
        Ok(ids.into_iter().collect())
    }

    /// The accounts that any list has tracks of, signed in or not.
    pub fn accounts_with_songs(&self) -> Result<Vec<String>> {
        let sql =
            "SELECT DISTINCT substr(recording ->> 'id', 1, instr(recording ->> 'id', '/') - 1) FROM songs
                   WHERE recording ->> 'provider' = ?";
        self.query(sql, [Recording::SERVER], |row| row.get(0))
    }

    /// A few of an account's tracks that still have the names which its server gave them.
    pub fn some_songs_of(&self, account: &str, take: u32) -> Result<Vec<StoredSong>> {
        let condition = "recording ->> 'provider' = ? AND instr(recording ->> 'id', ? || '/') = 1
                         AND identity NOT IN (SELECT identity FROM corrections) ORDER BY identity LIMIT ?";
        self.songs_where(condition, (Recording::SERVER, account, take))
    }

    fn songs_where(&self, condition: &str, params: impl rusqlite::Params + Clone) -> Result<Vec<StoredSong>> {
        self.transact(|db| song_rows::select(db, condition, params.clone()))
    }
}
