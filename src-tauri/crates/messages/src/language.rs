//! The languages that Hunch speaks.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum InterfaceLanguage {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "pt")]
    Portuguese,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "nl")]
    Dutch,
}

impl InterfaceLanguage {
    pub const ALL: [Self; 6] =
        [Self::English, Self::Spanish, Self::Portuguese, Self::French, Self::German, Self::Dutch];

    /// The first of some tags, such as `de-AT`, whose language Hunch speaks. Otherwise English.
    pub fn first_of<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        let spoken = |tag: &str| {
            let code = tag.trim().split(|sign: char| !sign.is_ascii_alphabetic()).next()?;
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.into_iter().find_map(spoken).unwrap_or_default()
    }

    /// Its two letters in ISO 639, which are also the name of its folders in `data/`.
    pub fn code(self) -> &'static str {
        &self.tag()[..2]
    }

    /// What a page's `lang` is set to.
    pub fn tag(self) -> &'static str {
        self.tag_and_name().0
    }

    /// Its own name for itself.
    pub fn name(self) -> &'static str {
        self.tag_and_name().1
    }

    fn tag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", "English"),
            Self::Spanish => ("es", "Español"),
            Self::Portuguese => ("pt-BR", "Português"),
            Self::French => ("fr", "Français"),
            Self::German => ("de", "Deutsch"),
            Self::Dutch => ("nl", "Nederlands"),
        }
    }
}
