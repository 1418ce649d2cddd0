//! Wordle's stats page, and the past answers that it shows the age of.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{PastAnswersView, WordleId, WordleStats};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn wordle_stats(app: &App) -> Result<WordleStats> {
        app.wordle.stats()
    }

    async fn export_wordles(app: &App) -> Result<()> {
        app.wordle.export()
    }

    async fn past_answers(app: &App) -> Result<PastAnswersView> {
        Ok(app.wordle.past_answers().view())
    }

    async fn update_answers(app: &App) -> Result<PastAnswersView> {
        Ok(app.wordle.past_answers().start_update())
    }

    async fn stop_update(app: &App) -> Result<()> {
        app.wordle.past_answers().stop_update();
        Ok(())
    }

    async fn delete_game(app: &App, game: WordleId, consent: Consent) -> Result<()> {
        app.wordle.screens().delete(game, consent)
    }
);
