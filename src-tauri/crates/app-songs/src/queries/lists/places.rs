//! Where a list's songs came from, for a rescan: its files and folders, and its parts of servers.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hunch_sources::files::Stamp;
use hunch_store::Result;
use hunch_system::files::{path_bytes, path_from_bytes};

use crate::queries::SongStore;
use crate::queries::adding::scans::TAG_READER;
use crate::queries::lists::list_rows::{Feed, ListId};

impl SongStore {
    pub fn roots(&self, list: ListId) -> Result<Vec<PathBuf>> {
        self.query("SELECT path FROM roots WHERE list = ?", [list], |row| Ok(path_from_bytes(row.get(0)?)))
    }

    /// Whether a root was one audio file, and not a folder.
    pub fn is_a_scanned_file(&self, list: ListId, root: &Path) -> Result<bool> {
        let sql = "SELECT 1 FROM files WHERE list = ? AND path = ? LIMIT 1";
        Ok(!self.query(sql, (list, path_bytes(root)), |_| Ok(()))?.is_empty())
    }

    pub fn feeds(&self, list: ListId) -> Result<Vec<Feed>> {
        let sql = "SELECT account, part FROM feeds WHERE list = ? ORDER BY rowid";
        self.query(sql, [list], |row| Ok(Feed { account: row.get(0)?, part: row.get(1)? }))
    }

    /// The files that a rescan need not read unless they have changed. Those of missing songs are
    /// left out, so that a rescan finds such a song again.
    pub fn stamps(&self, list: ListId) -> Result<HashMap<OsString, Stamp>> {
        let sql = "SELECT path, stamp FROM files WHERE list = ?1 GROUP BY path HAVING min(reader = ?2 AND identity NOT IN (
             SELECT identity FROM songs INDEXED BY songs_missing WHERE list = ?1 AND missing AND NOT removed))";
        let stamps = self.query(sql, (list, TAG_READER), |row| {
            Ok((path_from_bytes(row.get(0)?).into(), Stamp(row.get(1)?)))
        })?;
        Ok(stamps.into_iter().collect())
    }
}
