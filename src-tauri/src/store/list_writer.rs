//! Adds songs to one list, and merges each with the song that the list has already, if it has one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use hunch_music::files::Stamp;
use hunch_quiz::{Song, SongKey};
use rusqlite::{Connection, OptionalExtension};

use super::error::Result;
use super::identity::{self, Identity};
use super::list_rows::ListId;
use super::merge::merged;
use super::moves::UnnamedFiles;
use super::recording::{ListedSong, Recording, path_bytes};
use super::song_rows::{self, SongId};

/// Raise this when the tag reader learns something new, and each list's next rescan reads every file.
pub const TAG_READER: u32 = 2;

pub struct ScannedFile {
    pub song: Song,
    pub path: PathBuf,
    pub stamp: Stamp,
}

pub struct ListWriter<'a> {
    db: &'a Connection,
    list: ListId,
    is_rescan: bool,
    /// The list's songs, removed ones included.
    identities: HashMap<SongKey, Identity>,
    rows: HashMap<Identity, SongId>,
}

impl<'a> ListWriter<'a> {
    pub fn new(db: &'a Connection, list: ListId, is_rescan: bool) -> Result<Self> {
        let mut writer = Self { db, list, is_rescan, identities: HashMap::new(), rows: HashMap::new() };
        let mut select = db.prepare("SELECT id, identity, match_key FROM songs WHERE list = ?")?;
        for row in select.query_map([list], |row| row.try_into())? {
            let (id, identity, key) = row?;
            writer.identities.insert(SongKey(key), Identity(identity));
            writer.rows.insert(Identity(identity), id);
        }
        Ok(writer)
    }

    pub fn add(&mut self, listed: &ListedSong, key: SongKey) -> Result<Identity> {
        // The list's own song comes first, in case better rules have given two songs one key.
        let identity =
            self.identities.get(&key).map_or_else(|| identity::of(self.db, key), |&known| Ok(known))?;
        match self.rows.get(&identity) {
            Some(&id) => {
                song_rows::update(self.db, id, &merged(song_rows::get(self.db, id)?, listed.clone()))?;
                let marks = "UPDATE songs SET missing = 0, removed = removed AND ? WHERE id = ?";
                self.db.prepare_cached(marks)?.execute((self.is_rescan, id))?;
            }
            None => drop(
                self.rows.insert(identity, song_rows::insert(self.db, self.list, identity.0, key, listed)?),
            ),
        }
        Ok(identity)
    }

    pub fn add_file(&mut self, file: &ScannedFile, unnamed: &mut UnnamedFiles) -> Result<()> {
        let listed = ListedSong::new(file.song.clone(), Recording::of_file(&file.path));
        let key = listed.match_key();
        // Only a file that names no artist is known by its place, and so needs following when it moves.
        let bytes = file.song.artist.is_empty().then(|| file.path.metadata().ok()).flatten();
        let bytes = bytes.map(|metadata| metadata.len().cast_signed());
        if let Some(bytes) = bytes
            && identity::known(self.db, key)?.is_none()
            && let Some(moved) = unnamed.take_moved(&file.path, file.stamp, bytes)?
        {
            identity::forget(self.db, moved.match_key)?;
            identity::lead(self.db, key, moved.identity)?;
            self.identities.remove(&moved.match_key);
            self.move_file(moved.identity, &moved.path, &listed)?;
        }
        let identity = self.add(&listed, key)?;

        let mut earlier = self.db.prepare_cached("SELECT identity FROM files WHERE list = ? AND path = ?")?;
        let earlier = earlier.query_one((self.list, path_bytes(&file.path)), |row| row.get(0)).optional()?;
        // A file whose tags have been corrected is no longer the song that it was.
        if let Some(earlier) = earlier.map(Identity).filter(|&earlier| earlier != identity) {
            self.take_recording(earlier, &listed.recordings[0])?;
        }
        let row = (self.list, path_bytes(&file.path), file.stamp.0, identity.0, bytes, TAG_READER);
        self.db.prepare_cached("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)")?.execute(row)?;
        Ok(())
    }

    /// The song takes the file's new place, and its new name if it was renamed.
    fn move_file(&self, identity: Identity, from: &Path, to: &ListedSong) -> Result<()> {
        let Some(&id) = self.rows.get(&identity) else { return Ok(()) };
        self.db.execute("DELETE FROM files WHERE list = ? AND path = ?", (self.list, path_bytes(from)))?;
        song_rows::update(self.db, id, to)
    }

    /// A song that is left with no recording, and cannot be asked for by name, leaves the list.
    fn take_recording(&mut self, identity: Identity, recording: &Recording) -> Result<()> {
        let Some(&id) = self.rows.get(&identity) else { return Ok(()) };
        let mut listed = song_rows::get(self.db, id)?;
        listed.recordings.retain(|kept| kept != recording);
        if !listed.recordings.is_empty() || listed.by_name {
            return song_rows::update(self.db, id, &listed);
        }
        self.rows.remove(&identity);
        self.db.execute("DELETE FROM songs WHERE id = ?", [id])?;
        // Further copies of the song, past the few that it kept, are read by the next rescan.
        self.db.execute("DELETE FROM files WHERE list = ? AND identity = ?", (self.list, identity.0))?;
        Ok(())
    }
}
