//! Adds songs to one list, and merges each with the song that the list has already, if it has one.

use std::collections::{HashMap, HashSet};

use hunch_quiz::{Song, SongKey};
use hunch_sources::{ListedSong, Recording};
use hunch_store::Result;
use rusqlite::Connection;

use crate::queries::adding::merge::merged;
use crate::queries::songs::correction_rows::Correction;
use crate::queries::songs::identity::Identity;
use crate::queries::songs::{correction_rows, identity, song_rows};
use crate::queries::{ListId, SongId};

pub struct ListWriter<'a> {
    pub db: &'a Connection,
    pub list: ListId,
    /// A rescan leaves removed songs out. Any other import brings them back.
    is_rescan: bool,
    /// The list's songs, removed ones included.
    identities: HashMap<SongKey, Identity>,
    rows: HashMap<Identity, SongId>,
    removed: HashSet<Identity>,
    corrections: HashMap<Identity, Correction>,
    /// How many songs are new to the list, and the titles of those that have come back.
    pub new: u32,
    pub brought_back: Vec<String>,
    pub has_deleted_songs: bool,
}

impl<'a> ListWriter<'a> {
    pub fn new(db: &'a Connection, list: ListId, is_rescan: bool) -> Result<Self> {
        let (identities, rows, removed, new, brought_back, has_deleted_songs) = Default::default();
        let corrections = correction_rows::all(db)?;
        let mut writer = Self {
            db,
            list,
            is_rescan,
            identities,
            rows,
            removed,
            corrections,
            new,
            brought_back,
            has_deleted_songs,
        };
        let mut select = db.prepare("SELECT id, identity, match_key, removed FROM songs WHERE list = ?")?;
        for row in select.query_map([list], |row| row.try_into())? {
            let (id, identity, key, is_removed): (_, _, _, bool) = row?;
            writer.identities.insert(SongKey(key), Identity(identity));
            writer.rows.insert(Identity(identity), id);
            writer.removed.extend(is_removed.then_some(Identity(identity)));
        }
        Ok(writer)
    }

    /// For a bundled list, whose songs the player's corrections do not touch.
    pub fn without_corrections(self) -> Self {
        Self { corrections: HashMap::new(), ..self }
    }

    pub fn add(&mut self, listed: &ListedSong) -> Result<()> {
        let key = listed.match_key();
        self.add_as(self.identity_of(key)?, listed, key, |_| false)
    }

    pub fn identity_of(&self, key: SongKey) -> Result<Identity> {
        // The list's own song comes first, in case better rules have given two songs one key.
        self.identities.get(&key).map_or_else(|| identity::of(self.db, key), |&known| Ok(known))
    }

    /// The song of this list that a key leads to, if there is one.
    pub fn song_with(&self, key: SongKey) -> Result<Option<Identity>> {
        let known = self
            .identities
            .get(&key)
            .map_or_else(|| identity::known(self.db, key), |&known| Ok(Some(known)))?;
        Ok(known.filter(|identity| self.rows.contains_key(identity)))
    }

    /// Makes a new key of a song lead to it, as when its file has been renamed.
    pub fn add_key(&mut self, key: SongKey, identity: Identity) -> Result<()> {
        self.identities.insert(key, identity);
        identity::lead_if_new(self.db, key, identity)
    }

    /// Gives a song a key that was made from its file's new place. Another file may have had that place,
    /// and another may take the old one.
    pub fn move_key(&mut self, identity: Identity, old: Option<SongKey>, new: SongKey) -> Result<()> {
        if let Some(old) =
            old.filter(|&old| identity::known(self.db, old).is_ok_and(|led| led == Some(identity)))
        {
            self.identities.remove(&old);
            identity::forget(self.db, old)?;
        }
        self.identities.insert(new, identity);
        identity::lead(self.db, new, identity)
    }

    /// Adds a song in place of its recordings that are `outdated`. If it had no others, its old names go too.
    pub fn add_as(
        &mut self,
        identity: Identity,
        listed: &ListedSong,
        key: SongKey,
        is_outdated: impl Fn(&Recording) -> bool,
    ) -> Result<()> {
        let correction = self.corrections.get(&identity);
        let corrected = |mut listed: ListedSong| {
            correction.inspect(|correction| correction.apply(&mut listed.song));
            listed
        };
        let Some(&id) = self.rows.get(&identity) else {
            let id = match correction.map(|_| corrected(listed.clone())) {
                Some(listed) => {
                    song_rows::insert(self.db, self.list, identity.0, listed.match_key(), &listed)?
                }
                None => song_rows::insert(self.db, self.list, identity.0, key, listed)?,
            };
            self.rows.insert(identity, id);
            self.new += 1;
            return Ok(());
        };
        let mut kept = song_rows::get(self.db, id)?;
        kept.recordings.retain(|recording| !is_outdated(recording));
        let latest =
            corrected(if kept.has_a_source() { merged(kept, listed.clone()) } else { listed.clone() });
        song_rows::update(self.db, id, &latest)?;
        if !self.is_rescan && self.removed.remove(&identity) {
            self.brought_back.push(latest.song.title.name());
        }
        let marks = "UPDATE songs SET missing = 0, removed = removed AND ? WHERE id = ?";
        Ok(self.db.prepare_cached(marks)?.execute((self.is_rescan, id)).map(drop)?)
    }

    /// A song that is left with no source leaves the list. Says whether one that was in play did.
    pub fn take_recordings(
        &mut self,
        identity: Identity,
        is_taken: impl Fn(&Recording) -> bool,
    ) -> Result<bool> {
        // The row of a removed song is what keeps it from coming back.
        let Some(&id) = self.rows.get(&identity).filter(|_| !self.removed.contains(&identity)) else {
            return Ok(false);
        };
        let mut listed = song_rows::get(self.db, id)?;
        if listed.recordings.extract_if(.., |recording| is_taken(recording)).count() == 0 {
            return Ok(false);
        }
        if listed.has_a_source() {
            return song_rows::update(self.db, id, &listed).map(|()| false);
        }
        self.rows.remove(&identity);
        self.has_deleted_songs = true;
        self.db.execute("DELETE FROM songs WHERE id = ?", [id])?;
        Ok(true)
    }

    /// Marks a song whose files have all gone, unless it has another source. Says whether it did.
    pub fn mark_lost(&self, identity: Identity) -> Result<bool> {
        let Some(&id) = self.rows.get(&identity).filter(|_| !self.removed.contains(&identity)) else {
            return Ok(false);
        };
        let is_lost = song_rows::get(self.db, id)?.has_only_files();
        self.db.prepare_cached("UPDATE songs SET missing = 1 WHERE id = ? AND ?")?.execute((id, is_lost))?;
        Ok(is_lost)
    }

    /// The song that has each of these providers' recordings, by the recording's id.
    pub fn owners_of_recordings(&self, providers: &[&str]) -> Result<HashMap<String, Identity>> {
        let mut owners = HashMap::new();
        for (&identity, &id) in self.rows.iter().filter(|_| !providers.is_empty()) {
            let recordings = song_rows::get(self.db, id)?.recordings.into_iter();
            let wanted = recordings.filter(|recording| providers.contains(&recording.provider.as_str()));
            owners.extend(wanted.map(|recording| (recording.id, identity)));
        }
        Ok(owners)
    }

    pub fn song(&self, identity: Identity) -> Result<Option<Song>> {
        self.rows.get(&identity).map(|&id| Ok(song_rows::get(self.db, id)?.song)).transpose()
    }

    pub fn songs(&self) -> Vec<Identity> {
        self.rows.keys().copied().collect()
    }
}
