//! Puts the songs of one import into their lists, all of them or none.

pub mod list_writer;
pub mod merge;
pub mod scans;

use std::collections::HashSet;
use std::path::PathBuf;

use hunch_sources::{ListedSong, MAX_SONGS, Recording};
use hunch_store::{Result, StoreError};
use hunch_system::files::path_bytes;
use rusqlite::Connection;

use crate::queries::SongStore;
use crate::queries::adding::list_writer::ListWriter;
use crate::queries::adding::scans::{Scanned, moved_folder, take_scan};
use crate::queries::lists::list_rows::{Destination, Feed, ListId, choose_over_bundled, recount, to_fill};
use crate::queries::songs::identity::Identity;

pub const LIST_FULL: StoreError =
    StoreError::Refused("A list can hold 200,000 songs, and this would make more. Nothing was added.");

/// What goes into one list.
#[derive(Default)]
pub struct Additions {
    pub destination: Destination,
    pub songs: Vec<ListedSong>,
    pub scanned: Scanned,
    pub feeds: Vec<Feed>,
    /// The providers of which `songs` has every recording that the list should keep.
    pub complete_for: Vec<&'static str>,
    /// A rescan does not bring back songs that were removed.
    pub is_rescan: bool,
    /// The player has searched for these songs, and wants to play them next.
    pub is_wanted_next: bool,
}

/// What has happened to one list.
pub struct Added {
    pub list: ListId,
    /// How many songs are new to the list, and how many it has now.
    pub new: u32,
    pub total: u32,
    pub moved: u32,
    /// Songs whose files have gone stay in the list, marked. Those that have left a server leave it.
    pub lost: u32,
    pub dropped: u32,
    /// The titles of removed songs that are back.
    pub brought_back: Vec<String>,
    /// The songs that are wanted next, new to the list or not.
    pub next: Vec<Identity>,
}

impl SongStore {
    pub fn add_songs(&self, all: &[Additions]) -> Result<Vec<Added>> {
        self.transact(|db| all.iter().map(|additions| add(db, additions)).collect())
    }
}

/// A folder that has moved goes on being the same list. This also gives the place that it has left.
fn list_for(
    db: &Connection,
    Additions { destination, scanned, .. }: &Additions,
) -> Result<(ListId, Option<PathBuf>)> {
    match (destination, moved_folder(db, scanned)?) {
        (Destination::Folder(..), Some((list, from))) => Ok((list, Some(from))),
        (&Destination::List(wanted), Some((list, from))) if wanted == list => Ok((list, Some(from))),
        _ => Ok((to_fill(db, destination)?, None)),
    }
}

fn add(db: &Connection, additions: &Additions) -> Result<Added> {
    let (list, moved_from) = list_for(db, additions)?;
    if let Some(root) = &moved_from {
        db.execute("DELETE FROM roots WHERE list = ? AND path = ?", (list, path_bytes(root)))?;
    }
    for root in &additions.scanned.roots {
        db.prepare_cached("INSERT OR IGNORE INTO roots VALUES (?, ?)")?.execute((list, path_bytes(root)))?;
    }
    for Feed { account, part } in &additions.feeds {
        db.execute("INSERT OR IGNORE INTO feeds VALUES (?, ?, ?)", (account, part, list))?;
    }
    let mut writer = ListWriter::new(db, list, additions.is_rescan || moved_from.is_some())?;
    let is_given_anew = |recording: &Recording| additions.complete_for.contains(&recording.provider.as_str());
    let mut given: HashSet<Identity> = HashSet::new();
    let owners = writer.owners_of_recordings(&additions.complete_for)?;
    for listed in &additions.songs {
        let key = listed.match_key();
        // A recording that has been given new names is still the song that it was.
        if let Some(&owner) = listed.recordings.first().and_then(|recording| owners.get(&recording.id))
            && !given.contains(&owner)
            && writer.song_with(key)?.is_none()
        {
            writer.add_key(key, owner)?;
        }
        let identity = writer.identity_of(key)?;
        let is_first = given.insert(identity);
        writer.add_as(identity, listed, key, |recording| is_first && is_given_anew(recording))?;
    }
    let mut dropped = 0;
    if !additions.complete_for.is_empty() {
        for identity in writer.songs().into_iter().filter(|identity| !given.contains(identity)) {
            dropped += u32::from(writer.take_recordings(identity, is_given_anew)?);
        }
    }
    let has_scan = !additions.scanned.roots.is_empty();
    let changes = if has_scan {
        take_scan(&mut writer, &additions.scanned, moved_from.as_deref())?
    } else {
        Default::default()
    };
    if writer.has_deleted_songs {
        // Further copies of those songs, past the few that each kept, are read by the next rescan.
        db.execute("DELETE FROM files WHERE list = ?1 AND identity NOT IN (SELECT identity FROM songs WHERE list = ?1)", [list])?;
    }
    if additions.is_wanted_next {
        choose_over_bundled(db, list)?;
    }
    let total = recount(db, list)?;
    if total as usize > MAX_SONGS {
        return Err(LIST_FULL);
    }
    Ok(Added {
        list,
        new: writer.new + writer.brought_back.len() as u32,
        total,
        moved: changes.moved,
        lost: changes.lost,
        dropped,
        brought_back: writer.brought_back,
        next: given.into_iter().filter(|_| additions.is_wanted_next).collect(),
    })
}
