//! A five-letter word.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Letters in a word.
pub const LENGTH: usize = 5;

/// Five letters from a to z, held in lower case.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Word([u8; LENGTH]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not five letters from A to Z")]
pub struct NotAWord(String);

impl Word {
    pub fn letters(self) -> [u8; LENGTH] {
        self.0
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a word is ASCII")
    }

    /// How many times a lower-case letter occurs.
    pub fn count(self, letter: u8) -> usize {
        self.0.iter().filter(|&&own| own == letter).count()
    }

    /// The letters as one number, a byte each, the first one lowest.
    pub(crate) fn packed(self) -> u64 {
        let [a, b, c, d, e] = self.0;
        u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])
    }
}

impl FromStr for Word {
    type Err = NotAWord;

    fn from_str(text: &str) -> Result<Self, NotAWord> {
        match <[u8; LENGTH]>::try_from(text.as_bytes()) {
            Ok(letters) if letters.iter().all(u8::is_ascii_alphabetic) => {
                Ok(Self(letters.map(|letter| letter.to_ascii_lowercase())))
            }
            _ => Err(NotAWord(excerpt(text))),
        }
    }
}

impl TryFrom<String> for Word {
    type Error = NotAWord;

    fn try_from(text: String) -> Result<Self, NotAWord> {
        text.parse()
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.as_str().into()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The start of a user's text, safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 20;
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
    };
    let start = text.chars().take(SHOWN).map(|c| if is_hidden(c) { '\u{FFFD}' } else { c });
    start.chain(text.chars().nth(SHOWN).map(|_| '…')).collect()
}
