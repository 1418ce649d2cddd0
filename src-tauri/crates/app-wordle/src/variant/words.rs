//! The word lists of one variant as they are for this player today, and words as the page lists them.

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_wordle::today::{self, BUNDLED_THROUGH, History, LastUse};
use hunch_wordle::word_file::is_english;
use hunch_wordle::{Alphabet, Word, WordList};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Answers;
use crate::history::queries::WordleStore;
use crate::variant::{GameLanguage, Variant};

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
    store: WordleStore,
    calendar: Calendar,
    variant: Variant,
    /// The words of its word file, if it has one.
    file: Option<WordList>,
}

impl Words {
    pub fn new(store: WordleStore, calendar: Calendar, variant: Variant, file: Option<&[Word]>) -> Self {
        let list_of = |words: &[Word]| {
            let list = WordList::new(words.iter().copied());
            if is_english(words) { list } else { list.in_its_own_language() }
        };
        Self { store, calendar, variant, file: file.map(list_of) }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether its words are the bundled English ones.
    pub fn is_english(&self) -> bool {
        self.variant.language == GameLanguage::English
    }

    pub fn alphabet(&self) -> Alphabet {
        match (&self.file, &self.variant.language) {
            (Some(file), _) => file.alphabet().clone(),
            (None, GameLanguage::Other(language)) => language.alphabet(),
            (None, _) => Alphabet::english(),
        }
    }

    /// A word as the player typed it.
    pub fn typed(&self, text: &str) -> Result<Word> {
        match text.trim() {
            "" => Err(Failure::input(message!("word-not-typed"))),
            word => self.alphabet().word(word).map_err(Failure::input),
        }
    }

    pub fn capitals(&self, word: Word) -> String {
        self.alphabet().capitals(word)
    }

    pub fn meaning(&self, word: Word) -> Option<Message> {
        hunch_wordle::meaning(word).filter(|_| self.alphabet().is_english())
    }

    /// The answers of days that have ended. A game's answer does not count on its own day.
    pub fn history(&self) -> History {
        let today = self.calendar.today();
        let answers = self.store.or_report(self.store.known_answers());
        History::new(answers.into_iter().filter(|&(day, _)| day < today))
    }

    pub fn list(&self, answers: Answers) -> WordList {
        self.list_on(answers, self.calendar.today())
    }

    /// Advice and reviews both take a day's list from here, so that they agree.
    pub fn list_on(&self, answers: Answers, day: u32) -> WordList {
        if let Some(file) = &self.file {
            return file.clone();
        }
        match (&self.variant.language, answers) {
            (GameLanguage::Other(language), _) => language.list(),
            (_, Answers::Today) if !self.variant.is_nyts() => today::list_for_several(self.variant.format),
            (_, Answers::Today) => self.history().as_of(day).list(day),
            (_, Answers::Classic) => WordList::classic(),
            (_, Answers::All) => WordList::all(),
        }
    }

    /// Every word that can be an answer in this game's language.
    pub fn every_word(&self) -> WordList {
        self.list(Answers::All)
    }

    /// The words that a practice game may hide. A list that has no fitting word gives them all.
    pub fn for_practice(&self, only_easy: bool) -> Vec<Word> {
        let list = self.list(Answers::Classic);
        let vocabulary = list.vocabulary();
        let fits = |&word: &Word| match (only_easy, &self.variant.language) {
            (true, _) => vocabulary.is_easy(word),
            // A language's list is its whole dictionary, where the others are lists of answers.
            (false, GameLanguage::Other(_)) => vocabulary.is_familiar(word),
            (false, _) => !vocabulary.is_offensive(word),
        };
        let fitting: Vec<Word> = list.words().iter().copied().filter(fits).collect();
        if fitting.is_empty() { list.words().into() } else { fitting }
    }

    pub fn listed(&self, words: impl IntoIterator<Item = (Word, Option<f64>)>) -> Vec<Listed> {
        let uses = if self.is_english() { self.history().last_uses() } else { Default::default() };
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
