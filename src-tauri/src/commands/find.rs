//! Find words: the ten boxes, and the user's own word file.

use std::io::Read;
use std::sync::Arc;

use hunch_wordle::boxes::Boxes;
use hunch_wordle::today::likely_outsiders;
use hunch_wordle::{Word, word_file};
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::error::{Failure, Result};
use crate::host::{Pick, Tone};
use crate::settings::Answers;
use crate::store::Document;
use crate::wordle::words::{Listed, OwnWords};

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

#[tauri::command]
pub async fn find_words(app: Shared<'_>, boxes: Boxes) -> Result<Found> {
    let query = boxes.check().map_err(|faults| {
        alert(
            &app,
            Tone::Error,
            "Check the boxes",
            faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
        );
        Failure::Boxes { faults }
    })?;
    let words = query.find(&app.word_list(Answers::Own));
    let outsiders = if app.own_words().is_some() { Vec::new() } else { query.find(&likely_outsiders()) };
    if app.settings().result_dialog {
        alert(&app, Tone::Info, "Matching words", results(&words, &outsiders));
    }
    let listed = |words: Vec<Word>| app.listed(words.into_iter().map(|word| (word, None)));
    Ok(Found { words: listed(words), outsiders: listed(outsiders), repeats: query.repeats().collect() })
}

fn results(words: &[Word], outsiders: &[Word]) -> String {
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

/// Shows a native dialog without holding up the page. A second press does not stack a second one.
fn alert(app: &Arc<App>, tone: Tone, title: &'static str, text: String) {
    if let Ok(run) = app.dialog.start_alone() {
        let host = app.host.clone();
        std::thread::spawn(move || {
            host.alert(tone, title, &text);
            drop(run);
        });
    }
}

#[tauri::command]
pub async fn word_source(app: Shared<'_>) -> Result<WordSource> {
    Ok(WordSource {
        file: app.own_words().map(|own| own.name),
        count: app.word_list(Answers::Own).words().len(),
        rejected: String::new(),
    })
}

#[tauri::command]
pub async fn load_words(app: Shared<'_>) -> Result<WordSource> {
    let path = app.pick(Pick::WordFile)?.remove(0);
    let mut bytes = Vec::new();
    let read = std::fs::File::open(&path)
        .and_then(|file| file.take(word_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Failure::in_file(&path, error))?;
    let file = word_file::read(&bytes).map_err(|error| Failure::in_file(&path, error))?;
    let own =
        OwnWords { name: path.file_name().unwrap_or_default().to_string_lossy().into(), words: file.words };
    app.store.put_document(Document::OwnWords, &own)?;
    Ok(WordSource { count: own.words.len(), file: Some(own.name), rejected: file.rejected.to_string() })
}

#[tauri::command]
pub async fn save_words(app: Shared<'_>) -> Result<()> {
    app.save_as("AllWordsLines.txt", word_file::write(app.word_list(Answers::Own).words()).as_bytes())
}

#[tauri::command]
pub async fn forget_words(app: Shared<'_>) -> Result<WordSource> {
    app.store.put_document(Document::OwnWords, &None::<OwnWords>)?;
    word_source(app).await
}

#[tauri::command]
pub async fn meaning(word: Word) -> Option<String> {
    hunch_wordle::meaning(word)
}
