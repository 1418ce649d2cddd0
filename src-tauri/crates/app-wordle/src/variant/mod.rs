//! Which Wordle the screens are for: its format and its language. Each has its own boards and stats.

pub mod chosen;
pub mod parts;
pub mod settings;
pub mod word_files;
pub mod words;

use hunch_wordle::{Format, Language};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Variant {
    pub format: Format,
    pub language: GameLanguage,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameLanguage {
    #[default]
    English,
    /// The words of one of the player's files, by its name in Hunch.
    File(String),
    #[serde(untagged)]
    Other(Language),
}

impl Variant {
    /// Its name in the store and in exports. English Wordle's is empty.
    pub fn key(&self) -> String {
        let language = match &self.language {
            GameLanguage::English => None,
            GameLanguage::File(name) => Some(format!("with {name}")),
            GameLanguage::Other(language) => Some(language.code().into()),
        };
        let format = (self.format != Format::Wordle).then(|| self.format.name().to_owned());
        [format, language].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn name(&self) -> String {
        let format = self.format.name();
        match &self.language {
            GameLanguage::English => format.into(),
            GameLanguage::File(_) => format!("{format}, my words"),
            GameLanguage::Other(language) => format!("{} {format}", language.name()),
        }
    }

    /// Only this one has the NYT's puzzle numbers and past answers.
    pub fn is_nyts(&self) -> bool {
        *self == Self::default()
    }
}

impl GameLanguage {
    /// English, and the languages that Hunch has a dictionary of.
    pub fn bundled() -> impl Iterator<Item = Self> {
        [Self::English].into_iter().chain(Language::ALL.iter().copied().map(Self::Other))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::English => "English",
            Self::File(name) => name,
            Self::Other(language) => language.name(),
        }
    }
}
