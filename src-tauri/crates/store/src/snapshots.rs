//! The folder of snapshots: checked copies of the store that Hunch makes by itself, to go back to
//! if the store is damaged.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use hunch_app_base::Host;
use hunch_system::files::{paths_in, write_whole};
use jiff::Timestamp;

use crate::error::Result;

/// Those from before a migration or a restore do not count, and are never deleted.
const ROUTINE_KEPT: usize = 3;

#[derive(Clone, Copy)]
pub enum Reason {
    Routine,
    BeforeMigration,
    BeforeRestore,
}

pub struct Snapshots {
    folder: PathBuf,
    host: Arc<dyn Host>,
}

/// Its file has a name such as `000012_routine_20260301T120000Z.db`.
pub struct Snapshot {
    pub path: PathBuf,
    /// Snapshots are ordered by this, because the clock may have been wrong for some of them.
    number: u32,
    pub is_routine: bool,
    pub taken: Timestamp,
}

impl Reason {
    fn name(self) -> &'static str {
        match self {
            Self::Routine => "routine",
            Self::BeforeMigration => "before-migration",
            Self::BeforeRestore => "before-restore",
        }
    }
}

impl Snapshot {
    /// `None` for any other file.
    fn at(path: PathBuf) -> Option<Self> {
        let mut parts = path.file_name()?.to_str()?.strip_suffix(".db")?.split('_');
        let number = parts.next()?.parse().ok()?;
        let is_routine = parts.next()? == Reason::Routine.name();
        let taken = parts.next()?.parse().ok()?;
        Some(Self { path, number, is_routine, taken })
    }
}

impl Snapshots {
    pub fn new(folder: PathBuf, host: Arc<dyn Host>) -> Self {
        Self { folder, host }
    }

    pub fn newest_first(&self) -> Vec<Snapshot> {
        let mut snapshots: Vec<_> = paths_in(&self.folder).filter_map(Snapshot::at).collect();
        snapshots.sort_by_key(|snapshot| Reverse(snapshot.number));
        snapshots
    }

    /// Old ones are deleted only once the new one is on disk, so a failure costs none of them.
    pub fn add(&self, reason: Reason, bytes: &[u8]) -> Result<PathBuf> {
        let number = self.newest_first().first().map_or(1, |newest| newest.number.saturating_add(1));
        let time = self.host.now().strftime("%Y%m%dT%H%M%SZ");
        let path = self.folder.join(format!("{number:06}_{}_{time}.db", reason.name()));
        fs::create_dir_all(&self.folder)?;
        write_whole(&path, bytes)?;
        for old in self.newest_first().iter().filter(|snapshot| snapshot.is_routine).skip(ROUTINE_KEPT) {
            // One that cannot be deleted now is tried again after the next snapshot.
            let _ = fs::remove_file(&old.path);
        }
        Ok(path)
    }
}
