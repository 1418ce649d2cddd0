//! The open store, which runs every query.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use hunch_app_base::{DataFolder, Host, NoticeKind, Notices};
use parking_lot::Mutex;
use rusqlite::{Connection, Params, Row};
use tokio::task::block_in_place;

use crate::database::{self, Upkeep};
use crate::error::{Result, StoreError};
use crate::file::StoreFile;
use crate::recovery::{Changes, InMemory};

pub struct Store {
    /// Whoever needs both of these locks takes this one first.
    pub(crate) open: Mutex<Open>,
    /// Held while the file is copied or replaced. An ordinary query never waits for it.
    pub(crate) file: Mutex<StoreFile>,
    /// Counts the restores and repairs, so that a copy of something stored can tell that it is out of date.
    generation: AtomicU32,
    pub(crate) upkeep: Upkeep,
    pub(crate) data: DataFolder,
    pub(crate) host: Arc<dyn Host>,
    pub(crate) notices: Arc<Notices>,
}

pub(crate) struct Open {
    pub db: Connection,
    /// `None` while `db` is connected to the file.
    pub in_memory: Option<InMemory>,
    pub changes: Changes,
    /// The documents as last read or written. A repair puts them back, whatever the file has lost.
    pub documents: HashMap<String, String>,
}

impl Store {
    /// It never fails: damage is repaired, and a file that cannot be used is replaced by a store in memory.
    pub fn open(data: DataFolder, host: Arc<dyn Host>, notices: Arc<Notices>, upkeep: Upkeep) -> Self {
        let (in_memory, changes, documents) = Default::default();
        let store = Self {
            open: Open { db: database::unconnected(), in_memory, changes, documents }.into(),
            file: StoreFile::new(&data, host.clone(), upkeep).into(),
            generation: 0.into(),
            upkeep,
            data,
            host,
            notices,
        };
        store.connect(&mut store.open.lock());
        store
    }

    fn connect(&self, open: &mut Open) {
        let connected = self.file.lock().connect();
        match connected {
            Ok(db) => open.db = db,
            Err(error) if error.may_be_damage() && self.repair_if_damaged(open) => {}
            Err(error) => self.go_on_in_memory(open, self.file.lock().load().ok(), error),
        }
        if self.file.lock().is_newer_than_its_snapshots() {
            open.changes.note(self.host.now());
        }
    }

    /// Runs `work` as one transaction: all of it is on disk when this returns, or none of it.
    /// If it meets damage, the store is repaired and it is run again.
    pub fn transact<T>(&self, work: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        block_in_place(|| {
            let open = &mut self.open.lock();
            let mut result = self.attempt(open, &work);
            if result.as_ref().is_err_and(StoreError::may_be_damage) && self.repair_if_damaged(open) {
                result = self.attempt(open, &work);
            }
            result.inspect_err(|error| tracing::warn!("store: {error}"))
        })
    }

    fn attempt<T>(&self, open: &mut Open, work: &impl Fn(&Connection) -> Result<T>) -> Result<T> {
        let rows_changed = open.db.total_changes();
        let transaction = open.db.transaction()?;
        let value = work(&transaction)?;
        transaction.commit()?;
        if open.db.total_changes() != rows_changed {
            open.changes.note(self.host.now());
        }
        Ok(value)
    }

    pub fn query<T>(
        &self,
        sql: &str,
        params: impl Params + Clone,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.transact(|db| {
            Ok(db.prepare_cached(sql)?.query_map(params.clone(), &read)?.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn execute(&self, sql: &str, params: impl Params + Clone) -> Result<()> {
        self.transact(|db| Ok(db.execute(sql, params.clone()).map(drop)?))
    }

    /// For reads and writes that a game can go on without. The player is told, and play continues.
    pub fn or_report<T: Default>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|error| {
            self.notices.post(NoticeKind::NotKept, error.into());
            T::default()
        })
    }

    /// It changes whenever the whole store has been replaced, by a restore or a repair.
    pub fn generation(&self) -> u32 {
        self.generation.load(Ordering::Acquire)
    }

    /// Puts `contents` in place of the file, and connects to that. If this fails, the file is as it was.
    pub(crate) fn replace_file(
        &self,
        open: &mut Open,
        file: &StoreFile,
        contents: &mut Connection,
    ) -> Result<()> {
        open.db = database::unconnected();
        let replaced = file.replace_with(contents);
        match file.connect() {
            Ok(db) => open.db = db,
            Err(error) => self.go_on_in_memory(open, file.load().ok(), error),
        }
        open.changes.note(self.host.now());
        self.generation.fetch_add(1, Ordering::Release);
        replaced
    }
}
