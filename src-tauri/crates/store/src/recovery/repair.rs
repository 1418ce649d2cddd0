//! Puts the best store that can be had in place of a damaged one, and tells the player what that has cost.

use std::collections::HashMap;

use hunch_app_base::NoticeKind;
use hunch_messages::{Message, message};
use hunch_system::files::file_name;
use jiff::Timestamp;
use rusqlite::Connection;
use tokio::task::block_in_place;

use super::health;
use super::plain_copy::PlainCopy;
use crate::database;
use crate::error::Result;
use crate::file::StoreFile;
use crate::store::{Open, Store};

impl Store {
    /// Says whether the store was damaged.
    pub(crate) fn repair(&self) -> bool {
        block_in_place(|| self.repair_if_damaged(&mut self.open.lock()))
    }

    /// The same, for a caller that has the store open already.
    pub(crate) fn repair_if_damaged(&self, open: &mut Open) -> bool {
        let file = self.file.lock();
        if open.in_memory.is_some() || !file.is_damaged() {
            return false;
        }
        let is_missing = file.is_missing();
        // A connection that was made before the file was deleted can still read all of it.
        let bytes =
            if is_missing { Ok(database::to_bytes(&mut open.db).unwrap_or_default()) } else { file.bytes() };
        let Ok(bytes) = bytes else { return false };
        let (mut db, outcome) = self.best_replacement(&file, &bytes, &open.documents);
        let kept = if is_missing { Ok(None) } else { file.keep_as_damaged().map(Some) };
        let message = match kept.and_then(|kept| self.replace_file(open, &file, &mut db).map(|()| kept)) {
            Ok(None) => message!("repair-missing", outcome),
            Ok(Some(kept)) => message!("repair-damaged", outcome, name = file_name(&kept)),
            Err(error) => {
                self.go_on_in_memory(open, Some(db), error);
                message!("repair-not-replaced", outcome)
            }
        };
        tracing::warn!("{message}");
        self.notices.post(NoticeKind::Repaired, message);
        true
    }

    /// What can be read, if that is everything. Otherwise the newest sound snapshot, or with none what
    /// can be read. It comes with what to tell the player.
    fn best_replacement(
        &self,
        file: &StoreFile,
        damaged: &[u8],
        documents: &HashMap<String, String>,
    ) -> (Connection, Message) {
        let read = PlainCopy::of(damaged, self.upkeep).ok();
        let is_whole = read.as_ref().is_some_and(|read| read.losses.is_empty());
        let snapshot = if is_whole { None } else { self.newest_sound_snapshot(file) };
        let (db, outcome) = match (snapshot, read) {
            (Some((snapshot, taken)), read) => {
                // Each document is whole by itself, so one that can still be read need not go back.
                put_documents(
                    &snapshot,
                    &read.as_ref().and_then(|read| documents_of(&read.db).ok()).unwrap_or_default(),
                );
                let outcome = self.cost_of_going_back(&snapshot, taken, read);
                (snapshot, outcome)
            }
            (None, Some(PlainCopy { db, losses })) => match losses.subjects() {
                Some(subjects) => (db, message!("repair-partly-read", subjects)),
                None => (db, message!("repair-nothing-lost")),
            },
            (None, None) => (database::empty(self.upkeep), message!("repair-none-read")),
        };
        put_documents(&db, documents);
        (db, outcome)
    }

    fn newest_sound_snapshot(&self, file: &StoreFile) -> Option<(Connection, Timestamp)> {
        let load = |path| -> Result<Connection> {
            let mut db = health::checked(&std::fs::read(path)?)?;
            database::prepare(&mut db, self.upkeep)?;
            Ok(db)
        };
        file.snapshots
            .newest_first()
            .into_iter()
            .find_map(|snapshot| Some((load(snapshot.path).ok()?, snapshot.taken)))
    }

    fn cost_of_going_back(
        &self,
        snapshot: &Connection,
        taken: Timestamp,
        read: Option<PlainCopy>,
    ) -> Message {
        let taken = self.host.time_zone().to_datetime(taken);
        let (time, date) = (taken.strftime("%H:%M").to_string(), Message::date(taken.date()));
        let losses = read.and_then(|PlainCopy { db, mut losses }| {
            losses.add_differences(&db, snapshot).ok().map(|()| losses)
        });
        match losses.map(|losses| losses.subjects()) {
            None => message!("repair-gone-back", time, date),
            Some(None) => message!("repair-nothing-lost"),
            Some(Some(subjects)) => {
                message!("repair-partly-gone-back", time, date, subjects)
            }
        }
    }
}

fn documents_of(db: &Connection) -> Result<HashMap<String, String>> {
    let mut select = db.prepare("SELECT name, json FROM documents")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}

fn put_documents(db: &Connection, documents: &HashMap<String, String>) {
    for document in documents {
        // A document that cannot be put back only stays as the store has it.
        let _ = db.execute("REPLACE INTO documents VALUES (?, ?)", document);
    }
}
