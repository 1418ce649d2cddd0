//! Reviews, and the comparison with a friend.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{ReviewView, Screen, WordleId};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn review_board(app: &App, screen: Screen, consent: Consent) -> Result<ReviewView> {
        app.wordle.screens().review_board(screen, consent)
    }

    async fn open_review(app: &App) -> Result<ReviewView> {
        Ok(app.wordle.screens().reviewer.view())
    }

    async fn close_review(app: &App) -> Result<ReviewView> {
        Ok(app.wordle.screens().reviewer.close())
    }

    async fn close_friend(app: &App) -> Result<ReviewView> {
        app.wordle.screens().close_friend()
    }

    async fn reopen_game(app: &App, game: WordleId, consent: Consent) -> Result<ReviewView> {
        app.wordle.screens().reopen(game, consent)
    }

    async fn correct_game(app: &App, consent: Consent) -> Result<ReviewView> {
        app.wordle.screens().correct(consent)
    }

    async fn keep_new_scores(app: &App) -> Result<ReviewView> {
        app.wordle.screens().reviewer.keep_new_scores()
    }
);
