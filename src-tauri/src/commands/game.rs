//! A song game in progress.

use hunch_quiz::fold;
use hunch_quiz::game::Intent;

use crate::app::Shared;
use crate::error::{Failure, Result};
use crate::songs::screen::GameScreen;
use crate::songs::session::{self, Request};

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
    session::set_away(&app, true);
    Ok(())
}

#[tauri::command]
pub async fn act(app: Shared<'_>, round: u32, intent: Intent) -> Result<GameScreen> {
    session::ask(&app, Request::Act(round, intent)).await
}

/// Titles of the game's lists that hold `text`. They are the same whichever song is playing.
#[tauri::command]
pub async fn suggest_titles(app: Shared<'_>, text: String) -> Result<Vec<String>> {
    let has_snippets = session::ask(&app, Request::Look).await?.game.mode.has_snippets();
    let lists = app
        .game
        .lock()
        .as_ref()
        .filter(|_| has_snippets)
        .map(|game| game.lists.clone())
        .ok_or(Failure::OutOfTurn)?;
    let (typed, is_strict) = (fold(&text), app.settings().rules.strict);
    if typed.len() < 2 {
        return Ok(Vec::new());
    }
    let mut songs = app.store.songs(&lists, &text, 0, 200)?;
    songs.sort_by_cached_key(|(_, song)| (!song.name_key().starts_with(&typed), song.name_key()));
    songs.dedup_by_key(|(_, song)| song.name_key());
    Ok(songs
        .iter()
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
