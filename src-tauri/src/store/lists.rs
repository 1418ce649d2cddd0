//! Named lists of songs.

use rusqlite::{Connection, OptionalExtension, Params};
use serde::Serialize;
use ts_rs::TS;

use super::{Result, Store, StoreError};

pub type ListId = u32;

/// It comes with the app, and cannot be renamed, deleted or added to.
pub const STARTER: ListId = 1;
/// Where songs go when the player has not said.
const DEFAULT_NAME: &str = "My songs";

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongList {
    pub id: ListId,
    pub name: String,
    pub songs: u32,
    pub chosen: bool,
    pub is_starter: bool,
    pub can_rescan: bool,
}

impl SongList {
    /// An empty list adds nothing to a game, and so does not make its daily song another one.
    pub fn is_played(&self) -> bool {
        self.chosen && self.songs > 0
    }
}

impl Store {
    pub fn lists(&self) -> Result<Vec<SongList>> {
        let sql = "SELECT id, name, songs, chosen, EXISTS (SELECT 1 FROM roots WHERE list = id) FROM lists WHERE NOT deleted";
        self.query(sql, [], |row| {
            let (id, name, songs, chosen, can_rescan) = row.try_into()?;
            Ok(SongList { id, name, songs, chosen, is_starter: id == STARTER, can_rescan })
        })
    }

    pub fn list(&self, id: ListId) -> Result<SongList> {
        self.lists()?.into_iter().find(|list| list.id == id).ok_or(StoreError::Gone)
    }

    pub fn create_list(&self, name: &str) -> Result<ListId> {
        self.transact(|db| refuse_namesake(db, name, None).and_then(|()| create(db, name)))
    }

    pub fn rename_list(&self, id: ListId, name: &str) -> Result<()> {
        self.transact(|db| {
            refuse_namesake(db, name, Some(id))?;
            change_one(
                db,
                "UPDATE lists SET name = ? WHERE id = ? AND id != ? AND NOT deleted",
                (name, id, STARTER),
            )
        })
    }

    pub fn choose_list(&self, id: ListId, chosen: bool) -> Result<()> {
        self.transact(|db| {
            change_one(db, "UPDATE lists SET chosen = ? WHERE id = ? AND NOT deleted", (chosen, id))
        })
    }

    pub fn set_list_deleted(&self, id: ListId, deleted: bool) -> Result<()> {
        self.transact(|db| {
            change_one(
                db,
                "UPDATE lists SET deleted = ?1 WHERE id = ?2 AND id != ?3 AND deleted != ?1",
                (deleted, id, STARTER),
            )?;
            Ok(db.execute("DELETE FROM lists WHERE deleted AND id != ?", [id]).map(drop)?)
        })
    }
}

fn refuse_namesake(db: &Connection, name: &str, other_than: Option<ListId>) -> Result<()> {
    let mut namesakes = db.prepare("SELECT 1 FROM lists WHERE name = ? AND id IS NOT ? AND NOT deleted")?;
    if namesakes.exists((name, other_than))? { Err(StoreError::NameTaken) } else { Ok(()) }
}

fn create(db: &Connection, name: &str) -> Result<ListId> {
    Ok(db.query_one("INSERT INTO lists (name) VALUES (?) RETURNING id", [name], |row| row.get(0))?)
}

pub(super) fn change_one(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    if db.execute(sql, params)? == 1 { Ok(()) } else { Err(StoreError::Gone) }
}

/// The list that songs are about to be added to. One that gets its first songs is what the player
/// wants to play next, so it takes the starter pack's place.
pub(super) fn to_fill(db: &Connection, wanted: Option<ListId>) -> Result<ListId> {
    let sql = "SELECT id FROM lists WHERE NOT deleted AND id != ?1 AND (id = ?2 OR ?2 IS NULL AND name = ?3) LIMIT 1";
    let id = match db.query_one(sql, (STARTER, wanted, DEFAULT_NAME), |row| row.get(0)).optional()? {
        Some(id) => id,
        None if wanted.is_none() => create(db, DEFAULT_NAME)?,
        None => return Err(StoreError::Gone),
    };
    db.execute("UPDATE lists SET chosen = (id = ?1) WHERE id IN (?1, ?2) AND (SELECT songs FROM lists WHERE id = ?1) = 0", (id, STARTER))?;
    Ok(id)
}

/// Brings a list's count up to date, and returns it.
pub(super) fn recount(db: &Connection, id: ListId) -> Result<u32> {
    let count =
        db.query_one("SELECT count(*) FROM songs WHERE list = ? AND NOT removed", [id], |row| row.get(0))?;
    db.execute("UPDATE lists SET songs = ?1 WHERE id = ?2 AND songs != ?1", (count, id))?;
    Ok(count)
}
