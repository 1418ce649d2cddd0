//! Whether each entry is known to have sound. A song is as ready as the readiest of its copies.

use hunch_quiz::SongKey;
use hunch_sources::{ListedSong, Recording};
use hunch_store::{Result, json};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::songs::song_rows::StoredSong;
use crate::queries::{ListId, SongId, SongStore};

/// An unplugged drive loses thousands of songs, and a page cannot show them all.
const MOST_MISSING_LISTED: u32 = 500;

/// The readiest first. The numbers are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Readiness {
    Ready = 0,
    /// A playlist names it, and it has not been looked up.
    Untried = 1,
    /// It plays only if the player allows explicit songs.
    Explicit = 2,
    /// It could not be found when it was last wanted.
    Missing = 3,
}

/// How many of a list's songs are in each state.
#[derive(Clone, Copy, Serialize, TS)]
pub struct ReadyCounts {
    pub ready: u32,
    pub untried: u32,
    pub explicit: u32,
    pub missing: u32,
}

impl Readiness {
    pub fn at_first(listed: &ListedSong) -> Self {
        match listed.recording.as_ref().and_then(Recording::is_explicit) {
            _ if listed.by_name => Self::Untried,
            Some(true) => Self::Explicit,
            _ => Self::Ready,
        }
    }
}

impl SongStore {
    pub fn ready_counts(&self, list: ListId) -> Result<ReadyCounts> {
        let sql = "SELECT count(*) FILTER (WHERE best = 0), count(*) FILTER (WHERE best = 1),
                          count(*) FILTER (WHERE best = 2), count(*) FILTER (WHERE best = 3)
                   FROM (SELECT min(readiness) AS best FROM songs INDEXED BY songs_by_key WHERE list = ? AND NOT removed GROUP BY match_key)";
        let (ready, untried, explicit, missing) =
            self.transact(|db| Ok(db.query_one(sql, [list], |row| row.try_into())?))?;
        Ok(ReadyCounts { ready, untried, explicit, missing })
    }

    pub fn missing_songs(&self, list: ListId) -> Result<Vec<StoredSong>> {
        let condition = "id IN (
            SELECT min(id) FROM songs lost INDEXED BY songs_missing WHERE list = ?1 AND readiness = 3 AND NOT removed AND NOT EXISTS (
                SELECT 1 FROM songs WHERE list = ?1 AND match_key = lost.match_key AND NOT removed AND readiness < 3)
            GROUP BY match_key) LIMIT ?2";
        self.songs_where(condition, (list, MOST_MISSING_LISTED))
    }

    pub fn has_missing_named_songs(&self, list: ListId) -> Result<bool> {
        let sql = "SELECT 1 FROM songs INDEXED BY songs_missing WHERE list = ? AND readiness = 3 AND NOT removed AND by_name LIMIT 1";
        Ok(!self.query(sql, [list], |_| Ok(()))?.is_empty())
    }

    /// One entry of each song that a playlist names, and that is in this state.
    pub fn named_songs(&self, list: ListId, state: Readiness) -> Result<Vec<SongId>> {
        let sql = "SELECT min(id) FILTER (WHERE by_name) AS named FROM songs WHERE list = ? AND NOT removed
                   GROUP BY match_key HAVING min(readiness) = ? AND named NOT NULL ORDER BY named";
        self.query(sql, (list, state as u8), |row| row.get(0))
    }

    /// Marks every copy that these lists have of a song. Nothing is written if they are so already.
    pub fn mark_song(&self, lists: &[ListId], song: SongKey, state: Readiness) -> Result<()> {
        let sql = "UPDATE songs SET readiness = ?3 WHERE list IN (SELECT value FROM json_each(?1)) AND match_key = ?2 AND readiness != ?3";
        self.execute(sql, (json(lists), song.0, state as u8))
    }

    /// For entries that have just played.
    pub fn unmark_missing(&self, entries: [SongId; 2]) -> Result<()> {
        self.execute("UPDATE songs SET readiness = 0 WHERE id IN (?, ?) AND readiness = 3", entries)
    }

    /// Keeps what a lookup has come to, unless the entry has been given other names meanwhile.
    pub fn keep_lookup(&self, song: &StoredSong, found: Option<&Recording>, state: Readiness) -> Result<()> {
        let sql = "UPDATE songs SET found = ?, readiness = ? WHERE id = ? AND match_key = ?";
        self.execute(sql, (found.map(json), state as u8, song.id, song.key.0))
    }
}
