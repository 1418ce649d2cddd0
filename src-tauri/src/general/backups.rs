//! Back up and Restore, as the player meets them.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::calendar::{Calendar, date_of};
use crate::dialogs::Dialogs;
use crate::failure::{Consent, Failure, Result};
use crate::platform::Pick;
use crate::store::{Backup, Store};

/// What a restore needs from work that goes on in the background.
pub struct RestoreHooks {
    /// Fails while work is under way that would write into the wrong store.
    pub check_idle: Box<dyn Fn() -> Result<()> + Send + Sync>,
    /// Drops whatever was about the store that has been replaced.
    pub start_over: Box<dyn Fn() + Send + Sync>,
}

pub struct Backups {
    store: Arc<Store>,
    dialogs: Dialogs,
    calendar: Calendar,
    hooks: RestoreHooks,
    /// What could be read of a damaged backup, while the player is asked whether to use it.
    offered: Mutex<Option<Backup>>,
}

impl Backups {
    pub fn new(store: Arc<Store>, dialogs: Dialogs, calendar: Calendar, hooks: RestoreHooks) -> Self {
        Self { store, dialogs, calendar, hooks, offered: Mutex::default() }
    }

    pub fn back_up(&self) -> Result<()> {
        let name = format!("hunch-backup-{}.db", date_of(self.calendar.today()));
        self.dialogs.save(&name, &self.store.back_up()?)
    }

    /// Returns where the data that was replaced has been kept.
    pub fn restore(&self, consent: Consent) -> Result<String> {
        (self.hooks.check_idle)()?;
        let offered = self.offered.lock().take();
        let backup = match consent {
            Consent::Given => offered.ok_or(Failure::OutOfTurn)?,
            Consent::NotAsked => self.pick()?,
        };
        if let Some(damage) = backup.damage() {
            let question = format!("That backup is damaged. {damage} Restore what can be read?");
            if let Err(question) = consent.require(question, "Restore it", "Cancel") {
                *self.offered.lock() = Some(backup);
                return Err(question);
            }
        }
        let kept = self.store.restore(backup).map_err(nothing_restored)?;
        (self.hooks.start_over)();
        Ok(kept.to_string_lossy().into())
    }

    fn pick(&self) -> Result<Backup> {
        Backup::read(&self.dialogs.pick(Pick::Backup)?[0]).map_err(nothing_restored)
    }
}

fn nothing_restored(cause: impl std::fmt::Display) -> Failure {
    Failure::file(format!("nothing was restored. {cause}"))
}
