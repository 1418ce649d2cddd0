//! The quiz's stats page.

use hunch_app_base::Result;
use hunch_app_songs::{Identity, SongStats};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn song_stats(app: &App) -> Result<SongStats> {
        app.songs.stats.view()
    }

    async fn unban_song(app: &App, song: Identity) -> Result<SongStats> {
        app.songs.stats.unban(song)
    }
);
