//! A song game in progress.

use std::collections::HashSet;

use hunch_quiz::fold;
use hunch_quiz::game::{Intent, Stage};

use super::library::searchable;
use crate::app::Shared;
use crate::error::{Failure, Result};
use crate::songs::screen::GameScreen;
use crate::songs::session::{self, Handle, Request};

const SUGGESTIONS: usize = 5;

#[tauri::command]
pub async fn start_game(app: Shared<'_>, missed_most: bool) -> Result<GameScreen> {
    session::start(&app, missed_most)
}

#[tauri::command]
pub async fn open_game(app: Shared<'_>) -> Result<GameScreen> {
    session::ask(&app, Request::Away(false)).await
}

/// Holds the game while its screen is out of sight.
#[tauri::command]
pub async fn leave_game(app: Shared<'_>) -> Result<()> {
    session::notify(&app, Request::Away(true));
    Ok(())
}

#[tauri::command]
pub async fn act(app: Shared<'_>, round: u32, intent: Intent) -> Result<GameScreen> {
    session::ask(&app, Request::Act(round, intent)).await
}

/// Titles of the game's lists that begin with `text`, then that hold it.
/// They are the same whichever song is playing.
#[tauri::command]
pub async fn suggest_titles(app: Shared<'_>, text: String) -> Result<Vec<String>> {
    let (text, game) = (searchable(&text)?, session::ask(&app, Request::Look).await?.game);
    let is_due = game.mode.has_snippets() && matches!(game.stage, Stage::Guessing { .. });
    let Handle { lists, is_strict, .. } =
        app.game.lock().clone().filter(|_| is_due).ok_or(Failure::OutOfTurn)?;
    if fold(text).len() < 2 {
        return Ok(Vec::new());
    }
    // More than are shown, since many songs may share a title.
    let songs = [app.store.songs_from(&lists, text, 100)?, app.store.songs(&lists, text, 0, 100)?].concat();
    let mut seen = HashSet::new();
    Ok(songs
        .iter()
        .filter(|(_, song)| seen.insert(song.name_key()))
        .take(SUGGESTIONS)
        .map(|(_, song)| if is_strict { song.title.as_str().into() } else { song.title.name() })
        .collect())
}

#[tauri::command]
pub async fn ban_song(app: Shared<'_>, round: u32) -> Result<GameScreen> {
    session::ask(&app, Request::Ban(round)).await
}

#[tauri::command]
pub async fn open_in_store(app: Shared<'_>, round: u32) -> Result<GameScreen> {
    session::ask(&app, Request::OpenLink(round)).await
}
