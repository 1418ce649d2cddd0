//! A song game.

use hunch_app_base::{Consent, Result};
use hunch_app_songs::{GameChoice, GameScreen, Started};
use hunch_quiz::game::solo::Intent;

use crate::app::App;
use crate::command::commands;

commands!(
    async fn start_game(app: &App, choice: GameChoice, consent: Consent) -> Result<Started> {
        app.songs.start_game(choice, consent).await
    }

    async fn open_game(app: &App) -> Result<GameScreen> {
        app.songs.games.open().await
    }

    async fn leave_game(app: &App) -> Result<()> {
        app.songs.games.leave();
        Ok(())
    }

    async fn act(app: &App, round: u32, intent: Intent) -> Result<GameScreen> {
        app.songs.games.act(round, intent).await
    }

    async fn suggest_titles(app: &App, text: String) -> Result<Vec<String>> {
        app.songs.games.suggest(&text).await
    }

    async fn keep_answer_up(app: &App, round: u32) -> Result<GameScreen> {
        app.songs.games.keep_answer_up(round).await
    }

    async fn toggle_ban(app: &App, round: u32) -> Result<GameScreen> {
        app.songs.games.toggle_ban(round).await
    }

    async fn open_in_shop(app: &App, round: u32) -> Result<GameScreen> {
        app.songs.games.open_link(round).await
    }
);
