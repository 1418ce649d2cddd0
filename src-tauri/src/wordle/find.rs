//! Find words: the ten boxes, and the user's own word file.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use hunch_wordle::boxes::{Boxes, Query};
use hunch_wordle::today::is_original_answer;
use hunch_wordle::{Position, Word, WordList, word_file};
use serde::Serialize;
use ts_rs::TS;

use super::settings::{Answers, WordleSettings};
use super::words::{Listed, OwnWords, Words};
use crate::dialogs::Dialogs;
use crate::failure::{Consent, Failure, Result};
use crate::platform::{Pick, Tone};
use crate::store::Document;

/// A dialog with more words than this grows taller than the screen.
const DIALOG_WORDS: usize = 200;
const DIALOG_OUTSIDERS: usize = 30;

#[derive(Serialize, TS)]
pub struct Found {
    words: Vec<Listed>,
    /// Matches outside the 2,309 that are likely today.
    outsiders: Vec<Listed>,
    /// Letters given more than once in the bottom row, and how often.
    repeats: Vec<(char, usize)>,
}

#[derive(Serialize, TS)]
pub struct WordSource {
    /// The name of the user's file, if one is in use.
    file: Option<String>,
    count: usize,
    /// The file's entries that are not words, a line each.
    rejected: String,
}

pub struct Finder {
    words: Arc<Words>,
    settings: Arc<Document<WordleSettings>>,
    dialogs: Dialogs,
}

impl Finder {
    pub(super) fn new(words: Arc<Words>, settings: Arc<Document<WordleSettings>>, dialogs: Dialogs) -> Self {
        Self { words, settings, dialogs }
    }

    pub fn find(&self, boxes: &Boxes) -> Result<Found> {
        let query = boxes.check().map_err(|faults| {
            let lines: Vec<String> = faults.iter().map(ToString::to_string).collect();
            self.dialogs.alert(Tone::Error, "Check the boxes", lines.join("\n"));
            Failure::Boxes { faults }
        })?;
        let words = query.find(&self.words.list(Answers::Own));
        let outsiders = if self.words.own().is_some() { Vec::new() } else { self.likely_outsiders(&query) };
        if self.settings.get().result_dialog {
            self.dialogs.alert(Tone::Info, "Matching words", dialog_text(&words, &outsiders));
        }
        let listed = |words: Vec<Word>| self.words.listed(words.into_iter().map(|word| (word, None)));
        Ok(Found { words: listed(words), outsiders: listed(outsiders), repeats: query.repeats().collect() })
    }

    /// The matches outside the 2,309 that Solve would call likely, or that have been the answer. Likeliest first.
    fn likely_outsiders(&self, query: &Query) -> Vec<Word> {
        let today = self.words.list(Answers::Today);
        let matching: HashSet<Word> = query.find(&today).into_iter().collect();
        let matches = Position::new(
            &WordList::weighted(today.weights().filter(|(word, _)| matching.contains(word))),
            false,
        );
        let (likely, past) = (matches.likely_count(), self.words.history().last_uses());
        let ranked = matches.chances().map(|(word, _)| word).enumerate();
        let kept = ranked.filter(|(rank, word)| *rank < likely || past.contains_key(word));
        kept.map(|(_, word)| word).filter(|&word| !is_original_answer(word)).collect()
    }

    pub fn source(&self) -> WordSource {
        let count = self.words.list(Answers::Own).words().len();
        WordSource { file: self.words.own().map(|own| own.name), count, rejected: String::new() }
    }

    pub fn load_file(&self) -> Result<WordSource> {
        let path = &self.dialogs.pick(Pick::WordFile)?[0];
        let bytes = read_up_to_the_limit(path).map_err(|error| Failure::in_file(path, error))?;
        let file = word_file::read(&bytes).map_err(|error| Failure::in_file(path, error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.words.set_own(Some(OwnWords { name, words: file.words }));
        Ok(WordSource { rejected: file.rejected.to_string(), ..self.source() })
    }

    pub fn save_file(&self) -> Result<()> {
        self.dialogs
            .save("AllWordsLines.txt", word_file::write(self.words.list(Answers::Own).words()).as_bytes())
    }

    pub fn forget_file(&self, consent: Consent) -> Result<WordSource> {
        if let Some(OwnWords { name, .. }) = self.words.own() {
            let question =
                format!("Forget the words of “{name}”? You would need the file to load them again.");
            consent.require(question, "Forget them", "Keep them")?;
        }
        self.words.set_own(None);
        Ok(self.source())
    }
}

/// Reads one byte more than is allowed, so that a file that is too large is refused as that.
fn read_up_to_the_limit(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(word_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn dialog_text(words: &[Word], outsiders: &[Word]) -> String {
    let first =
        |words: &[Word], most| words.iter().take(most).map(Word::as_str).collect::<Vec<_>>().join(", ");
    let mut text = match words.len() {
        0 if outsiders.is_empty() => "No words match. Try taking a letter out.".into(),
        0 => "No words of the original list match.".into(),
        1 => format!("1 word matches:\n\n{}", words[0]),
        count @ ..=DIALOG_WORDS => format!("{count} words match:\n\n{}", first(words, count)),
        count => format!(
            "{count} words match. The first {DIALOG_WORDS} are here, and the page has them all:\n\n{}",
            first(words, DIALOG_WORDS)
        ),
    };
    if !outsiders.is_empty() {
        text += &format!(
            "\n\nOutside the original list, but likely today:\n{}",
            first(outsiders, DIALOG_OUTSIDERS)
        );
    }
    if outsiders.len() > DIALOG_OUTSIDERS {
        text += &format!(" and {} more", outsiders.len() - DIALOG_OUTSIDERS);
    }
    text
}
