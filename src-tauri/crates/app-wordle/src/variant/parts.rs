//! What every screen of a variant works with.

use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_store::Document;
use hunch_wordle::{Format, Word};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::advice::openers::Openers;
use crate::history::past_answers::PastAnswers;
use crate::history::queries::WordleStore;
use crate::variant::settings::WordleSettings;
use crate::variant::words::Words;

#[derive(Clone)]
pub struct ScreenParts {
    pub store: WordleStore,
    pub words: Arc<Words>,
    pub settings: Arc<Document<WordleSettings>>,
    pub calendar: Calendar,
    pub openers: Arc<Openers>,
    pub past_answers: Arc<PastAnswers>,
}

impl ScreenParts {
    pub fn format(&self) -> Format {
        self.words.variant().format
    }

    /// The days and answers that the NYT has confirmed, oldest first. Other variants have none.
    pub fn nyts_answers(&self) -> Vec<(u32, Word)> {
        if self.words.variant().is_nyts() {
            self.store.or_report(self.store.confirmed_answers())
        } else {
            Vec::new()
        }
    }

    /// A stored value that is this variant's own.
    pub fn document<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> Document<T> {
        let key = self.words.variant().key();
        Document::new(&self.store, &if key.is_empty() { name.into() } else { format!("{name} ({key})") })
    }
}
