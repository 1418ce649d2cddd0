//! The store's file: opening it whatever state it is in, backing it up and restoring it.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{MIGRATIONS, Result, Store, StoreError};

/// "HUNC", as the first migration marks the file.
const APPLICATION_ID: i32 = 0x4855_4E43;

impl Store {
    /// Always gives a store that works. `on_notice` is told if it has to be set aside later.
    pub fn open(dir: &Path, on_notice: impl Fn(String) + Send + Sync + 'static) -> Self {
        let path = dir.join("hunch.db");
        let (db, notice) =
            match std::fs::create_dir_all(dir).map_err(StoreError::from).and_then(|()| connect(&path)) {
                Ok(db) => (db, None),
                Err(StoreError::Damaged) => {
                    let mut db = in_memory(None);
                    let outcome = start_afresh(&mut db, &path);
                    (db, Some(outcome.to_string()))
                }
                Err(error) => {
                    let folder = dir.display();
                    let notice =
                        format!("{error} You can play, but nothing will be kept. The folder is {folder}.");
                    (in_memory(Some(&path)), Some(notice))
                }
            };
        notice.iter().for_each(|notice| tracing::warn!("{notice}"));
        let path = db.path().is_some_and(|file| !file.is_empty()).then_some(path);
        Self { db: db.into(), path, notice: notice.into(), on_notice: Box::new(on_notice) }
    }

    /// The whole store, as the bytes of a file.
    pub fn back_up(&self) -> Result<Vec<u8>> {
        tokio::task::block_in_place(|| Ok(self.db.lock().serialize(MAIN_DB)?.to_vec()))
    }

    /// Replaces everything with a backup. Returns where the store that it replaced has been kept.
    pub fn restore(&self, backup: &Path) -> Result<PathBuf> {
        let path = self.path.as_ref().ok_or(StoreError::ReadOnly)?;
        let mut restored = copy_of(backup)?;
        if version(&restored)? == 0
            || restored.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(StoreError::Damaged);
        }
        prepare(&mut restored)?;
        let (mut db, kept) = (self.db.lock(), unused_name(path, "before-restore"));
        copy(&db, &mut Connection::open(&kept)?)?;
        copy(&restored, &mut db)?;
        Ok(kept)
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let mut db = Connection::open(path)?;
    prepare(&mut db)?;
    // A read-only file or folder opens without complaint, so see that a write can at least begin.
    db.execute_batch("BEGIN; UPDATE lists SET songs = songs + 1 WHERE id = 1; ROLLBACK")?;
    Ok(db)
}

/// Brings a store up to this version. One from a newer version is refused before anything is written.
fn prepare(db: &mut Connection) -> Result<()> {
    if version(db)? > MIGRATIONS.len() as i64 {
        return Err(StoreError::Newer);
    }
    db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")?;
    Migrations::new(MIGRATIONS.map(M::up).into()).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => StoreError::Other(other.to_string()),
    })?;
    let transaction = db.transaction()?;
    super::songs::add_starter_pack(&transaction)?;
    Ok(transaction.commit()?)
}

/// Zero for an empty database. Another program's counts as damaged.
fn version(db: &Connection) -> Result<i64> {
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
    if number("application_id")? == i64::from(APPLICATION_ID) || number("schema_version")? == 0 {
        Ok(number("user_version")?)
    } else {
        Err(StoreError::Damaged)
    }
}

fn copy_of(path: &Path) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    copy(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, &mut db)?;
    Ok(db)
}

fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match rusqlite::backup::Backup::new(from, to)?.step(-1)? {
        rusqlite::backup::StepResult::Done => Ok(()),
        _ => Err(StoreError::Other("another program is using it".into())),
    }
}

/// A store that is not kept, starting from what can be read at `path`.
fn in_memory(path: Option<&Path>) -> Connection {
    let prepared = |mut db: Connection| prepare(&mut db).ok().map(|()| db);
    let copied = path.and_then(|path| prepared(copy_of(path).ok()?));
    copied.or_else(|| prepared(Connection::open_in_memory().ok()?)).expect("an empty store fits in memory")
}

/// Moves a damaged store aside and puts a new one in `db`. Returns what to tell the user.
pub(super) fn start_afresh(db: &mut Connection, path: &Path) -> StoreError {
    // Windows cannot rename a file that is open.
    *db = in_memory(None);
    let aside = unused_name(path, "damaged");
    if let Err(error) = std::fs::rename(path, &aside) {
        return StoreError::Other(format!(
            "{} is damaged and cannot be moved ({error}), so nothing will be kept",
            path.display()
        ));
    }
    let _ = std::fs::rename(path.with_extension("db-journal"), aside.with_extension("db-journal"));
    if let Ok(fresh) = connect(path) {
        *db = fresh;
    }
    StoreError::SetAside(aside)
}

fn unused_name(path: &Path, why: &str) -> PathBuf {
    (1..)
        .map(|number| path.with_file_name(format!("hunch-{why}-{number}.db")))
        .find(|name| !name.exists())
        .expect("some number is free")
}
