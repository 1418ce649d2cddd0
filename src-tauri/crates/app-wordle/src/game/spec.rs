//! Which game the Wordle screens are for: how many boards it has, and its language.

use hunch_wordle::{Format, Language};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Game {
    /// `None` is one board.
    pub format: Option<Format>,
    pub language: GameLanguage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameLanguage {
    #[default]
    English,
    /// That of the player's word file.
    Own,
    #[serde(untagged)]
    Other(Language),
}

impl Game {
    /// Its name in the store, under which it keeps its board and its stats. English Wordle's is empty.
    /// Each word file is a game of its own.
    pub(crate) fn key(self, own_file: Option<&str>) -> String {
        let language = match self.language {
            GameLanguage::English => None,
            GameLanguage::Own => own_file.map(|name| format!("with {name}")),
            GameLanguage::Other(language) => Some(language.code().into()),
        };
        let parts = [self.format.map(|format| format.name().to_owned()), language];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn name(self) -> String {
        let format = format_name(self.format);
        match self.language {
            GameLanguage::English => format.into(),
            GameLanguage::Own => format!("{format}, my words"),
            GameLanguage::Other(language) => format!("{} {format}", language.name()),
        }
    }

    pub(crate) fn with_one_board(self) -> Self {
        Self { format: None, ..self }
    }
}

pub fn format_name(format: Option<Format>) -> &'static str {
    format.map_or("Wordle", Format::name)
}
