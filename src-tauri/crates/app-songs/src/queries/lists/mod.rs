//! Named lists of songs.

pub mod bundled;
pub mod list_rows;
pub mod places;

use hunch_messages::{Message, message};
use hunch_sources::ListedSong;
use hunch_store::{Result, StoreError, change_one};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::SongStore;
use crate::queries::lists::list_rows::{ListId, STARTER, create, free_name, is_taken};

/// How many deleted lists can be brought back. Their `deleted` column counts up from 1.
const DELETED_KEPT: u32 = 10;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongList {
    pub id: ListId,
    pub name: Message,
    /// For a list that comes with Hunch, this is its English name.
    #[serde(skip)]
    pub stored_name: String,
    pub songs: u32,
    pub chosen: bool,
    pub is_starter: bool,
    /// Its name among the bundled packs, if it is one of those.
    pub pack: Option<String>,
    pub can_rescan: bool,
}

impl SongList {
    /// Whether the player has made it, and it has not come with Hunch.
    pub fn is_own(&self) -> bool {
        !self.is_starter && self.pack.is_none()
    }

    /// An empty list adds nothing to a game, and so does not make its daily song another one. A pack's
    /// list is empty only until it is first wanted.
    pub fn is_played(&self) -> bool {
        self.chosen && (self.songs > 0 || self.pack.is_some())
    }
}

impl SongStore {
    pub fn lists(&self) -> Result<Vec<SongList>> {
        self.lists_where("NOT deleted")
    }

    /// Those of these lists that have not been deleted, in the order of [`Self::lists`].
    pub fn lists_among(&self, ids: &[ListId]) -> Result<Vec<SongList>> {
        Ok(self.lists()?.into_iter().filter(|list| ids.contains(&list.id)).collect())
    }

    /// The latest first.
    pub fn deleted_lists(&self) -> Result<Vec<SongList>> {
        self.lists_where("deleted ORDER BY deleted DESC")
    }

    fn lists_where(&self, condition: &str) -> Result<Vec<SongList>> {
        let columns = "id, name, songs, chosen, pack,
            EXISTS (SELECT 1 FROM roots WHERE list = id AND NOT dropped)
            OR EXISTS (SELECT 1 FROM feeds WHERE list = id AND NOT dropped)";
        self.query(&format!("SELECT {columns} FROM lists WHERE {condition}"), (), |row| {
            let (id, stored_name, songs, chosen, pack, can_rescan): (_, String, _, _, Option<String>, _) =
                row.try_into()?;
            let name = match &pack {
                Some(pack) => bundled::title_of(pack, &stored_name),
                None if id == STARTER => message!("pack-starter"),
                None => Message::plain(&stored_name),
            };
            Ok(SongList { id, name, stored_name, songs, chosen, is_starter: id == STARTER, pack, can_rescan })
        })
    }

    pub fn own_lists(&self) -> Result<Vec<ListId>> {
        Ok(self.lists()?.iter().filter(|list| list.is_own()).map(|list| list.id).collect())
    }

    pub fn list(&self, id: ListId) -> Result<SongList> {
        self.lists()?.into_iter().find(|list| list.id == id).ok_or(StoreError::Gone)
    }

    pub fn create_list(&self, name: &str) -> Result<ListId> {
        self.transact(|db| if is_taken(db, name, None)? { Err(name_taken()) } else { create(db, name) })
    }

    pub fn rename_list(&self, id: ListId, name: &str) -> Result<()> {
        self.transact(|db| {
            if is_taken(db, name, Some(id))? {
                return Err(name_taken());
            }
            let sql = "UPDATE lists SET name = ? WHERE id = ? AND id != ? AND pack IS NULL AND NOT deleted";
            change_one(db, sql, (name, id, STARTER))
        })
    }

    pub fn choose_list(&self, id: ListId, chosen: bool) -> Result<()> {
        self.transact_to_play(|db| {
            change_one(db, "UPDATE lists SET chosen = ? WHERE id = ? AND NOT deleted", (chosen, id))
        })
    }

    /// Ticks this list, and no other.
    pub fn choose_only(&self, id: ListId) -> Result<()> {
        self.transact_to_play(|db| {
            Ok(db.execute("UPDATE lists SET chosen = id = ? WHERE NOT deleted", [id]).map(drop)?)
        })
    }

    /// Makes a pack's list have just these songs, and gives that list.
    pub fn fill_pack(&self, pack: &str, title: &str, songs: &[ListedSong]) -> Result<ListId> {
        self.transact_to_play(|db| bundled::fill_pack(db, pack, title, songs))
    }

    pub fn delete_list(&self, id: ListId) -> Result<()> {
        self.transact(|db| {
            let sql = "UPDATE lists SET deleted = (SELECT max(deleted) + 1 FROM lists) WHERE id = ? AND id != ? AND pack IS NULL AND NOT deleted";
            change_one(db, sql, (id, STARTER))?;
            let oldest = "SELECT id FROM lists WHERE deleted ORDER BY deleted DESC LIMIT -1 OFFSET ?";
            db.execute(&format!("DELETE FROM lists WHERE id IN ({oldest})"), [DELETED_KEPT])?;
            Ok(())
        })
    }

    /// Undoes a deletion. Returns the list's name, which gains a number if another list has taken it.
    pub fn bring_back_list(&self, id: ListId) -> Result<String> {
        self.transact(|db| {
            let old: String =
                db.query_one("SELECT name FROM lists WHERE id = ? AND deleted", [id], |row| row.get(0))?;
            let name = free_name(db, &old)?;
            change_one(db, "UPDATE lists SET name = ?, deleted = 0 WHERE id = ?", (&name, id))?;
            Ok(name)
        })
    }
}

fn name_taken() -> StoreError {
    StoreError::Refused(message!("lists-name-taken"))
}
