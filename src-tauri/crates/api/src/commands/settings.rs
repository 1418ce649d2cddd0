//! Each game's settings, and the room that copies of songs take.

use hunch_app_base::{Consent, Result};
use hunch_app_songs::{CopiesView, SongChange, SongSettings};
use hunch_app_wordle::{ChosenGame, WordleChange};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn wordle_settings(app: &App) -> Result<ChosenGame> {
        Ok(app.wordle.view())
    }

    async fn change_wordle_settings(app: &App, change: WordleChange) -> Result<ChosenGame> {
        Ok(app.wordle.change_settings(change))
    }

    async fn song_settings(app: &App) -> Result<SongSettings> {
        Ok(app.songs.settings())
    }

    async fn change_song_settings(app: &App, change: SongChange) -> Result<SongSettings> {
        app.songs.change_settings(change)
    }

    async fn song_copies(app: &App) -> Result<CopiesView> {
        app.songs.copies.view()
    }

    async fn delete_unlisted_copies(app: &App, consent: Consent) -> Result<CopiesView> {
        app.songs.copies.delete_unlisted(consent)
    }
);
