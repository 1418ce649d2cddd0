//! Find words.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{Finding, WordSource};
use hunch_messages::Message;
use hunch_wordle::Word;
use hunch_wordle::boxes::Boxes;

use crate::app::App;
use crate::command::commands;

commands!(
    async fn find_words(app: &App, boxes: Boxes) -> Result<Finding> {
        Ok(app.wordle.screens().finder.find(&boxes))
    }

    async fn word_source(app: &App) -> Result<WordSource> {
        Ok(app.wordle.screens().finder.source())
    }

    async fn load_words(app: &App) -> Result<WordSource> {
        app.wordle.load_words()
    }

    async fn save_words(app: &App) -> Result<()> {
        app.wordle.screens().finder.save_file()
    }

    async fn remove_words(app: &App, consent: Consent) -> Result<()> {
        app.wordle.remove_words(consent)
    }

    async fn meaning(app: &App, word: Word) -> Result<Option<Message>> {
        Ok(app.wordle.screens().finder.meaning(word))
    }
);
