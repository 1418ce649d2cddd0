//! The service for what belongs to neither game: the language, notices, backups, the change of day and the
//! screen last used.

pub mod backups;
pub mod language;
pub mod watch;

use std::sync::Arc;

use hunch_app_base::{DataFolder, NoticeList, Notices};
use hunch_store::{Document, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::general::backups::Backups;
use crate::general::language::LanguageSetting;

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

pub struct General {
    pub notices: Arc<Notices>,
    pub backups: Backups,
    pub language: Arc<LanguageSetting>,
    data: DataFolder,
    /// The page's own name for it.
    last_screen: Document<Option<String>>,
}

impl General {
    pub fn new(
        store: &Arc<Store>,
        notices: Arc<Notices>,
        backups: Backups,
        language: Arc<LanguageSetting>,
        data: DataFolder,
    ) -> Self {
        Self { notices, backups, language, data, last_screen: Document::new(store, "last screen") }
    }

    pub fn last_screen(&self) -> Option<String> {
        self.last_screen.get()
    }

    pub fn remember_screen(&self, screen: &str) {
        self.last_screen.with(|last| *last = Some(screen.chars().take(LONGEST_SCREEN_NAME).collect()));
    }

    pub fn about(&self) -> About {
        About {
            version: env!("CARGO_PKG_VERSION").into(),
            data_dir: self.data.path().to_string_lossy().into(),
        }
    }

    /// The licences of Hunch's data and libraries.
    pub fn licences(&self) -> &'static str {
        include_str!("../../../../../data/THIRD-PARTY.txt")
    }
}
