//! Steps on the lists table that other transactions are made of.

use std::path::PathBuf;

use hunch_messages::{InterfaceLanguage, message};
use hunch_store::{Result, StoreError};
use hunch_system::files::path_bytes;
use rusqlite::{Connection, OptionalExtension, ToSql};

use crate::queries::SongId;

pub type ListId = u32;

/// It comes with the app, and cannot be renamed, deleted or added to.
pub const STARTER: ListId = 1;
/// The ids of the lists that the player has made.
pub const OWN_LISTS: &str = "SELECT id FROM lists WHERE pack IS NULL AND id != 1";

/// Which list songs go to. One that is named here is made unless it is there already.
#[derive(Clone, PartialEq)]
pub enum Destination {
    /// "My songs", where songs go when the player has not said. A new one is named in this language.
    Usual(InterfaceLanguage),
    List(ListId),
    /// Always a new list.
    Playlist(String),
    /// These two go to the list that has the same source, whatever it is called by now.
    Folder(String, PathBuf),
    Feed(String, Feed),
}

impl Default for Destination {
    fn default() -> Self {
        Self::Usual(InterfaceLanguage::default())
    }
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

impl Feed {
    /// What the entries that came from it are marked with.
    pub fn mark(&self) -> String {
        format!("{}/{}", self.account, self.part)
    }
}

/// Names that differ only in case count as one.
pub fn is_taken(db: &Connection, name: &str, other_than: Option<ListId>) -> Result<bool> {
    Ok(lists_called(db, name)?.into_iter().any(|list| Some(list) != other_than))
}

fn lists_called(db: &Connection, name: &str) -> Result<Vec<ListId>> {
    let mut select = db.prepare_cached("SELECT id, name FROM lists WHERE pack IS NULL AND NOT deleted")?;
    let lists: Vec<(ListId, String)> =
        select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    // SQLite knows the case of ASCII letters only.
    let name = name.to_uppercase();
    Ok(lists.into_iter().filter(|(_, other)| other.to_uppercase() == name).map(|(id, _)| id).collect())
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

fn usual_name(language: InterfaceLanguage) -> String {
    message!("adder-usual-list").text(language)
}

/// It may have been made in another language than the `present` one.
fn usual_list(db: &Connection, present: InterfaceLanguage) -> Result<Option<ListId>> {
    for language in [present].into_iter().chain(InterfaceLanguage::ALL) {
        if let Some(&list) = lists_called(db, &usual_name(language))?.first() {
            return Ok(Some(list));
        }
    }
    Ok(None)
}

/// The list that a destination means, if it is there already.
pub fn list_with_source(db: &Connection, destination: &Destination) -> Result<Option<ListId>> {
    let find = |condition: &str, params: &[&dyn ToSql]| {
        let sql = format!("{OWN_LISTS} AND NOT deleted AND {condition}");
        db.query_row(&sql, params, |row| row.get::<_, ListId>(0)).optional()
    };
    Ok(match destination {
        Destination::List(id) => find("id = ?", &[id])?,
        &Destination::Usual(language) => usual_list(db, language)?,
        Destination::Playlist(_) => None,
        Destination::Folder(_, root) => find(
            "id IN (SELECT list FROM roots WHERE path = ? AND picked AND NOT dropped)",
            &[&path_bytes(root)],
        )?,
        Destination::Feed(_, Feed { account, part }) => find(
            "id IN (SELECT list FROM feeds WHERE account = ? AND part = ? AND NOT dropped)",
            &[account, part],
        )?,
    })
}

/// The list that songs are about to be added to, which is made if need be.
pub fn list_to_fill(db: &Connection, destination: &Destination) -> Result<ListId> {
    let id = match (list_with_source(db, destination)?, destination) {
        (Some(id), _) => id,
        (None, Destination::List(_)) => return Err(StoreError::Gone),
        (None, &Destination::Usual(language)) => create(db, &usual_name(language))?,
        (None, Destination::Playlist(name) | Destination::Folder(name, _) | Destination::Feed(name, _)) => {
            create(db, &free_name(db, name)?)?
        }
    };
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

/// Brings a list's count up to date, and returns it. A song's copies count once.
pub fn recount(db: &Connection, id: ListId) -> Result<u32> {
    Ok(recount_with_new(db, id, SongId::MAX)?.0)
}

/// The same, and also how many of the songs have no entry older than `first_new`.
pub fn recount_with_new(db: &Connection, id: ListId, first_new: SongId) -> Result<(u32, u32)> {
    let sql = "SELECT count(*), count(*) FILTER (WHERE oldest >= ?2) FROM (
                   SELECT min(id) AS oldest FROM songs INDEXED BY songs_by_key WHERE list = ?1 AND NOT removed GROUP BY match_key)";
    let (count, new) = db.query_one(sql, (id, first_new), |row| row.try_into())?;
    db.execute("UPDATE lists SET songs = ?1 WHERE id = ?2 AND songs != ?1", (count, id))?;
    Ok((count, new))
}

pub fn recount_all(db: &Connection) -> Result<()> {
    let lists: Vec<ListId> = db
        .prepare("SELECT id FROM lists")?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    lists.into_iter().try_for_each(|list| recount(db, list).map(drop))
}
