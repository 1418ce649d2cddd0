//! Puts the songs of one import into a list, all of them or none.

use std::path::PathBuf;

use hunch_music::MAX_SONGS;

use super::database::Store;
use super::error::{Result, StoreError};
use super::list_rows::{ListId, recount, to_fill};
use super::list_writer::{ListWriter, ScannedFile};
use super::moves::UnnamedFiles;
use super::recording::{ListedSong, path_bytes};

#[derive(Default)]
pub struct Additions {
    pub songs: Vec<ListedSong>,
    pub files: Vec<ScannedFile>,
    /// Files and folders to look at again in a rescan.
    pub roots: Vec<PathBuf>,
    /// A rescan does not bring back songs that were removed.
    pub is_rescan: bool,
}

pub struct Added {
    pub list: ListId,
    /// How many songs are new to the list.
    pub new: u32,
    pub total: u32,
}

impl Store {
    /// Without a list, the songs go to "My songs".
    pub fn add_songs(&self, list: Option<ListId>, additions: &Additions) -> Result<Added> {
        self.transact(|db| {
            let list = to_fill(db, list)?;
            let before: u32 =
                db.query_one("SELECT songs FROM lists WHERE id = ?", [list], |row| row.get(0))?;
            for root in &additions.roots {
                db.prepare_cached("INSERT OR IGNORE INTO roots VALUES (?, ?)")?
                    .execute((list, path_bytes(root)))?;
            }
            if additions.songs.is_empty() && additions.files.is_empty() {
                return Ok(Added { list, new: 0, total: before });
            }
            let mut writer = ListWriter::new(db, list, additions.is_rescan)?;
            for listed in &additions.songs {
                writer.add(listed, listed.match_key())?;
            }
            let mut unnamed = UnnamedFiles::new(db);
            for file in &additions.files {
                writer.add_file(file, &mut unnamed)?;
            }
            let total = recount(db, list)?;
            if total as usize > MAX_SONGS {
                return Err(StoreError::ListFull);
            }
            Ok(Added { list, new: total.saturating_sub(before), total })
        })
    }
}
