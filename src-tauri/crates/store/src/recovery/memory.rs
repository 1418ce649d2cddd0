//! Keeps the store in memory while its file cannot be used, so that the games still play.

use hunch_app_base::NoticeKind;
use hunch_messages::message;
use rusqlite::Connection;
use tokio::task::block_in_place;

use super::health::Depth;
use crate::database;
use crate::error::{Result, StoreError};
use crate::store::{Open, Store};

pub struct InMemory {
    /// Why the file cannot be used.
    pub cause: StoreError,
    /// False if the file could not be read either, and the store in memory began empty.
    pub has_the_data: bool,
}

impl Store {
    /// As [`Self::transact`], for a write that a game cannot start without. If the disk will not take
    /// it, the store moves to memory.
    pub fn transact_to_play<T>(&self, work: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        match self.transact(&work) {
            Err(cause) if cause.is_unwritable() => {
                block_in_place(|| self.move_to_memory(cause))?;
                self.transact(work)
            }
            outcome => outcome,
        }
    }

    fn move_to_memory(&self, cause: StoreError) -> Result<()> {
        let open = &mut self.open.lock();
        let mut copy = database::copy_to_memory(&open.db)?;
        database::prepare(&mut copy, self.upkeep)?;
        self.go_on_in_memory(open, Some(copy), cause);
        Ok(())
    }

    /// `data` is what the file holds, if that could be read.
    pub(crate) fn go_on_in_memory(&self, open: &mut Open, data: Option<Connection>, cause: StoreError) {
        let folder = self.data.path().to_string_lossy();
        let message = message!("store-in-memory", cause = &cause, folder);
        tracing::warn!("{message}");
        self.notices.post(NoticeKind::NotKept, message);
        open.in_memory = Some(InMemory { cause, has_the_data: data.is_some() });
        open.db = data.unwrap_or_else(|| database::empty(self.upkeep));
    }

    /// Writes a store that is in memory to its file, if the disk takes writes again. Succeeds if the
    /// store is in its file afterwards.
    pub(crate) fn return_to_file(&self, open: &mut Open) -> Result<()> {
        let Some(InMemory { cause, has_the_data }) = &open.in_memory else { return Ok(()) };
        if !has_the_data || !cause.is_unwritable() {
            return Err(cause.clone());
        }
        let file = self.file.lock();
        // A file that there was no room to repair has not been kept yet, and must not be written over.
        file.checked_copy(Depth::Quick).map_err(|_| cause.clone())?;
        let mut db = file.connect()?;
        database::copy(&open.db, &mut db)?;
        (open.db, open.in_memory) = (db, None);
        self.notices.withdraw(NoticeKind::NotKept);
        Ok(())
    }
}
