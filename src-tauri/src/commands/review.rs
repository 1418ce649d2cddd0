//! The Review screen.

use super::service::Service;
use crate::failure::Result;
use crate::wordle::{GridRow, ReviewView, TypedGame, Wordle};

#[tauri::command]
pub async fn open_review(wordle: Service<'_, Wordle>) -> Result<ReviewView> {
    Ok(wordle.reviews().view())
}

#[tauri::command]
pub async fn review_game(wordle: Service<'_, Wordle>, game: TypedGame) -> Result<ReviewView> {
    wordle.reviews().review_typed(&game)
}

#[tauri::command]
pub async fn review_board(wordle: Service<'_, Wordle>, answer: Option<String>) -> Result<ReviewView> {
    wordle.review_board(answer.as_deref())
}

#[tauri::command]
pub async fn read_grid(wordle: Service<'_, Wordle>, text: String, answer: String) -> Result<Vec<GridRow>> {
    wordle.reviews().read_grid(&text, &answer)
}
