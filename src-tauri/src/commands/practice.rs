//! The Practice screen.

use super::service::Service;
use crate::failure::{Consent, Result};
use crate::wordle::{PracticeView, WordCheck, Wordle};

#[tauri::command]
pub async fn open_practice(wordle: Service<'_, Wordle>) -> Result<PracticeView> {
    Ok(wordle.practice().open())
}

#[tauri::command]
pub async fn new_practice(wordle: Service<'_, Wordle>, consent: Consent) -> Result<PracticeView> {
    wordle.practice().new_word(consent)
}

#[tauri::command]
pub async fn guess_practice(wordle: Service<'_, Wordle>, row: usize, word: String) -> Result<PracticeView> {
    wordle.practice().guess(row, &word)
}

#[tauri::command]
pub async fn nudge_practice(wordle: Service<'_, Wordle>, step: usize) -> Result<PracticeView> {
    wordle.practice().nudge(step)
}

#[tauri::command]
pub async fn check_practice(wordle: Service<'_, Wordle>, word: String) -> Result<WordCheck> {
    wordle.practice().check(&word)
}
