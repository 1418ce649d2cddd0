//! Find words: the ten boxes, and the words that they search.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use hunch_app_base::{Dialogs, Failure, Pick, Result, Tone};
use hunch_messages::{Explain, Message, message};
use hunch_system::files::{file_name, start_of};
use hunch_wordle::boxes::{BoxFault, Boxes, Query};
use hunch_wordle::today::is_original_answer;
use hunch_wordle::word_file::WordFile;
use hunch_wordle::{Position, Word, WordList, word_file};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Answers;
use crate::variant::GameLanguage;
use crate::variant::parts::ScreenParts;
use crate::variant::words::Listed;

/// A dialog with more words than this grows taller than the screen.
const DIALOG_WORDS: usize = 200;
const DIALOG_OUTSIDERS: usize = 30;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Finding {
    Found(Found),
    /// Some of the boxes cannot be used.
    BadBoxes {
        faults: Vec<BoxFault>,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    words: Vec<Listed>,
    /// Matches outside the 2,309 that are likely today.
    outsiders: Vec<Listed>,
    /// Letters given more than once in the bottom row, and how often.
    repeats: Vec<(char, usize)>,
    /// How many words have a bottom letter in its own box's place. They are left out if the player has chosen that.
    in_their_place: usize,
}

#[derive(Serialize, TS)]
pub struct WordSource {
    /// The name of the user's file, if one is in use.
    file: Option<String>,
    count: usize,
    /// The file's entries that are not words, a line each.
    rejected: Message,
}

pub struct Finder {
    parts: ScreenParts,
    dialogs: Dialogs,
}

impl Finder {
    pub(crate) fn new(parts: ScreenParts, dialogs: Dialogs) -> Self {
        Self { parts, dialogs }
    }

    pub fn find(&self, boxes: &Boxes) -> Finding {
        let list = self.parts.words.list(Answers::Classic);
        match boxes.check(list.alphabet()) {
            Ok(query) => Finding::Found(self.show_matches(&query, &list)),
            Err(faults) => {
                let lines = Message::joined(faults.iter().map(BoxFault::message), "\n");
                self.dialogs.alert(Tone::Error, &message!("dialog-faults-title"), &lines);
                Finding::BadBoxes { faults }
            }
        }
    }

    fn show_matches(&self, query: &Query, list: &WordList) -> Found {
        let settings = self.parts.settings.get();
        let matches = |find: fn(&Query, &WordList) -> Vec<Word>| {
            let outsiders = if self.parts.words.is_english() {
                self.likely_outsiders(|list| find(query, list))
            } else {
                Vec::new()
            };
            (likeliest_first(find(query, list), list), outsiders)
        };
        let (anywhere, elsewhere) = (matches(Query::find), matches(Query::find_misplaced));
        let both = list.narrowed_to([&anywhere.0[..], &anywhere.1[..]].concat());
        let in_their_place = both.words().len() - query.find_misplaced(&both).len();
        let (words, outsiders) = if settings.misplaced { elsewhere } else { anywhere };
        if settings.result_dialog {
            self.dialogs.alert(Tone::Info, &message!("dialog-words-title"), &dialog_text(&words, &outsiders));
        }
        let listed = |words: Vec<Word>| self.parts.words.listed(words.into_iter().map(|word| (word, None)));
        Found {
            words: listed(words),
            outsiders: listed(outsiders),
            repeats: query.repeats().collect(),
            in_their_place,
        }
    }

    /// The matches outside the 2,309 that Solve would call likely, or that have been the answer. Likeliest first.
    fn likely_outsiders(&self, find: impl Fn(&WordList) -> Vec<Word>) -> Vec<Word> {
        let day = self.parts.calendar.today();
        let today = self.parts.words.history().as_of(day).list(day);
        let matching: HashSet<Word> = find(&today).into_iter().collect();
        let matches = Position::new(
            &WordList::weighted(today.weights().filter(|(word, _)| matching.contains(word))),
            false,
        );
        let (likely, past) = (matches.likely_count(), self.parts.words.history().last_uses());
        let ranked = matches.chances().map(|(word, _)| word).enumerate();
        let kept = ranked.filter(|(rank, word)| *rank < likely || past.contains_key(word));
        kept.map(|(_, word)| word).filter(|&word| !is_original_answer(word)).collect()
    }

    pub fn source(&self) -> WordSource {
        let file = match &self.parts.words.variant().language {
            GameLanguage::File(name) => Some(name.clone()),
            _ => None,
        };
        WordSource {
            file,
            count: self.parts.words.list(Answers::Classic).words().len(),
            rejected: Message::default(),
        }
    }

    pub fn meaning(&self, word: Word) -> Option<Message> {
        self.parts.words.meaning(word)
    }

    /// Asks for a word file, and gives its name and what it holds.
    pub(crate) fn pick_file(&self) -> Result<(String, WordFile)> {
        let path = &self.dialogs.pick(Pick::WordFile)?[0];
        // One byte more than is allowed, so that a file that is too large is refused as that.
        let bytes =
            start_of(path, word_file::MAX_BYTES + 1).map_err(|error| Failure::unreadable(path, &error))?;
        let file = word_file::read(&bytes).map_err(|error| Failure::in_file(path, error))?;
        Ok((file_name(path), file))
    }

    pub fn save_file(&self) -> Result<()> {
        self.dialogs.save(
            "AllWordsLines.txt",
            word_file::write(self.parts.words.list(Answers::Classic).words()).as_bytes(),
        )
    }
}

impl WordSource {
    pub(crate) fn with_rejected(self, rejected: Message) -> Self {
        Self { rejected, ..self }
    }
}

/// Equally likely words keep the list's order.
fn likeliest_first(mut words: Vec<Word>, list: &WordList) -> Vec<Word> {
    let weights: HashMap<Word, u16> = list.weights().collect();
    words.sort_by_key(|word| Reverse(weights[word]));
    words
}

fn dialog_text(words: &[Word], outsiders: &[Word]) -> Message {
    let first =
        |words: &[Word], most| words.iter().take(most).map(Word::to_string).collect::<Vec<_>>().join(", ");
    let count = words.len();
    let mut paragraphs = vec![match count {
        0 if outsiders.is_empty() => message!("dialog-no-words"),
        0 => message!("dialog-no-original-words"),
        1..=DIALOG_WORDS => message!("dialog-words", count),
        _ => message!("dialog-many-words", count, shown = DIALOG_WORDS),
    }];
    paragraphs.extend((count > 0).then(|| Message::plain(first(words, DIALOG_WORDS))));
    if !outsiders.is_empty() {
        let words = first(outsiders, DIALOG_OUTSIDERS);
        let listed = match outsiders.len().saturating_sub(DIALOG_OUTSIDERS) {
            0 => Message::plain(words),
            count => message!("dialog-more-outsiders", words, count),
        };
        paragraphs.push(Message::joined([message!("dialog-outsiders"), listed], "\n"));
    }
    Message::joined(paragraphs, "\n\n")
}
