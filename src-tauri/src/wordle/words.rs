//! The word lists as they are for this player today, and words as the page lists them.

use std::sync::Arc;

use hunch_wordle::today::{BUNDLED_THROUGH, History, LastUse};
use hunch_wordle::{Word, WordList};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::Answers;
use crate::calendar::{Calendar, date_of};
use crate::failure::{Failure, Result};
use crate::store::{Document, Store};

/// A word file that the user has loaded.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnWords {
    pub name: String,
    pub words: Vec<Word>,
}

#[derive(Clone, Serialize, TS)]
pub struct Listed {
    word: Word,
    chance: Option<f64>,
    used: Option<LastUsed>,
}

/// When a word was last the answer.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", content = "date", rename_all = "camelCase")]
enum LastUsed {
    On(String),
    /// The bundled answers have no dates, so only their last day is known.
    By(String),
}

pub struct Words {
    store: Arc<Store>,
    calendar: Calendar,
    own: Document<Option<OwnWords>>,
}

impl Words {
    pub fn new(store: &Arc<Store>, calendar: Calendar) -> Self {
        Self { store: store.clone(), calendar, own: Document::new(store, "own words") }
    }

    pub fn own(&self) -> Option<OwnWords> {
        self.own.get()
    }

    pub fn set_own(&self, words: Option<OwnWords>) {
        self.own.with(|own| *own = words);
    }

    /// The answers of days that have ended. A finished board does not count on its own day.
    pub fn history(&self) -> History {
        let today = self.calendar.today();
        let answers = self.store.or_report(self.store.answers(false));
        History::new(answers.into_iter().filter(|&(day, _)| day < today))
    }

    pub fn list(&self, answers: Answers) -> WordList {
        self.list_on(answers, self.calendar.today())
    }

    /// Advice and reviews both take a day's list from here, so that they agree.
    pub fn list_on(&self, answers: Answers, day: u32) -> WordList {
        match answers {
            Answers::Today => self.history().as_of(day).list(day),
            Answers::Classic => WordList::classic(),
            Answers::All => WordList::all(),
            Answers::Own => self.own().map_or_else(WordList::classic, |own| WordList::new(own.words)),
        }
    }

    pub fn listed(&self, words: impl IntoIterator<Item = (Word, Option<f64>)>) -> Vec<Listed> {
        let uses = self.history().last_uses();
        let when = |last: &LastUse| match *last {
            LastUse::Undated => LastUsed::By(date_of(BUNDLED_THROUGH).to_string()),
            LastUse::Puzzle(day) => LastUsed::On(date_of(day).to_string()),
        };
        words
            .into_iter()
            .map(|(word, chance)| Listed { word, chance, used: uses.get(&word).map(when) })
            .collect()
    }
}

/// A word as the player typed it.
pub fn typed_word(text: &str) -> Result<Word> {
    match text.trim() {
        "" => Err(Failure::input("type a five-letter word first")),
        word => word.parse().map_err(Failure::input),
    }
}
