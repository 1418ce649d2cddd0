//! Where a list's songs came from: its files and folders, and its parts of servers.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hunch_sources::files::Stamp;
use hunch_store::{Result, change_one};
use hunch_system::files::{path_bytes, path_from_bytes};
use rusqlite::Connection;

use crate::queries::adding::file_rows::{self, TAG_READER};
use crate::queries::lists::list_rows::{Feed, ListId};
use crate::queries::songs::removals;
use crate::queries::songs::song_rows::Removal;
use crate::queries::{SongId, SongStore};

/// A file or a folder that a list's songs lie in.
#[derive(Clone)]
pub struct Root {
    pub path: PathBuf,
    /// Otherwise it is a drive below a picked folder.
    pub is_picked: bool,
    pub is_a_file: bool,
    pub is_dropped: bool,
}

pub struct StoredFeed {
    pub feed: Feed,
    /// `None` until a Hunch of format 5 has read it.
    pub name: Option<String>,
    /// The last Refresh found no songs there.
    pub is_gone: bool,
    pub is_dropped: bool,
}

impl SongStore {
    /// Without those that have been dropped.
    pub fn roots(&self, list: ListId) -> Result<Vec<Root>> {
        Ok(self.all_roots(list)?.into_iter().filter(|root| !root.is_dropped).collect())
    }

    pub fn all_roots(&self, list: ListId) -> Result<Vec<Root>> {
        self.transact(|db| roots_of(db, list))
    }

    /// Without those that have been dropped.
    pub fn feeds(&self, list: ListId) -> Result<Vec<Feed>> {
        Ok(self
            .all_feeds(list)?
            .into_iter()
            .filter(|stored| !stored.is_dropped)
            .map(|stored| stored.feed)
            .collect())
    }

    pub fn all_feeds(&self, list: ListId) -> Result<Vec<StoredFeed>> {
        self.query(
            "SELECT account, part, name, gone, dropped FROM feeds WHERE list = ? ORDER BY rowid",
            [list],
            |row| {
                let (account, part, name, is_gone, is_dropped) = row.try_into()?;
                Ok(StoredFeed { feed: Feed { account, part }, name, is_gone, is_dropped })
            },
        )
    }

    pub fn has_feeds_of(&self, account: &str) -> Result<bool> {
        Ok(!self.query("SELECT 1 FROM feeds WHERE account = ? LIMIT 1", [account], |_| Ok(()))?.is_empty())
    }

    pub fn songs_of_lost_files(&self, list: ListId) -> Result<HashSet<SongId>> {
        let songs = self.query("SELECT song FROM files WHERE list = ? AND gone", [list], |row| row.get(0))?;
        Ok(songs.into_iter().collect())
    }

    /// The files that a rescan need not read unless they have changed. Those that a game could not play
    /// are left out, so that a rescan finds such a song again.
    pub fn stamps(&self, list: ListId) -> Result<HashMap<OsString, Stamp>> {
        let sql = "SELECT path, stamp FROM files WHERE list = ?1 AND NOT gone GROUP BY path HAVING min(reader = ?2 AND song NOT IN (
                       SELECT id FROM songs INDEXED BY songs_missing WHERE list = ?1 AND readiness = 3 AND NOT removed))";
        let read = |row: &rusqlite::Row| Ok((path_from_bytes(row.get(0)?).into(), Stamp(row.get(1)?)));
        Ok(self.query(sql, (list, TAG_READER), read)?.into_iter().collect())
    }

    /// Takes a folder and its songs out of a list, or puts them back. Songs that another of its folders has stay.
    pub fn set_root_dropped(&self, list: ListId, root: &Path, is_dropped: bool) -> Result<()> {
        self.transact(|db| {
            let roots = roots_of(db, list)?;
            let is_a_drive = roots.iter().any(|own| own.path == root && !own.is_picked);
            let others: Vec<&Root> = roots
                .iter()
                .filter(|other| other.is_picked && !other.is_dropped && other.path != root && !is_a_drive)
                .collect();
            let mut files = file_rows::under(db, list, root)?;
            files.retain(|file| others.iter().all(|other| !file.path.starts_with(&other.path)));
            let sql = "UPDATE roots SET dropped = ? WHERE list = ? AND path = ?";
            for own in
                roots.iter().filter(|own| own.path == root || !own.is_picked && own.path.starts_with(root))
            {
                change_one(db, sql, (is_dropped, list, path_bytes(&own.path)))?;
            }
            set_dropped(db, &files.iter().map(|file| file.song).collect::<Vec<_>>(), is_dropped)
        })
    }

    /// The same for a part of a server.
    pub fn set_feed_dropped(&self, list: ListId, feed: &Feed, is_dropped: bool) -> Result<()> {
        self.transact(|db| {
            let sql = "UPDATE feeds SET dropped = ? WHERE list = ? AND account = ? AND part = ?";
            change_one(db, sql, (is_dropped, list, &feed.account, &feed.part))?;
            set_dropped(db, &entries_of_feed(db, list, feed)?, is_dropped)
        })
    }
}

pub fn roots_of(db: &Connection, list: ListId) -> Result<Vec<Root>> {
    let sql = "SELECT path, picked, EXISTS (SELECT 1 FROM files WHERE list = roots.list AND path = roots.path), dropped
               FROM roots WHERE list = ?";
    let read = |row: &rusqlite::Row| {
        let (path, is_picked, is_a_file, is_dropped) = row.try_into()?;
        Ok(Root { path: path_from_bytes(path), is_picked, is_a_file, is_dropped })
    };
    Ok(db.prepare_cached(sql)?.query_map([list], read)?.collect::<rusqlite::Result<_>>()?)
}

pub fn entries_of_feed(db: &Connection, list: ListId, feed: &Feed) -> Result<Vec<SongId>> {
    let mut select = db.prepare("SELECT id FROM songs WHERE list = ? AND feed = ?")?;
    Ok(select.query_map((list, feed.mark()), |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// An entry that the player has removed individually stays removed, whether its part is dropped or put back.
fn set_dropped(db: &Connection, entries: &[SongId], is_dropped: bool) -> Result<()> {
    match (entries, is_dropped) {
        ([], _) => Ok(()),
        (_, true) => removals::mark(db, entries, Removal::None, Removal::WithItsPart),
        (_, false) => removals::mark(db, entries, Removal::WithItsPart, Removal::None),
    }
}
