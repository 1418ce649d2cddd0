//! The Review screen.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{
    GameSource, GridFacts, GridRow, ReviewScreen, ReviewView, Shared, TypedGame, WordleId,
};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_review(app: &App) -> Result<ReviewScreen> {
        Ok(app.wordle.one_board().reviews.screen())
    }

    async fn close_review(app: &App) -> Result<ReviewView> {
        Ok(app.wordle.one_board().reviews.close())
    }

    async fn review_game(app: &App, game: TypedGame, consent: Consent) -> Result<ReviewView> {
        app.wordle.one_board().reviews.review_typed(&game, consent)
    }

    async fn review_board(app: &App, answer: Option<String>, consent: Consent) -> Result<ReviewView> {
        app.wordle.review_board(answer.as_deref(), consent)
    }

    async fn reopen_game(app: &App, game: WordleId) -> Result<ReviewView> {
        app.wordle.one_board().reviews.reopen(game)
    }

    async fn read_grid(app: &App, text: String, answer: String) -> Result<Vec<GridRow>> {
        app.wordle.one_board().reviews.words_of_grid(&text, &answer)
    }

    async fn grid_facts(app: &App, text: String) -> Result<GridFacts> {
        app.wordle.one_board().reviews.facts_of(Shared::Result(text))
    }

    #[most_bytes(super::MOST_PICTURE_BYTES)]
    async fn fill_review(app: &App, source: GameSource) -> Result<GridFacts> {
        app.wordle.one_board().reviews.facts_of(app.wordle.take(source)?)
    }
);
