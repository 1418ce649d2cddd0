//! The chosen variant as the page needs to know it.

use std::collections::BTreeMap;

use hunch_messages::{InterfaceLanguage, Message};
use hunch_wordle::{Format, Language};
use serde::Serialize;
use ts_rs::TS;

use crate::variant::settings::WordleSettings;
use crate::variant::words::Words;
use crate::variant::{GameLanguage, Variant};

/// What every Wordle screen needs to know of the game, and what the picker offers.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChosenGame {
    variant: Variant,
    /// It differs between any two variants.
    key: String,
    name: Message,
    language_name: Message,
    boards: usize,
    rows: usize,
    is_nyts: bool,
    has_meanings: bool,
    /// The rows of its keyboard.
    keyboard: Vec<String>,
    /// The letters that each typed character stands for. Any other character is not taken.
    typing: BTreeMap<char, String>,
    /// A language tag under which the page's capitals are this alphabet's.
    casing: &'static str,
    formats: Vec<FormatChoice>,
    /// The bundled languages, and then the player's word files.
    languages: Vec<(GameLanguage, String)>,
    /// The interface's language, if it is one of those and has never been offered.
    offer: Option<(GameLanguage, Message)>,
    /// A picture or a result has been shared with Hunch, and no screen has taken it yet.
    has_received: bool,
    settings: WordleSettings,
}

#[derive(Serialize, TS)]
struct FormatChoice {
    format: Format,
    name: &'static str,
    boards: usize,
    rows: usize,
}

impl ChosenGame {
    pub(crate) fn new(
        words: &Words,
        languages: Vec<GameLanguage>,
        settings: WordleSettings,
        interface: InterfaceLanguage,
        has_received: bool,
    ) -> Self {
        let (variant, alphabet) = (words.variant(), words.alphabet());
        let choice = |&format: &Format| FormatChoice {
            format,
            name: format.name(),
            boards: format.boards(),
            rows: format.rows(),
        };
        let spoken = interface.code().parse::<Language>().ok().map(GameLanguage::Other);
        let offer =
            spoken.filter(|_| !settings.has_offered_language && variant.language == GameLanguage::English);
        Self {
            variant: variant.clone(),
            key: variant.key(),
            name: variant.name(),
            language_name: variant.language.name(),
            boards: variant.format.boards(),
            rows: variant.format.rows(),
            is_nyts: variant.is_nyts(),
            has_meanings: alphabet.is_english(),
            keyboard: alphabet.keyboard().into(),
            typing: alphabet.typing(),
            casing: if alphabet.has_dotless_i() { "tr" } else { "en" },
            formats: Format::ALL.iter().map(choice).collect(),
            languages: languages
                .iter()
                .map(|language| (language.clone(), language.own_name().into()))
                .collect(),
            offer: offer.map(|language| (language.clone(), language.name())),
            has_received,
            settings,
        }
    }
}
