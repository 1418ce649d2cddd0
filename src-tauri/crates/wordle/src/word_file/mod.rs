//! A user's own list of words: plain, as a column of a table, or as JSON. Counts and frequencies are
//! passed over, so the words are equally likely.

mod json;
mod letters;
mod lines;

use std::collections::HashSet;

use hunch_messages::{Explain, Message, message};
use lines::Entry;
pub use lines::names_the_words;

use crate::list::is_accepted;
use crate::word::{NotAWord, Word};

pub const MAX_BYTES: usize = 2_000_000;
pub const MAX_WORDS: usize = 50_000;
pub const MAX_LETTERS: usize = 40;
/// How many bad entries are quoted. The rest are counted.
const QUOTED: usize = 10;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WordFileError {
    NotText(#[from] hunch_text::NotText),
    TooBig,
    TooMany,
    TooManyLetters(usize),
    NoWords(Rejected),
}

impl Explain for WordFileError {
    fn message(&self) -> Message {
        match self {
            Self::NotText(cause) => cause.message(),
            Self::TooBig => message!("word-file-too-big"),
            Self::TooMany => message!("word-file-too-many"),
            Self::TooManyLetters(count) => {
                message!("word-file-too-many-letters", count = *count, most = MAX_LETTERS)
            }
            Self::NoWords(rejected) => no_words(rejected),
        }
    }
}

#[derive(Debug)]
pub struct WordFile {
    /// In the file's order, each once.
    pub words: Vec<Word>,
    pub rejected: Rejected,
}

/// Entries that are not five letters. Its message has a line for each, with its place.
#[derive(Debug, Default)]
pub struct Rejected {
    count: usize,
    first: Vec<(usize, usize, NotAWord)>,
}

pub fn read(bytes: &[u8]) -> Result<WordFile, WordFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(WordFileError::TooBig);
    }
    let text = hunch_text::read(bytes)?;
    let (mut words, mut seen, mut rejected) = (Vec::new(), HashSet::<Word>::new(), Rejected::default());
    let from_json = json::entries(&text);
    let entries = match &from_json {
        // JSON's line ends mean nothing, so its entries are simply counted.
        Some(texts) => (1..).zip(texts).map(|(place, text)| Entry { line: 1, place, text }).collect(),
        None => lines::entries(&text),
    };
    let alphabet = letters::alphabet_of(entries.iter().map(|entry| entry.text.trim()))?;
    for Entry { line, place, text } in entries {
        match alphabet.word(text.trim()) {
            Ok(word) => words.extend(seen.insert(word).then_some(word)),
            Err(fault) => rejected.add(line, place, fault),
        }
    }
    match words.len() {
        0 => Err(WordFileError::NoWords(rejected)),
        1..=MAX_WORDS => Ok(WordFile { words, rejected }),
        _ => Err(WordFileError::TooMany),
    }
}

/// One word a line.
pub fn write(words: &[Word]) -> String {
    words.iter().map(|word| format!("{word}\n")).collect()
}

/// Whether a list is one of English words: at least half of them are words that the NYT accepts.
pub fn is_english(words: &[Word]) -> bool {
    2 * words.iter().filter(|&&word| is_accepted(word)).count() >= words.len()
}

impl Rejected {
    pub fn count(&self) -> usize {
        self.count
    }

    fn add(&mut self, line: usize, entry: usize, fault: NotAWord) {
        self.count += 1;
        if self.first.len() < QUOTED {
            self.first.push((line, entry, fault));
        }
    }
}

fn no_words(rejected: &Rejected) -> Message {
    let cause = message!("word-file-no-words");
    if rejected.count == 0 { cause } else { Message::joined([cause, rejected.message()], ".\n") }
}

impl Explain for Rejected {
    fn message(&self) -> Message {
        let quoted = self.first.iter().map(|(line, entry, fault)| {
            message!("word-file-bad-entry", line = line.to_string(), entry = entry.to_string(), fault)
        });
        let more = (self.count > QUOTED)
            .then(|| message!("word-file-more-bad-entries", count = self.count - QUOTED));
        Message::joined(quoted.chain(more), "\n")
    }
}
