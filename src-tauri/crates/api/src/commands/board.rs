//! The board of Solve, Practice, Review and a friend's game.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{GameEdit, GameSource, GuessView, Listed, Screen, WordCheck, WordleView};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_board(app: &App, screen: Screen) -> Result<WordleView> {
        app.wordle.screens().open(screen)
    }

    async fn edit_board(app: &App, screen: Screen, edit: GameEdit, consent: Consent) -> Result<WordleView> {
        app.wordle.screens().edit(screen, edit, consent)
    }

    #[most_bytes(super::MOST_PICTURE_BYTES)]
    async fn fill_board(
        app: &App,
        screen: Screen,
        source: GameSource,
        consent: Consent,
    ) -> Result<WordleView> {
        app.wordle.fill_board(screen, source, consent)
    }

    async fn use_pictures_language(app: &App, screen: Screen, consent: Consent) -> Result<()> {
        app.wordle.use_pictures_language(screen, consent)
    }

    async fn count_board(app: &App, screen: Screen, consent: Consent) -> Result<WordleView> {
        app.wordle.screens().count_board(screen, consent)
    }

    async fn new_practice(app: &App, consent: Consent) -> Result<WordleView> {
        app.wordle.screens().new_practice(consent)
    }

    async fn search_deeper(app: &App, screen: Screen) -> Result<WordleView> {
        Ok(app.wordle.screens().search_deeper(screen))
    }

    async fn stop_search(app: &App) -> Result<()> {
        app.wordle.screens().stop_searching();
        Ok(())
    }

    async fn all_words(app: &App, screen: Screen) -> Result<Vec<Listed>> {
        app.wordle.screens().all_words(screen)
    }

    async fn compare_word(app: &App, screen: Screen, word: String) -> Result<GuessView> {
        app.wordle.screens().compare_word(screen, &word)
    }

    async fn check_word(app: &App, screen: Screen, word: String) -> Result<WordCheck> {
        app.wordle.screens().check_word(screen, &word)
    }
);
