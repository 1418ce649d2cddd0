//! The Review screen.

use super::service::Service;
use crate::failure::{Consent, Result};
use crate::store::WordleId;
use crate::wordle::{self, GridFacts, GridRow, ReviewScreen, ReviewView, TypedGame, Wordle};

#[tauri::command]
pub async fn open_review(wordle: Service<'_, Wordle>) -> Result<ReviewScreen> {
    Ok(wordle.reviews().screen())
}

#[tauri::command]
pub async fn close_review(wordle: Service<'_, Wordle>) -> Result<ReviewView> {
    Ok(wordle.reviews().close())
}

#[tauri::command]
pub async fn review_game(
    wordle: Service<'_, Wordle>,
    game: TypedGame,
    consent: Consent,
) -> Result<ReviewView> {
    wordle.reviews().review_typed(&game, consent)
}

#[tauri::command]
pub async fn review_board(
    wordle: Service<'_, Wordle>,
    answer: Option<String>,
    consent: Consent,
) -> Result<ReviewView> {
    wordle.review_board(answer.as_deref(), consent)
}

#[tauri::command]
pub async fn reopen_game(wordle: Service<'_, Wordle>, game: WordleId) -> Result<ReviewView> {
    wordle.reviews().reopen(game)
}

#[tauri::command]
pub async fn read_grid(text: String, answer: String) -> Result<Vec<GridRow>> {
    wordle::words_of_grid(&text, &answer)
}

#[tauri::command]
pub async fn grid_facts(text: String) -> Result<GridFacts> {
    wordle::grid_facts(&text)
}
