//! Adds entries to one list, or renews those that it has, and counts what that comes to.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use hunch_quiz::SongKey;
use hunch_sources::ListedSong;
use hunch_store::Result;
use rusqlite::{Connection, OptionalExtension};

use crate::queries::songs::correction_rows::{self, Correction};
use crate::queries::songs::identity::Identity;
use crate::queries::songs::readiness::Readiness;
use crate::queries::songs::song_rows::{self, NewRow, Removal, StoredSong};
use crate::queries::{ListId, SongId};

pub struct ListWriter<'a> {
    pub db: &'a Connection,
    pub list: ListId,
    /// A rescan leaves removed songs out. Any other import brings them back.
    is_rescan: bool,
    corrections: HashMap<Identity, Correction>,
    /// The songs of which the list has only removed copies, and whether the player has removed them one by one.
    absent: HashMap<SongKey, bool>,
    pub written: Written,
}

#[derive(Default)]
pub struct Written {
    /// The rows that are new. No other transaction runs meanwhile, so their ids follow each other.
    pub rows: Option<RangeInclusive<SongId>>,
    /// How many of those are in play.
    pub entries: u32,
    /// How many songs are in play again through their old rows.
    pub revived: u32,
    /// The titles of songs that the player had removed, and that are back.
    pub brought_back: Vec<String>,
    pub renamed: u32,
    pub untitled: Vec<SongId>,
}

impl<'a> ListWriter<'a> {
    pub fn new(db: &'a Connection, list: ListId, is_rescan: bool) -> Result<Self> {
        let sql = "SELECT match_key, min(removed) = 1 FROM songs out INDEXED BY songs_by_key WHERE list = ?1 AND removed
                   AND NOT EXISTS (SELECT 1 FROM songs WHERE list = ?1 AND match_key = out.match_key AND removed = 0)
                   GROUP BY match_key";
        let read = |row: &rusqlite::Row| Ok((SongKey(row.get(0)?), row.get(1)?));
        let absent = db.prepare(sql)?.query_map([list], read)?.collect::<rusqlite::Result<_>>()?;
        Ok(Self {
            db,
            list,
            is_rescan,
            corrections: correction_rows::all(db)?,
            absent,
            written: Written::default(),
        })
    }

    /// Adds any entry but a scanned file, unless the list has it already.
    pub fn put(&mut self, listed: &ListedSong, feed: Option<&str>) -> Result<SongId> {
        let identity = Identity::of_entry(self.list, listed);
        let sql =
            "SELECT id FROM songs INDEXED BY songs_by_identity WHERE identity = ? AND list = ? AND feed IS ?";
        let known = self
            .db
            .prepare_cached(sql)?
            .query_row((identity.0, self.list, feed), |row| row.get(0))
            .optional()?;
        let Some(id) = known else { return self.insert(identity, listed.clone(), feed, false) };
        let (stored, mut listed) = (song_rows::get(self.db, id)?, listed.clone());
        // A pasted line has no year, and must not cost the one that a table gave.
        listed.song.year = listed.song.year.or(stored.listed.song.year);
        self.renew(&stored, listed).map(|()| id)
    }

    /// With `was_removed`, the entry is a file that the player has removed from the list that it has come from.
    pub fn insert(
        &mut self,
        identity: Identity,
        listed: ListedSong,
        feed: Option<&str>,
        was_removed: bool,
    ) -> Result<SongId> {
        let listed = self.corrected(identity, listed);
        let key = listed.match_key();
        // A rescan may find a new copy of a removed song.
        let stays_out = self.is_rescan && (was_removed || self.absent.get(&key) == Some(&true));
        let removal = if stays_out { Removal::ByThePlayer } else { Removal::None };
        let id =
            song_rows::insert(self.db, NewRow { list: self.list, identity, feed, removal }, &listed, key)?;
        self.written.rows = Some(self.written.rows.as_ref().map_or(id, |rows| *rows.start())..=id);
        if !stays_out {
            self.written.entries += 1;
            self.written.untitled.extend(listed.is_untitled().then_some(id));
            self.note_return(key, &listed);
        }
        Ok(id)
    }

    /// Gives an entry of this list what its source says of it now.
    pub fn renew(&mut self, stored: &StoredSong, listed: ListedSong) -> Result<()> {
        let listed = self.corrected(stored.identity, listed);
        self.written.renamed += u32::from(song_rows::rewrite(self.db, stored, &listed)?);
        if !listed.by_name {
            let sql = "UPDATE songs SET readiness = ?1 WHERE id = ?2 AND readiness != ?1";
            self.db.prepare_cached(sql)?.execute((Readiness::at_first(&listed) as u8, stored.id))?;
        }
        let sql = "UPDATE songs SET removed = 0 WHERE id = ? AND removed AND NOT (removed = ? AND ?)";
        if self.db.prepare_cached(sql)?.execute((stored.id, Removal::ByThePlayer as u8, self.is_rescan))? > 0
        {
            self.written.revived += u32::from(self.note_return(stored.key, &listed));
        }
        Ok(())
    }

    fn corrected(&self, identity: Identity, mut listed: ListedSong) -> ListedSong {
        self.corrections.get(&identity).inspect(|correction| correction.apply(&mut listed.song));
        listed
    }

    /// Says whether the song was absent until now.
    fn note_return(&mut self, song: SongKey, listed: &ListedSong) -> bool {
        let was_removed = self.absent.remove(&song);
        self.written.brought_back.extend((was_removed == Some(true)).then(|| listed.song.title.name()));
        was_removed.is_some()
    }
}
