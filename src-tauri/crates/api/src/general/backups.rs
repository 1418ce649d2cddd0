//! Back up and Restore, as the player meets them.

use std::sync::Arc;

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_app_base::{Consent, Dialogs, Failure, Pick, Result};
use hunch_app_songs::Songs;
use hunch_app_wordle::Wordle;
use hunch_messages::message;
use hunch_store::{Backup, Store, StoreError};
use parking_lot::Mutex;

pub struct Backups {
    store: Arc<Store>,
    dialogs: Dialogs,
    calendar: Calendar,
    wordle: Arc<Wordle>,
    songs: Arc<Songs>,
    /// What could be read of a damaged backup, while the player is asked whether to use it.
    offered: Mutex<Option<Backup>>,
}

impl Backups {
    pub fn new(
        store: Arc<Store>,
        dialogs: Dialogs,
        calendar: Calendar,
        wordle: Arc<Wordle>,
        songs: Arc<Songs>,
    ) -> Self {
        Self { store, dialogs, calendar, wordle, songs, offered: Mutex::default() }
    }

    pub fn back_up(&self) -> Result<()> {
        let bytes =
            self.store.back_up().map_err(|cause| Failure::file(message!("backup-not-made", cause)))?;
        self.dialogs.save(&format!("hunch-backup-{}.db", date_of(self.calendar.today())), &bytes)
    }

    /// Returns where the data that was replaced has been kept.
    pub fn restore(&self, consent: Consent) -> Result<String> {
        // An import that is under way would go on into the restored store.
        self.songs.imports.check_idle()?;
        self.store.check_can_restore().map_err(nothing_restored)?;
        let offered = self.offered.lock().take();
        let backup = match consent {
            Consent::Given => offered.ok_or(Failure::OutOfTurn)?,
            Consent::NotAsked => self.pick()?,
        };
        if let Some(subjects) = backup.damaged_subjects() {
            let question = message!("backup-damaged", subjects);
            if let Err(question) =
                consent.require(question, message!("backup-restore-anyway"), message!("cancel"))
            {
                *self.offered.lock() = Some(backup);
                return Err(question);
            }
        }
        let kept = self.store.restore(backup).map_err(nothing_restored)?;
        self.wordle.start_over();
        self.songs.start_over();
        Ok(kept.to_string_lossy().into())
    }

    fn pick(&self) -> Result<Backup> {
        self.store.read_backup(&self.dialogs.pick(Pick::Backup)?[0]).map_err(nothing_restored)
    }
}

fn nothing_restored(cause: StoreError) -> Failure {
    Failure::file(message!("backup-not-restored", cause))
}
