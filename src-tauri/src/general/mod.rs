//! The service for what belongs to neither game: notices, backups and the change of day.

mod backups;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use backups::{Backups, RestoreHooks};
use serde::Serialize;
use tokio::task::JoinSet;
use ts_rs::TS;

use crate::calendar::Calendar;
use crate::notices::{NoticeList, Notices};
use crate::updates::Updates;

/// The date is polled, because a timer set for midnight would miss sleep, travel and a corrected clock.
const DAY_CHECK: Duration = Duration::from_secs(2);

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum GeneralUpdate {
    Notices(NoticeList),
    /// Whatever the page shows of "today" is out of date.
    NewDay,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct About {
    version: String,
    data_dir: String,
}

pub struct General {
    notices: Arc<Notices>,
    backups: Backups,
    data_dir: PathBuf,
    /// Dropping this ends the watch on the date.
    _day_watch: JoinSet<()>,
}

impl General {
    pub fn new(
        notices: Arc<Notices>,
        backups: Backups,
        data_dir: &Path,
        calendar: Calendar,
        updates: Updates<GeneralUpdate>,
    ) -> Self {
        let mut day_watch = JoinSet::new();
        day_watch.spawn(announce_new_days(calendar.today(), calendar, updates));
        Self { notices, backups, data_dir: data_dir.into(), _day_watch: day_watch }
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn backups(&self) -> &Backups {
        &self.backups
    }

    pub fn about(&self) -> About {
        About { version: env!("CARGO_PKG_VERSION").into(), data_dir: self.data_dir.to_string_lossy().into() }
    }

    /// The licences of Hunch's data and libraries.
    pub fn licences(&self) -> &'static str {
        include_str!("../../../data/THIRD-PARTY.txt")
    }
}

async fn announce_new_days(mut announced: u32, calendar: Calendar, updates: Updates<GeneralUpdate>) {
    loop {
        tokio::time::sleep(DAY_CHECK).await;
        let today = calendar.today();
        if today != announced {
            announced = today;
            updates.send(GeneralUpdate::NewDay);
        }
    }
}
