//! Which Wordle the screens are for: its format and its language. Each has its own boards and stats.

pub mod chosen;
pub mod parts;
pub mod settings;
pub mod word_files;
pub mod words;

use hunch_messages::{InterfaceLanguage, Message, message};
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
    // Not for display.
    pub fn key(&self) -> String {
        let language = match &self.language {
            GameLanguage::English => None,
            GameLanguage::File(name) => Some(format!("with {name}")),
            GameLanguage::Other(language) => Some(language.code().into()),
        };
        let format = (self.format != Format::Wordle).then(|| self.format.name().to_owned());
        [format, language].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn name(&self) -> Message {
        let format = self.format.name();
        match &self.language {
            GameLanguage::English => Message::plain(format),
            GameLanguage::File(_) => message!("variant-own-words", format),
            GameLanguage::Other(_) => {
                message!("variant-in-language", language = self.language.name(), format)
            }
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

    /// Its name within a sentence, in the interface's language.
    pub fn name(&self) -> Message {
        match self {
            Self::File(name) => Message::plain(name),
            Self::English => message!("language-en"),
            Self::Other(Language::Spanish) => message!("language-es"),
            Self::Other(Language::Portuguese) => message!("language-pt"),
            Self::Other(Language::French) => message!("language-fr"),
            Self::Other(Language::German) => message!("language-de"),
            Self::Other(Language::Dutch) => message!("language-nl"),
        }
    }

    /// What its own speakers call it.
    pub fn own_name(&self) -> &str {
        match self {
            Self::File(name) => name,
            Self::English => InterfaceLanguage::English.name(),
            Self::Other(language) => language.own_name(),
        }
    }
}
