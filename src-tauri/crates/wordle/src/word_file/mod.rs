//! A user's own list of words: plain, as a column of a table, or as JSON. Counts and frequencies are
//! passed over, so the words are equally likely.

mod json;
mod letters;
mod lines;

use std::collections::HashSet;
use std::fmt;

use lines::Entry;
use thousands::Separable;

use crate::list::is_accepted;
use crate::word::{NotAWord, Word};

pub const MAX_BYTES: usize = 2_000_000;
pub const MAX_WORDS: usize = 50_000;
pub const MAX_LETTERS: usize = 40;
/// How many bad entries are quoted. The rest are counted.
const QUOTED: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum WordFileError {
    #[error(transparent)]
    NotText(#[from] hunch_text::NotText),
    #[error("it is larger than 2 MB")]
    TooBig,
    #[error("it has more than 50,000 words")]
    TooMany,
    #[error("its words have {0} different letters, and an alphabet may have at most {MAX_LETTERS}")]
    TooManyLetters(usize),
    #[error("it has no five-letter words{}{}", if .0.count > 0 { ".\n" } else { "" }, .0)]
    NoWords(Rejected),
}

#[derive(Debug)]
pub struct WordFile {
    /// In the file's order, each once.
    pub words: Vec<Word>,
    pub rejected: Rejected,
}

/// Entries that are not five letters. It prints a line for each, with its place.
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

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted =
            self.first.iter().map(|(line, entry, fault)| format!("Line {line}, entry {entry}: {fault}."));
        let more = (self.count > QUOTED)
            .then(|| format!("And {} more.", (self.count - QUOTED).separate_with_commas()));
        f.write_str(&quoted.chain(more).collect::<Vec<_>>().join("\n"))
    }
}
