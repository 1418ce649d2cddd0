//! A five-letter word.

use std::fmt;
use std::str::FromStr;

use hunch_messages::{Explain, Message, message};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::alphabet::Alphabet;
use crate::script::Script;

/// Letters in a word.
pub const LENGTH: usize = 5;

/// Five letters of one script, held in lower case.
///
/// Parsing takes only A to Z. [`Alphabet::word`] reads the words of other games.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, TS)]
#[serde(into = "String")]
#[ts(type = "string")]
pub struct Word {
    letters: [u8; LENGTH],
    script: Script,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct NotAWord {
    problem: Message,
}

impl NotAWord {
    pub(crate) fn new(typed: &str, alphabet: &Alphabet) -> Self {
        let (shown, spelled) = (excerpt(typed), alphabet.spell(typed));
        let problem = match spelled.chars().count() {
            0 => message!("word-missing"),
            _ if !spelled.chars().all(|letter| alphabet.has(letter)) => {
                message!("word-not-letters", alphabet = alphabet.kind(), shown)
            }
            1..LENGTH => message!("word-too-short", shown),
            _ => message!("word-too-long", shown),
        };
        Self { problem }
    }
}

impl Explain for NotAWord {
    fn message(&self) -> Message {
        self.problem.clone()
    }
}

impl Word {
    /// Exactly these five small letters, if they are of one script.
    pub fn from_letters(text: &str) -> Option<Self> {
        // Greek writes a sigma differently at the end of a word, but it is the same letter.
        let mut encoded =
            text.chars().map(|letter| Script::encode(if letter == 'ς' { 'σ' } else { letter }));
        let (script, first) = encoded.next()??;
        let mut letters = [first; LENGTH];
        for letter in &mut letters[1..] {
            (_, *letter) = encoded.next()?.filter(|&(its_script, _)| its_script == script)?;
        }
        encoded.next().is_none().then_some(Self { letters, script })
    }

    /// A byte for each letter, equal where the letters are. From a to z it is the letter's ASCII code.
    pub fn letters(self) -> [u8; LENGTH] {
        self.letters
    }

    pub fn chars(self) -> [char; LENGTH] {
        self.letters.map(|byte| self.script.decode(byte))
    }

    pub(crate) fn script(self) -> Script {
        self.script
    }

    pub(crate) fn is_ascii(self) -> bool {
        self.script == Script::LATIN && self.letters.is_ascii()
    }

    /// How many times one of [`Self::letters`] occurs.
    pub fn count(self, letter: u8) -> usize {
        self.letters.iter().filter(|&&own| own == letter).count()
    }

    /// The letters as one number, a byte each, the first one lowest.
    pub(crate) fn packed(self) -> u64 {
        let [a, b, c, d, e] = self.letters;
        u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])
    }
}

impl FromStr for Word {
    type Err = NotAWord;

    fn from_str(text: &str) -> Result<Self, NotAWord> {
        match <[u8; LENGTH]>::try_from(text.as_bytes()) {
            Ok(letters) if letters.iter().all(u8::is_ascii_alphabetic) => {
                Ok(Self { letters: letters.map(|letter| letter.to_ascii_lowercase()), script: Script::LATIN })
            }
            _ => Err(NotAWord::new(text, &Alphabet::english())),
        }
    }
}

/// Reads back a word of any script as it was written.
impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_letters(&text).map_or_else(|| text.parse(), Ok).map_err(serde::de::Error::custom)
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        match word.chars() {
            [a, b, c, d, 'σ'] => [a, b, c, d, 'ς'].iter().collect(),
            letters => letters.iter().collect(),
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&String::from(*self))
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
