//! Puts the songs of one import into their lists, all of them or none.

pub mod file_rows;
mod list_writer;
mod pairing;
pub mod scans;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use hunch_messages::{Message, message};
use hunch_quiz::SongKey;
use hunch_sources::{ListedSong, MAX_SONGS};
use hunch_store::{Result, StoreError, json};
use rusqlite::Connection;

use self::list_writer::ListWriter;
use self::scans::{Changes, Scanned, list_of_moved_folder, take_known_files, take_scan};
use crate::queries::lists::list_rows::{
    Destination, Feed, choose_over_bundled, list_to_fill, list_with_source, recount, recount_with_new,
};
use crate::queries::lists::places::entries_of_feed;
use crate::queries::songs::song_rows;
use crate::queries::{ListId, SongId, SongStore};

/// What goes into one list.
#[derive(Default)]
pub struct Additions {
    pub destination: Destination,
    pub songs: Vec<ListedSong>,
    pub scanned: Scanned,
    pub feeds: Vec<FeedSongs>,
    /// What a scan or a server has left out. A rescan says only those that the list has not had before.
    pub remarks: Vec<Message>,
    /// A rescan does not bring back songs that were removed.
    pub is_rescan: bool,
    /// The player has searched for these songs, and wants to play them next.
    pub is_wanted_next: bool,
}

/// All that a part of a server has.
pub struct FeedSongs {
    pub feed: Feed,
    pub name: Option<String>,
    /// If this is empty, the list keeps its songs from there, because the server's disk may only be unplugged.
    pub songs: Vec<ListedSong>,
}

/// The rows that an import has added to a list.
#[derive(Clone)]
pub struct AddedRows {
    pub list: ListId,
    rows: Option<RangeInclusive<SongId>>,
}

/// What has happened to one list.
pub struct Added {
    pub rows: AddedRows,
    /// How many songs are new to the list, and how many it has now.
    pub new: u32,
    pub total: u32,
    /// How many new entries are further copies of a song.
    pub copies: u32,
    pub renamed: u32,
    pub files: Changes,
    /// Songs whose files have gone stay in the list, marked. Those that have left a server leave it.
    pub dropped: u32,
    /// The songs went to an existing list, because the folder is that list's own, in a new place.
    pub has_followed_its_folder: bool,
    /// The titles of removed songs that are back.
    pub brought_back: Vec<String>,
    pub untitled: Vec<SongId>,
    pub remarks: Vec<Message>,
    /// The songs that are wanted next, new to the list or not.
    pub next: Vec<SongKey>,
}

impl SongStore {
    /// `replaced` is what the same import added before, when it read a table by other columns.
    pub fn add_songs(&self, all: &[Additions], replaced: &[AddedRows]) -> Result<Vec<Added>> {
        self.transact(|db| {
            replaced.iter().try_for_each(|earlier| take_back(db, earlier))?;
            let add_one = |(at, additions): (usize, &Additions)| {
                let same_list = replaced.get(at).map(|earlier| Destination::List(earlier.list));
                add(db, additions, same_list.as_ref().unwrap_or(&additions.destination))
            };
            all.iter().enumerate().map(add_one).collect()
        })
    }

    /// Learns the sound and the names of a list's files, and changes nothing else.
    pub fn renew_known_files(&self, list: ListId, scanned: &Scanned) -> Result<()> {
        self.transact(|db| {
            take_known_files(&mut ListWriter::new(db, list, true)?, scanned)?;
            recount(db, list).map(drop)
        })
    }
}

pub fn list_full() -> StoreError {
    StoreError::Refused(message!("lists-full"))
}

fn take_back(db: &Connection, AddedRows { list, rows }: &AddedRows) -> Result<()> {
    let Some(rows) = rows else { return Ok(()) };
    let range = (list, rows.start(), rows.end());
    db.execute("DELETE FROM songs WHERE list = ? AND id BETWEEN ? AND ?", range)?;
    db.execute("DELETE FROM files WHERE list = ? AND song BETWEEN ? AND ?", range)?;
    recount(db, *list).map(drop)
}

