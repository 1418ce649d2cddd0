//! The service for what belongs to neither game: notices, backups, the change of day and the
//! screen last used.

mod backups;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use backups::{Backups, RestoreHooks};
use serde::Serialize;
use tokio::task::JoinSet;
use ts_rs::TS;

use crate::calendar::Calendar;
use crate::notices::{NoticeList, Notices};
use crate::store::{Document, Store};
use crate::updates::Updates;

/// The date is polled, because a timer set for midnight would miss sleep, travel and a corrected clock.
const DAY_CHECK: Duration = Duration::from_secs(2);
const LONGEST_SCREEN_NAME: usize = 40;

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

pub struct GeneralParts {
    pub store: Arc<Store>,
    pub notices: Arc<Notices>,
    pub backups: Backups,
    pub data_dir: PathBuf,
    pub calendar: Calendar,
    pub on_new_day: Updates<()>,
}

pub struct General {
    notices: Arc<Notices>,
    backups: Backups,
    data_dir: PathBuf,
    /// The page's own name for it.
    last_screen: Document<Option<String>>,
    /// Dropping this ends the watch on the date.
    _day_watch: JoinSet<()>,
}

impl General {
    pub fn new(parts: GeneralParts) -> Self {
        let GeneralParts { store, notices, backups, data_dir, calendar, on_new_day } = parts;
        let mut day_watch = JoinSet::new();
        day_watch.spawn(announce_new_days(calendar.today(), calendar, on_new_day));
        let last_screen = Document::new(&store, "last screen");
        Self { notices, backups, data_dir, last_screen, _day_watch: day_watch }
    }

    pub fn last_screen(&self) -> Option<String> {
        self.last_screen.get()
    }

    pub fn remember_screen(&self, screen: &str) {
        self.last_screen.with(|last| *last = Some(screen.chars().take(LONGEST_SCREEN_NAME).collect()));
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

async fn announce_new_days(mut announced: u32, calendar: Calendar, on_new_day: Updates<()>) {
    loop {
        tokio::time::sleep(DAY_CHECK).await;
        let today = calendar.today();
        if today != announced {
            announced = today;
            on_new_day.send(());
        }
    }
}
