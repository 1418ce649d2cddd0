//! The Practice screen.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{PracticeView, WordCheck};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_practice(app: &App) -> Result<PracticeView> {
        Ok(app.wordle.one_board().practice.open())
    }

    async fn new_practice(app: &App, consent: Consent) -> Result<PracticeView> {
        app.wordle.one_board().practice.new_word(consent)
    }

    async fn guess_practice(app: &App, row: usize, word: String) -> Result<PracticeView> {
        app.wordle.one_board().practice.guess(row, &word)
    }

    async fn nudge_practice(app: &App, step: usize) -> Result<PracticeView> {
        app.wordle.one_board().practice.nudge(step)
    }

    async fn check_practice(app: &App, word: String) -> Result<WordCheck> {
        app.wordle.one_board().practice.check(&word)
    }
);