fn add(db: &Connection, additions: &Additions, destination: &Destination) -> Result<Added> {
    let is_a_new_folder =
        matches!(destination, Destination::Folder(..)) && list_with_source(db, destination)?.is_none();
    let moved = if is_a_new_folder { list_of_moved_folder(db, &additions.scanned)? } else { None };
    let list = moved.map_or_else(|| list_to_fill(db, destination), Ok)?;
    let mut writer = ListWriter::new(db, list, additions.is_rescan || moved.is_some())?;

    let mut next = Vec::new();
    for listed in &additions.songs {
        let entry = writer.put(listed, None)?;
        if additions.is_wanted_next {
            next.push(song_rows::get(db, entry)?.key);
        }
    }
    let dropped = take_feeds(&mut writer, &additions.feeds)?;
    let has_scan = !additions.scanned.roots.is_empty();
    let files = if has_scan { take_scan(&mut writer, &additions.scanned)? } else { Changes::default() };
    if additions.is_wanted_next {
        choose_over_bundled(db, list)?;
    }

    let written = writer.written;
    let (total, new) =
        recount_with_new(db, list, written.rows.as_ref().map_or(SongId::MAX, |rows| *rows.start()))?;
    if total as usize > MAX_SONGS {
        return Err(list_full());
    }
    Ok(Added {
        rows: AddedRows { list, rows: written.rows },
        new: new + written.revived,
        total,
        copies: written.entries - new,
        renamed: written.renamed,
        files,
        dropped,
        has_followed_its_folder: moved.is_some(),
        brought_back: written.brought_back,
        untitled: written.untitled,
        remarks: record_remarks(db, list, additions)?,
        next,
    })
}

/// Makes the list have just what each part has. Gives how many songs have left it.
fn take_feeds(writer: &mut ListWriter, feeds: &[FeedSongs]) -> Result<u32> {
    let (db, list, mut left) = (writer.db, writer.list, HashSet::<i64>::new());
    for FeedSongs { feed, name, songs } in feeds {
        db.execute(
            "INSERT INTO feeds (account, part, list, name, gone) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET name = coalesce(?4, name), gone = ?5, dropped = 0",
            (&feed.account, &feed.part, list, name, songs.is_empty()),
        )?;
        let mark = feed.mark();
        let given =
            songs.iter().map(|listed| writer.put(listed, Some(&mark))).collect::<Result<HashSet<_>>>()?;
        let mut others = entries_of_feed(db, list, feed)?;
        others.retain(|entry| !given.is_empty() && !given.contains(entry));
        // The row of a removed song is what keeps it from coming back.
        let sql = "DELETE FROM songs WHERE id IN (SELECT value FROM json_each(?)) AND removed != 1 RETURNING match_key";
        for key in db.prepare(sql)?.query_map([json(&others)], |row| row.get(0))? {
            left.insert(key?);
        }
    }
    let mut has_a_copy =
        db.prepare("SELECT 1 FROM songs WHERE list = ? AND match_key = ? AND NOT removed")?;
    left.iter().try_fold(0, |dropped, key| Ok(dropped + u32::from(!has_a_copy.exists((list, key))?)))
}

/// Stores the import's remarks with the list, and returns those to show. A rescan shows only new ones.
fn record_remarks(
    db: &Connection,
    list: ListId,
    Additions { remarks, is_rescan, .. }: &Additions,
) -> Result<Vec<Message>> {
    let stored: String = db.query_one("SELECT remarks FROM lists WHERE id = ?", [list], |row| row.get(0))?;
    let heard: Vec<Message> = serde_json::from_str(&stored).unwrap_or_default();
    let news: Vec<Message> = remarks.iter().filter(|remark| !heard.contains(remark)).cloned().collect();
    // A rescan covers the whole list, so its remarks replace the stored ones.
    let kept = if *is_rescan { remarks.clone() } else { [heard, news.clone()].concat() };
    db.execute("UPDATE lists SET remarks = ?1 WHERE id = ?2 AND remarks != ?1", (json(&kept), list))?;
    Ok(if *is_rescan { news } else { remarks.clone() })
}
