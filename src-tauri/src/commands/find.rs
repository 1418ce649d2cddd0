//! Find words.

use hunch_wordle::Word;
use hunch_wordle::boxes::Boxes;

use super::service::Service;
use crate::failure::{Consent, Result};
use crate::wordle::{Found, WordSource, Wordle};

#[tauri::command]
pub async fn find_words(wordle: Service<'_, Wordle>, boxes: Boxes) -> Result<Found> {
    wordle.finder().find(&boxes)
}

#[tauri::command]
pub async fn word_source(wordle: Service<'_, Wordle>) -> Result<WordSource> {
    Ok(wordle.finder().source())
}

#[tauri::command]
pub async fn load_words(wordle: Service<'_, Wordle>) -> Result<WordSource> {
    wordle.finder().load_file()
}

#[tauri::command]
pub async fn save_words(wordle: Service<'_, Wordle>) -> Result<()> {
    wordle.finder().save_file()
}

#[tauri::command]
pub async fn forget_words(wordle: Service<'_, Wordle>, consent: Consent) -> Result<WordSource> {
    wordle.finder().forget_file(consent)
}

#[tauri::command]
pub async fn meaning(word: Word) -> Option<String> {
    hunch_wordle::meaning(word)
}
