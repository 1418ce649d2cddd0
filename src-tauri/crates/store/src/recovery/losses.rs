//! Which parts of a store have lost something, in words for the player.

use std::collections::BTreeSet;

use hunch_messages::{Message, message};
use rusqlite::Connection;
use rusqlite::types::Value;

use super::tables::Table;
use crate::error::Result;

/// What a player calls each group of tables. The other tables are worked out again.
fn all_subjects() -> [(Message, &'static [&'static str]); 8] {
    [
        (message!("subject-settings"), &["documents"]),
        (message!("subject-unfinished-games"), &["documents"]),
        (message!("subject-wordle-stats"), &["wordles"]),
        (message!("subject-past-wordle-answers"), &["answers"]),
        (message!("subject-song-lists"), &["lists", "songs", "roots", "feeds"]),
        (message!("subject-song-corrections"), &["corrections"]),
        (message!("subject-song-stats"), &["rounds", "dailies"]),
        (message!("subject-banned-songs"), &["bans"]),
    ]
}

#[derive(Default)]
pub struct Losses {
    tables: BTreeSet<String>,
}

impl Losses {
    pub fn add(&mut self, table: &str) {
        self.tables.insert(table.into());
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    /// Adds the tables in which two stores of one format differ. Documents are left out, since a repair
    /// keeps every one that it can read.
    pub fn add_differences(&mut self, one: &Connection, other: &Connection) -> Result<()> {
        for table in Table::all_of(one)?.into_iter().filter(|table| table.name != "documents") {
            let read = |row: &rusqlite::Row| {
                (0..table.columns.len()).map(|at| row.get(at)).collect::<rusqlite::Result<Vec<Value>>>()
            };
            let (mut ours, mut theirs) =
                (one.prepare(&table.select_all())?, other.prepare(&table.select_all())?);
            if ours.query_map([], read)?.ne(theirs.query_map([], read)?) {
                self.add(&table.name);
            }
        }
        Ok(())
    }

    /// `None` if a player would miss nothing.
    pub fn subjects(&self) -> Option<Vec<Message>> {
        let is_hit = |tables: &[&str]| tables.iter().any(|&table| self.tables.contains(table));
        let hit = all_subjects().into_iter().filter(|(_, tables)| is_hit(tables));
        Some(Vec::from_iter(hit.map(|(name, _)| name))).filter(|subjects| !subjects.is_empty())
    }
}
