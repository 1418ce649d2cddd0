//! Pictures and results that were dropped on the window or shared by another app. Each waits for a
//! screen to take it.

use std::path::PathBuf;

use hunch_app_base::{Failure, Result};
use hunch_wordle::Format;

use crate::board::pictures;
use crate::board::pictures::{GameSource, Shared};
use crate::service::Wordle;
use crate::solve::BoardView;
use crate::update::WordleUpdate;

impl Wordle {
    /// Pictures that were dropped on the window.
    pub fn receive_files(&self, paths: &[PathBuf]) {
        self.receive(match paths {
            [path] => pictures::read_file(&self.screens().words, path),
            _ => Err(Failure::input("drop one picture at a time")),
        });
    }

    /// A picture that another app has shared, or why it could not be had.
    pub fn receive_picture(&self, base64: Result<&str, &str>) {
        let failure = |cause| Failure::file(format!("the shared picture could not be opened: {cause}"));
        self.receive(
            base64.map_err(failure).and_then(|base64| pictures::read_base64(&self.screens().words, base64)),
        );
    }

    /// A result that another app has shared.
    pub fn receive_text(&self, text: String) {
        self.receive(Ok(Shared::Result(text)));
    }

    fn receive(&self, shared: Result<Shared>) {
        *self.received.lock() = Some(shared);
        self.updates.send(WordleUpdate::Received);
    }

    /// Reads a picture, or hands over what was received, once.
    pub fn take(&self, source: GameSource) -> Result<Shared> {
        match source {
            GameSource::Picture { base64 } => pictures::read_base64(&self.screens().words, &base64),
            GameSource::Received => self.received.lock().take().ok_or(Failure::OutOfTurn)?,
        }
    }

    pub fn fill_board(&self, source: GameSource) -> Result<BoardView> {
        let (screens, shared) = (self.screens(), self.take(source));
        if let Some(name) = screens.words.game().format.map(Format::name) {
            return Err(Failure::input(format!(
                "pictures and results are read only for one board, and the game is {name}"
            )));
        }
        screens.solve.fill(shared?)
    }
}
