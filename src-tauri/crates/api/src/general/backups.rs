//! Back up and Restore, as the player meets them.

use std::sync::Arc;

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_app_base::{Consent, Dialogs, Failure, Pick, Result};
use hunch_app_songs::Songs;
use hunch_app_wordle::Wordle;
use hunch_messages::{Message, message};
use hunch_store::{Backup, Store, StoreError};
use parking_lot::Mutex;

pub struct Backups {
    store: Arc<Store>,
    dialogs: Dialogs,
    calendar: Calendar,
    wordle: Arc<Wordle>,
    songs: Arc<Songs>,
    /// The backup that was picked, while the player is asked whether to restore it.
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
        if let Some(question) = self.question_before_restoring(&backup)
            && let Err(needs_consent) =
                consent.require(question, message!("backup-restore-anyway"), message!("cancel"))
        {
            *self.offered.lock() = Some(backup);
            return Err(needs_consent);
        }
        let kept = self.store.restore(backup).map_err(nothing_restored)?;
        self.wordle.start_over();
        self.songs.start_over();
        Ok(kept.to_string_lossy().into())
    }

    /// The player is asked only once, so the question names every loss. `None` if there is nothing to warn of.
    fn question_before_restoring(&self, backup: &Backup) -> Option<Message> {
        let mut warnings = Vec::new();
        if self.songs.games.has_unfinished_game() {
            warnings.push(message!("start-ends-game"));
        }
        if self.songs.parties.is_on() {
            warnings.push(message!("backup-ends-party"));
        }
        let question = match backup.damaged_subjects() {
            Some(subjects) => message!("backup-damaged", subjects),
            None if warnings.is_empty() => return None,
            None => message!("backup-replace"),
        };
        Some(Message::joined([question].into_iter().chain(warnings), " "))
    }

    fn pick(&self) -> Result<Backup> {
        self.store.read_backup(&self.dialogs.pick(Pick::Backup)?[0]).map_err(nothing_restored)
    }
}

fn nothing_restored(cause: StoreError) -> Failure {
    Failure::file(message!("backup-not-restored", cause))
}
