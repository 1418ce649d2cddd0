//! Pictures and results that were dropped on the window or shared by another app. Each waits for a
//! screen to take it.

use std::path::PathBuf;

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;

use crate::game::view::WordleView;
use crate::screens::Screen;
use crate::service::Wordle;
use crate::shared::{self, GameSource, Shared};
use crate::update::WordleUpdate;
use crate::variant::Variant;

impl Wordle {
    /// Pictures that were dropped on the window.
    pub fn receive_files(&self, paths: &[PathBuf]) {
        self.receive(match paths {
            [path] => shared::read_file(&self.screens().parts.words, path),
            _ => Err(Failure::input(message!("screenshot-several"))),
        });
    }

    /// A picture that another app has shared, or why it could not be had.
    pub fn receive_picture(&self, base64: Result<&str, &str>) {
        let failure = |cause: &str| Failure::file(message!("screenshot-not-shared", cause));
        self.receive(
            base64
                .map_err(failure)
                .and_then(|base64| shared::read_base64(&self.screens().parts.words, base64)),
        );
    }

    /// A result that another app has shared.
    pub fn receive_text(&self, text: String) {
        self.receive(Ok(Shared::Text(text)));
    }

    fn receive(&self, shared: Result<Shared>) {
        *self.received.lock() = Some(shared);
        self.updates.send(WordleUpdate::Received);
    }

    /// Puts a picture or a shared result on a screen's board.
    pub fn fill_board(&self, screen: Screen, source: GameSource, consent: Consent) -> Result<WordleView> {
        let screens = self.screens();
        let shared = match source {
            GameSource::Picture { base64 } => shared::read_base64(&screens.parts.words, &base64)?,
            GameSource::Text { text } => Shared::Text(text),
            GameSource::Received => self.take_received(consent)?,
        };
        screens.fill(screen, shared, consent)
    }

    /// What was received is handed over once, and once more if the player has had to be asked about it.
    fn take_received(&self, consent: Consent) -> Result<Shared> {
        let mut last_taken = self.last_taken.lock();
        if consent == Consent::NotAsked {
            *last_taken = Some(self.received.lock().take().ok_or(Failure::OutOfTurn)??);
        }
        last_taken.clone().ok_or(Failure::OutOfTurn)
    }

    /// Moves a picture's game to the language that fits it, and changes to that language.
    pub fn use_pictures_language(&self, screen: Screen, consent: Consent) -> Result<()> {
        let (from, today) = (self.screens(), self.calendar.today());
        let (language, pictured) = from.game(screen).other_reading.ok_or(Failure::OutOfTurn)?;
        let to = self.screens_of(Variant { language: language.clone(), format: from.parts.format() });
        to.fill(screen, Shared::Picture { pictured, other: None }, consent)?;
        from.kept(screen).with(|kept| kept.undo(today));
        self.choose_language(language);
        Ok(())
    }
}
