//! Taking songs out of lists, and putting them back. A removed entry keeps its row, so that no rescan adds it again.

use hunch_store::{Result, StoreError, json};
use rusqlite::Connection;

use crate::queries::lists::list_rows::recount;
use crate::queries::songs::song_rows::{Removal, StoredSong};
use crate::queries::{ListId, SongId, SongStore};

/// Limits the removed entries that are listed, because the page draws them all at once.
const MOST_LISTED: u32 = 500;

impl SongStore {
    /// Removes every copy that these lists have of an entry's song, and gives those copies.
    pub fn remove_song(&self, lists: &[ListId], entry: SongId) -> Result<Vec<SongId>> {
        let copies = self.copies_of(lists, self.song(entry)?.key)?;
        let ids: Vec<SongId> = copies.iter().map(|copy| copy.id).collect();
        self.transact(|db| mark(db, &ids, Removal::None, Removal::ByThePlayer))?;
        Ok(ids)
    }

    pub fn put_back(&self, entries: &[SongId]) -> Result<()> {
        self.transact(|db| mark(db, entries, Removal::ByThePlayer, Removal::None))
    }

    /// By name, with each song's copies together.
    pub fn removed_entries(&self, list: ListId) -> Result<Vec<StoredSong>> {
        let condition = "list = ? AND removed = ? ORDER BY name_key, match_key, id LIMIT ?";
        self.songs_where(condition, (list, Removal::ByThePlayer as u8, MOST_LISTED))
    }
}

/// Changes the entries that are marked `from`, and counts their lists again. Fails if it is given none.
pub fn mark(db: &Connection, entries: &[SongId], from: Removal, to: Removal) -> Result<()> {
    if entries.is_empty() {
        return Err(StoreError::Gone);
    }
    let sql = "UPDATE songs SET removed = ? WHERE id IN (SELECT value FROM json_each(?)) AND removed = ? RETURNING list";
    let mut lists: Vec<ListId> = db
        .prepare(sql)?
        .query_map((to as u8, json(entries), from as u8), |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    lists.sort_unstable();
    lists.dedup();
    lists.into_iter().try_for_each(|list| recount(db, list).map(drop))
}
