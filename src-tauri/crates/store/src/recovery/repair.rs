//! Puts the best store that can be had in place of a damaged one, and tells the player what that has cost.

use std::collections::HashMap;

use hunch_app_base::NoticeKind;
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

const NOTHING_LOST: &str = "Nothing was lost.";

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
        let Ok(bytes) = file.bytes() else { return false };
        let (mut db, cost) = self.best_replacement(&file, &bytes, &open.documents);
        let replaced =
            file.keep_as_damaged().and_then(|kept| self.replace_file(open, &file, &mut db).map(|()| kept));
        let message = match replaced {
            Ok(kept) => format!(
                "Hunch's saved data was damaged, and has been repaired. {cost} The damaged file is kept in the data folder as {}.",
                file_name(&kept)
            ),
            Err(error) => {
                self.go_on_in_memory(open, Some(db), error);
                format!("Hunch's saved data is damaged, and its file has been left as it is. {cost}")
            }
        };
        tracing::warn!("{message}");
        self.notices.post(NoticeKind::Repaired, message);
        true
    }

    /// What can be read, if that is everything. Otherwise the newest sound snapshot, or with none what
    /// can be read. It comes with a sentence about what is lost.
    fn best_replacement(
        &self,
        file: &StoreFile,
        damaged: &[u8],
        documents: &HashMap<String, String>,
    ) -> (Connection, String) {
        let with_documents = |db: Connection| {
            for document in documents {
                // A document that cannot be put back only stays as the store has it.
                let _ = db.execute("REPLACE INTO documents VALUES (?, ?)", document);
            }
            db
        };
        let read = PlainCopy::of(damaged, self.upkeep)
            .ok()
            .map(|read| PlainCopy { db: with_documents(read.db), ..read });
        let is_whole = read.as_ref().is_some_and(|read| read.losses.is_empty());
        let snapshot = if is_whole { None } else { self.newest_sound_snapshot(file) };
        match (snapshot, read) {
            (Some((snapshot, taken)), read) => {
                let snapshot = with_documents(snapshot);
                let cost = self.cost_of_going_back(&snapshot, taken, read);
                (snapshot, cost)
            }
            (None, Some(PlainCopy { db, losses })) => match losses.subjects() {
                Some(subjects) => (db, format!("Part of these could not be read, and is lost: {subjects}.")),
                None => (db, NOTHING_LOST.into()),
            },
            (None, None) => (
                with_documents(database::empty(self.upkeep)),
                "None of your lists or stats could be read.".into(),
            ),
        }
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

    fn cost_of_going_back(&self, snapshot: &Connection, taken: Timestamp, read: Option<PlainCopy>) -> String {
        let time = self.host.time_zone().to_datetime(taken).strftime("%H:%M on %-d %B %Y").to_string();
        let losses = read.and_then(|PlainCopy { db, mut losses }| {
            losses.add_differences(&db, snapshot).ok().map(|()| losses)
        });
        match losses.map(|losses| losses.subjects()) {
            None => format!("It is back as it was at {time}, and any later changes are lost."),
            Some(None) => NOTHING_LOST.into(),
            Some(Some(subjects)) => format!(
                "It is back as it was at {time}, and any later changes to these are lost: {subjects}."
            ),
        }
    }
}
