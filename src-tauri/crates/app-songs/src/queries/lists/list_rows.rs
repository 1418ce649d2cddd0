//! Steps on the lists table that other transactions are made of.

use std::path::PathBuf;

use hunch_store::{Result, StoreError};
use hunch_system::files::path_bytes;
use rusqlite::{Connection, OptionalExtension, ToSql};

pub type ListId = u32;

/// It comes with the app, and cannot be renamed, deleted or added to.
pub const STARTER: ListId = 1;
/// Where songs go when the player has not said.
const DEFAULT_NAME: &str = "My songs";

/// Which list songs go to. One that is named here is made unless it is there already.
#[derive(Clone, Default, PartialEq)]
pub enum Destination {
    /// "My songs".
    #[default]
    Usual,
    List(ListId),
    /// Always a new list.
    Playlist(String),
    /// These two go to the list that has the same source, whatever it is called by now.
    Folder(String, PathBuf),
    Feed(String, Feed),
}

impl Destination {
    /// Two playlists are two lists, even if they have one name.
    pub fn is_same_list(&self, other: &Self) -> bool {
        self == other && !matches!(self, Self::Playlist(_))
    }
}

/// A part of a music server. The store gives meaning to neither name.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    pub account: String,
    pub part: String,
}

pub fn is_taken(db: &Connection, name: &str, other_than: Option<ListId>) -> Result<bool> {
    let mut namesakes =
        db.prepare("SELECT 1 FROM lists WHERE name = ? AND id IS NOT ? AND pack IS NULL AND NOT deleted")?;
    Ok(namesakes.exists((name, other_than))?)
}

pub fn create(db: &Connection, name: &str) -> Result<ListId> {
    Ok(db.query_one("INSERT INTO lists (name) VALUES (?) RETURNING id", [name], |row| row.get(0))?)
}

/// The name itself, or with the first number that makes it no list's.
pub fn free_name(db: &Connection, wanted: &str) -> Result<String> {
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while is_taken(db, &name, None)? {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    Ok(name)
}

/// The list that songs are about to be added to, which is made if need be.
pub fn to_fill(db: &Connection, destination: &Destination) -> Result<ListId> {
    let find = |condition: &str, params: &[&dyn ToSql]| {
        let sql = format!(
            "SELECT id FROM lists WHERE id != {STARTER} AND pack IS NULL AND NOT deleted AND {condition}"
        );
        db.query_row(&sql, params, |row| row.get::<_, ListId>(0)).optional()
    };
    let (found, name) = match destination {
        Destination::List(id) => (Some(find("id = ?", &[id])?.ok_or(StoreError::Gone)?), ""),
        Destination::Usual => (find("name = ?", &[&DEFAULT_NAME])?, DEFAULT_NAME),
        Destination::Playlist(name) => (None, &name[..]),
        Destination::Folder(name, root) => {
            (find("id IN (SELECT list FROM roots WHERE path = ?)", &[&path_bytes(root)])?, &name[..])
        }
        Destination::Feed(name, Feed { account, part }) => (
            find("id IN (SELECT list FROM feeds WHERE account = ? AND part = ?)", &[account, part])?,
            &name[..],
        ),
    };
    let id = found.map_or_else(|| create(db, &free_name(db, name)?), Ok)?;
    // A list that gets its first songs is what the player wants to play next, in place of what came with Hunch.
    if db.execute("UPDATE lists SET chosen = 1 WHERE id = ? AND songs = 0", [id])? == 1 {
        choose_over_bundled(db, id)?;
    }
    Ok(id)
}

/// Ticks a list, and unticks the starter pack and the packs.
pub fn choose_over_bundled(db: &Connection, id: ListId) -> Result<()> {
    let sql = "UPDATE lists SET chosen = id = ?1 WHERE id IN (?1, ?2) OR pack NOT NULL";
    Ok(db.execute(sql, (id, STARTER)).map(drop)?)
}

/// Brings a list's count up to date, and returns it.
pub fn recount(db: &Connection, id: ListId) -> Result<u32> {
    let count =
        db.query_one("SELECT count(*) FROM songs WHERE list = ? AND NOT removed", [id], |row| row.get(0))?;
    db.execute("UPDATE lists SET songs = ?1 WHERE id = ?2 AND songs != ?1", (count, id))?;
    Ok(count)
}
