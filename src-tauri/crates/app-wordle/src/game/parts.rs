//! What every screen of a game works with.

use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_store::Document;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::settings::WordleSettings;
use crate::game::words::Words;
use crate::history::queries::WordleStore;

#[derive(Clone)]
pub struct ScreenParts {
    pub store: WordleStore,
    pub words: Arc<Words>,
    pub settings: Arc<Document<WordleSettings>>,
    pub calendar: Calendar,
}

impl ScreenParts {
    /// A stored value that is this game's own.
    pub fn document<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> Document<T> {
        let key = self.words.key();
        Document::new(&self.store, &if key.is_empty() { name.into() } else { format!("{name} ({key})") })
    }
}
