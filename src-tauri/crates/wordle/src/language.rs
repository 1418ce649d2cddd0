//! The languages besides English, each with its game's letters and its weighted dictionary.
//! `cargo xtask data languages` makes the dictionaries. None is read until it is asked for.

use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::alphabet::{Alphabet, QWERTY};
use crate::list::WordList;
use crate::vocabulary::Vocabulary;
use crate::word::{Word, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum Language {
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "pt")]
    Portuguese,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "nl")]
    Dutch,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{}' is not {}", .0, Language::listed_codes())]
pub struct UnknownLanguage(String);

struct Facts {
    code: &'static str,
    name: &'static str,
    own_name: &'static str,
    /// Its letters are the alphabet. Any other accented letter counts as the plain one.
    keyboard: [&'static str; 3],
    /// Lines of a word, its weight and its kind.
    dictionary: &'static str,
}

macro_rules! facts {
    ($code:literal, $name:literal, $own_name:literal, $keyboard:expr) => {
        Facts {
            code: $code,
            name: $name,
            own_name: $own_name,
            keyboard: $keyboard,
            dictionary: include_str!(concat!("../../../../data/languages/", $code, ".tsv")),
        }
    };
}

static LISTS: [OnceLock<WordList>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];

impl Language {
    pub const ALL: &[Self] = &[Self::Spanish, Self::Portuguese, Self::French, Self::German, Self::Dutch];

    fn facts(self) -> Facts {
        match self {
            Self::Spanish => facts!("es", "Spanish", "Español", ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]),
            Self::Portuguese => facts!("pt", "Portuguese", "Português", QWERTY),
            Self::French => facts!("fr", "French", "Français", ["azertyuiop", "qsdfghjklm", "wxcvbn"]),
            Self::German => facts!("de", "German", "Deutsch", ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"]),
            Self::Dutch => facts!("nl", "Dutch", "Nederlands", QWERTY),
        }
    }

    /// Its two letters in ISO 639.
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    /// Every language's code, as an English sentence lists them.
    // Never translated.
    pub fn listed_codes() -> String {
        let mut codes = Vec::from_iter(Self::ALL.iter().map(|language| language.code()));
        let last = codes.pop().unwrap_or_default();
        format!("{} or {last}", codes.join(", "))
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// What its own speakers call it.
    pub fn own_name(self) -> &'static str {
        self.facts().own_name
    }

    /// Its game's letters. This does not read the dictionary.
    pub fn alphabet(self) -> Alphabet {
        Alphabet::with_keyboard(&self.facts().keyboard)
    }

    /// The whole dictionary, weighted by how likely each word is to be an answer.
    pub fn list(self) -> WordList {
        LISTS[self as usize].get_or_init(|| self.facts().read()).clone()
    }
}

impl Facts {
    fn read(&self) -> WordList {
        let row = |line: &'static str| {
            let mut cells = line.split('\t');
            Some((Word::from_letters(cells.next()?)?, cells.next()?.parse().ok()?, cells.next()?))
        };
        let rows: Vec<(Word, u16, &str)> =
            self.dictionary.lines().map(|line| row(line).expect("a word, a weight and a kind")).collect();
        WordList::dictionary(
            rows.iter().map(|&(word, weight, _)| (word, weight)),
            Alphabet::with_keyboard(&self.keyboard),
            Vocabulary::new(rows.iter().map(|&(word, _, kind)| (word, kind))),
        )
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        let found = Self::ALL.iter().find(|language| language.code().eq_ignore_ascii_case(code));
        found.copied().ok_or_else(|| UnknownLanguage(excerpt(code)))
    }
}
