//! When routine snapshots are taken.

use jiff::{SignedDuration, Timestamp};

use super::health::Depth;
use crate::error::StoreError;
use crate::snapshots::Reason;
use crate::store::Store;

/// A change waits this long for a snapshot, so that a whole game's changes share one.
const SNAPSHOT_DELAY: SignedDuration = SignedDuration::from_mins(5);

/// What has been written since the last snapshot.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Changes {
    /// `None` if nothing has.
    since: Option<Timestamp>,
    count: u64,
}

impl Changes {
    pub fn note(&mut self, now: Timestamp) {
        self.since.get_or_insert(now);
        self.count += 1;
    }
}

/// Each of these can take a second on a large store, so they belong on a thread that nothing waits for.
impl Store {
    /// For the start of the app: looks the whole file over, and repairs it if need be.
    pub fn inspect(&self) {
        // Taking a snapshot checks the file too.
        if self.open.lock().changes.since.is_some() {
            return self.snapshot_changes();
        }
        let checked = self.file.lock().checked_copy(Depth::Quick).map(drop);
        if let Err(StoreError::Damaged) = checked {
            self.repair();
        }
    }

    /// Call this every few seconds.
    pub fn snapshot_if_due(&self) {
        let since = self.open.lock().changes.since;
        // The clock may have been put back meanwhile.
        if since.is_some_and(|since| self.host.now().duration_since(since).abs() >= SNAPSHOT_DELAY) {
            self.snapshot_changes();
        }
    }

    /// Takes a snapshot now, unless nothing has changed since the last.
    pub fn snapshot_changes(&self) {
        let (started, before) = (self.host.now(), self.open.lock().changes);
        if before.since.is_none() {
            return;
        }
        let returned = self.return_to_file(&mut self.open.lock());
        let taken = returned.and_then(|()| self.file.lock().take_snapshot(Reason::Routine));
        {
            let changes = &mut self.open.lock().changes;
            let has_everything = taken.is_ok() && changes.count == before.count;
            changes.since = (!has_everything).then_some(started);
        }
        match taken {
            Ok(_) => {}
            Err(StoreError::Damaged) => drop(self.repair()),
            Err(error) => tracing::warn!("no snapshot was taken: {error}"),
        }
    }
}
