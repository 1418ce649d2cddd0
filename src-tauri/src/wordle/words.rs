//! The word lists as they are for this player today, and words as the page lists them.

use hunch_wordle::today::{BUNDLED_THROUGH, History, LastUse};
use hunch_wordle::{Word, WordList};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::calendar::date_of;
use crate::settings::Answers;
use crate::store::Document;

/// A word file that the user has loaded.
#[derive(Serialize, Deserialize)]
pub struct OwnWords {
    pub name: String,
    pub words: Vec<Word>,
}

#[derive(Clone, Serialize, TS)]
pub struct Listed {
    pub word: Word,
    pub chance: Option<f64>,
    /// When it was last the answer: a date, or "by" a date.
    pub used: Option<String>,
}

impl App {
    pub fn own_words(&self) -> Option<OwnWords> {
        self.store.document(Document::OwnWords)?
    }

    /// The answers of days that have ended. A finished board does not count on its own day.
    pub fn history(&self) -> History {
        let today = self.today();
        History::new(self.or_notice(self.store.answers(false)).into_iter().filter(|&(day, _)| day < today))
    }

    pub fn word_list(&self, answers: Answers) -> WordList {
        match answers {
            Answers::Today => self.history().list(self.today()),
            Answers::Classic => WordList::classic(),
            Answers::All => WordList::all(),
            Answers::Own => self.own_words().map_or_else(WordList::classic, |own| WordList::new(own.words)),
        }
    }

    pub fn listed(&self, words: impl IntoIterator<Item = (Word, Option<f64>)>) -> Vec<Listed> {
        let uses = self.history().last_uses();
        let when = |last: &LastUse| match *last {
            LastUse::Undated => format!("by {}", date_of(BUNDLED_THROUGH)),
            LastUse::Puzzle(day) => format!("on {}", date_of(day)),
        };
        words
            .into_iter()
            .map(|(word, chance)| Listed { word, chance, used: uses.get(&word).map(when) })
            .collect()
    }
}
