//! Pictures of boards, and shared results. A picture is read at once and then let go.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hunch_app_base::{Failure, Result};
use hunch_messages::message;
use hunch_screenshot::{MAX_BYTES, ReadError, Reading, SeenBoard};
use hunch_system::files::start_of;
use hunch_wordle::{Clue, Feedback, ROWS, Word, WordList};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::doubts::Doubts;
use crate::variant::GameLanguage;
use crate::variant::words::Words;

/// Where a screen is to take a game from.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameSource {
    /// A file that was pasted or picked.
    Picture { base64: String },
    /// A message with a shared result in it.
    Text { text: String },
    /// What was last dropped on the window or shared from another app.
    Received,
}

#[derive(Clone)]
pub enum Shared {
    /// `other` is its reading in another language, if that knows more of its words than the player's does.
    Picture {
        pictured: Pictured,
        other: Option<(GameLanguage, Pictured)>,
    },
    Text(String),
}

/// What a picture shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pictured {
    rows: Vec<(Word, Feedback)>,
    pub doubts: Doubts,
}

impl Pictured {
    fn new(reading: &Reading) -> Self {
        Self {
            rows: reading.rows.iter().map(|clue| (clue.guess, clue.feedback)).collect(),
            doubts: Doubts::of(reading),
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        self.rows.iter().map(|&(guess, feedback)| Clue { guess, feedback }).collect()
    }
}

fn read(words: &Words, bytes: &[u8]) -> Result<Shared> {
    let (seen, list) = (SeenBoard::find(bytes).map_err(Failure::input)?, words.every_word());
    let reading = seen.read(&list).map_err(Failure::input)?;
    if reading.rows.len() > ROWS {
        return Err(Failure::input(message!("screenshot-too-many-rows", rows = reading.rows.len())));
    }
    let unknown = unknown_words(&reading, &list);
    let other = if unknown > 0 { better_language(&seen, unknown) } else { None };
    Ok(Shared::Picture { pictured: Pictured::new(&reading), other })
}

fn unknown_words(reading: &Reading, list: &WordList) -> usize {
    reading.rows.iter().filter(|clue| !list.accepts(clue.guess)).count()
}

/// The language that knows the most of a picture's words, if it lacks fewer than `unknown` of them.
/// Of equals, it is the one whose speakers know them best.
fn better_language(seen: &SeenBoard, unknown: usize) -> Option<(GameLanguage, Pictured)> {
    let readings = GameLanguage::bundled().filter_map(|language| {
        let list = if let GameLanguage::Other(other) = language { other.list() } else { WordList::all() };
        let reading = seen.read(&list).ok()?;
        let unfamiliar =
            reading.rows.iter().filter(|clue| !list.vocabulary().is_familiar(clue.guess)).count();
        Some(((unknown_words(&reading, &list), reading.doubts.len(), unfamiliar), language, reading))
    });
    let ((lacking, ..), language, reading) = readings.min_by_key(|(faults, ..)| *faults)?;
    (lacking < unknown && 2 * lacking < reading.rows.len()).then(|| (language, Pictured::new(&reading)))
}

pub fn read_base64(words: &Words, base64: &str) -> Result<Shared> {
    read(words, &BASE64_STANDARD.decode(base64).map_err(|_| Failure::input(ReadError::Damaged))?)
}

pub fn read_file(words: &Words, path: &Path) -> Result<Shared> {
    // One byte more than is allowed, so that a file that is too large is refused as that.
    read(words, &start_of(path, MAX_BYTES + 1).map_err(|error| Failure::unreadable(path, &error))?)
}

/// Tells by its content, whatever its name.
pub fn is_picture(path: &Path) -> bool {
    const TELLING_BYTES: usize = 16;
    start_of(path, TELLING_BYTES).is_ok_and(|start| hunch_screenshot::is_picture(&start))
}
