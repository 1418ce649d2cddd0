//! The word lists of one game as they are for this player today, and words as the page lists them.

use std::sync::Arc;

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_app_base::{Failure, Result};
use hunch_store::Document;
use hunch_wordle::today::{self, BUNDLED_THROUGH, History, LastUse};
use hunch_wordle::word_file::is_english;
use hunch_wordle::{Alphabet, Format, Word, WordList};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::settings::Answers;
use crate::game::spec::{Game, GameLanguage};
use crate::history::queries::WordleStore;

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

#[derive(Clone)]
pub struct Words {
    store: WordleStore,
    calendar: Calendar,
    own: Arc<Document<Option<OwnWords>>>,
    game: Game,
    key: String,
}

impl Words {
    /// A game of a word file that has been forgotten is played in English.
    pub fn new(
        store: WordleStore,
        calendar: Calendar,
        own: Arc<Document<Option<OwnWords>>>,
        game: Game,
    ) -> Self {
        let mut words = Self { store, calendar, own, game, key: String::new() };
        let file = if game.language == GameLanguage::Own { words.own_name() } else { None };
        if game.language == GameLanguage::Own && file.is_none() {
            words.game.language = GameLanguage::English;
        }
        Self { key: words.game.key(file.as_deref()), ..words }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The game's name in the store.
    pub fn key(&self) -> String {
        self.key.clone()
    }

    /// Only English has the NYT's puzzle numbers and history, and meanings.
    pub fn is_english(&self) -> bool {
        self.game.language == GameLanguage::English
    }

    pub fn own_name(&self) -> Option<String> {
        self.own.look(|own| own.as_ref().map(|own| own.name.clone()))
    }

    /// The word file's words, if this game can use them. An English game can use only A to Z.
    pub fn own_list(&self) -> Option<WordList> {
        let list = self.own.look(|own| own.as_ref().map(|own| WordList::new(own.words.iter().copied())))?;
        match self.game.language {
            GameLanguage::English => list.alphabet().is_english().then_some(list),
            GameLanguage::Own if is_english(list.words()) => Some(list),
            GameLanguage::Own => Some(list.in_its_own_language()),
            GameLanguage::Other(_) => None,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        match self.game.language {
            GameLanguage::English => Alphabet::english(),
            GameLanguage::Own => self.every_word().alphabet().clone(),
            GameLanguage::Other(language) => language.alphabet(),
        }
    }

    /// A word as the player typed it.
    pub fn typed(&self, text: &str) -> Result<Word> {
        match text.trim() {
            "" => Err(Failure::input("type a five-letter word first")),
            word => self.alphabet().word(word).map_err(Failure::input),
        }
    }

    pub fn meaning(&self, word: Word) -> Option<String> {
        hunch_wordle::meaning(word).filter(|_| self.is_english())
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
        match (self.game.language, answers) {
            (GameLanguage::Other(language), _) => language.list(),
            (GameLanguage::Own, _) | (_, Answers::Own) => self.own_list().unwrap_or_else(WordList::classic),
            (_, Answers::Today) => self.history().as_of(day).list(day),
            (_, Answers::Classic) => WordList::classic(),
            (_, Answers::All) => WordList::all(),
        }
    }

    /// Every word that can be an answer in this game's language.
    pub fn every_word(&self) -> WordList {
        self.list(Answers::All)
    }

    pub fn list_for_several(&self, format: Format) -> WordList {
        if self.is_english() { today::list_for_several(format) } else { self.every_word() }
    }

    /// The words that a practice game may hide. A list that has no fitting word gives them all.
    pub fn for_practice(&self, only_easy: bool) -> Vec<Word> {
        let list = self.list(Answers::Classic);
        let vocabulary = list.vocabulary();
        let fits = |&word: &Word| match (only_easy, self.game.language) {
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
