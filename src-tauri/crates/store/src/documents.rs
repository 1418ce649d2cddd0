//! Values that are kept whole, as JSON: settings, a board, a word list.

use std::sync::Arc;

use hunch_app_base::NoticeKind;
use hunch_messages::message;
use parking_lot::{Mutex, MutexGuard};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Result;
use crate::sql::json;
use crate::store::Store;

/// A value that is read when first needed and after a restore or a repair, and saved whenever it changes.
/// The copy in memory keeps a game going when the store cannot be written.
pub struct Document<T> {
    /// Its name in the store, which is also how a message calls it.
    name: String,
    store: Arc<Store>,
    copy: Mutex<Cached<T>>,
}

#[derive(Default)]
struct Cached<T> {
    value: T,
    /// The JSON that the store has for it.
    saved: String,
    /// The store's generation when it was read. `None` until it has been.
    read_in: Option<u32>,
}

impl<T: Serialize + DeserializeOwned + Default> Document<T> {
    pub fn new(store: &Arc<Store>, name: &str) -> Self {
        Self { name: name.into(), store: store.clone(), copy: Mutex::default() }
    }

    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.current().value.clone()
    }

    /// Lends the value to be read, which is cheaper than a copy if it is large.
    pub fn look<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        work(&self.current().value)
    }

    /// Lends the value, and saves it afterwards if it has changed.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut copy = self.current();
        let result = work(&mut copy.value);
        let latest = json(&copy.value);
        // What could not be read is not written over.
        if latest != copy.saved && copy.read_in.is_some() {
            self.remember(&latest);
            match self.store.execute("REPLACE INTO documents VALUES (?, ?)", (&self.name, &latest)) {
                Ok(()) => copy.saved = latest,
                failed => self.store.or_report(failed),
            }
        }
        result
    }

    fn current(&self) -> MutexGuard<'_, Cached<T>> {
        let mut copy = self.copy.lock();
        let generation = self.store.generation();
        if copy.read_in != Some(generation)
            && let Some(value) = self.store.or_report(self.read().map(Some))
        {
            *copy = Cached { saved: json(&value), value, read_in: Some(generation) };
        }
        copy
    }

    fn read(&self) -> Result<T> {
        let sql = "SELECT json FROM documents WHERE name = ?";
        let Some(text) = self.store.query(sql, [&self.name], |row| row.get::<_, String>(0))?.pop() else {
            return Ok(T::default());
        };
        match serde_json::from_str(&text) {
            Ok(value) => {
                self.remember(&text);
                Ok(value)
            }
            // Damage to a long text shows only here, and a snapshot may have that text whole.
            Err(_) if self.store.repair() => self.read(),
            Err(_) => self.set_aside().map(|()| T::default()),
        }
    }

    fn remember(&self, json: &str) {
        self.store.open.lock().documents.insert(self.name.clone(), json.into());
    }

    /// Gives the stored text a name that nothing writes to, so that it stays in the store and its backups.
    fn set_aside(&self) -> Result<()> {
        let kept_as: String = self.store.transact(|db| {
            let sql = "UPDATE documents SET name = 'unreadable ' || name || ' ' || rowid WHERE name = ? RETURNING name";
            Ok(db.query_one(sql, [&self.name], |row| row.get(0))?)
        })?;
        tracing::warn!("the stored {} is unreadable, and is kept as “{kept_as}”", self.name);
        let message = message!("store-set-aside", name = &self.name);
        self.store.notices.post(NoticeKind::SetAside, message);
        Ok(())
    }
}
