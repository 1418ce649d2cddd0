//! The chosen game as the page needs to know it.

use std::collections::BTreeMap;

use hunch_wordle::{Format, Language, ROWS};
use serde::Serialize;
use ts_rs::TS;

use crate::game::settings::WordleSettings;
use crate::game::spec::{Game, GameLanguage, format_name};
use crate::game::words::Words;

/// What every Wordle screen needs to know of the game, and what the picker offers.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChosenGame {
    game: Game,
    name: String,
    /// The rows of its keyboard.
    keyboard: Vec<String>,
    /// The letters that each typed character stands for. Any other character is not taken.
    typing: BTreeMap<char, String>,
    /// A language tag under which the page's capitals are this alphabet's.
    casing: &'static str,
    formats: Vec<FormatChoice>,
    languages: Vec<(GameLanguage, String)>,
    /// The system's language, if it is one of those and has never been offered.
    offer: Option<(GameLanguage, &'static str)>,
    /// A picture or a result has been shared with Hunch, and no screen has taken it yet.
    has_received: bool,
    settings: WordleSettings,
}

#[derive(Serialize, TS)]
struct FormatChoice {
    format: Option<Format>,
    name: &'static str,
    boards: usize,
    rows: usize,
}

impl ChosenGame {
    pub(crate) fn new(
        words: &Words,
        settings: WordleSettings,
        locale: Option<&str>,
        has_received: bool,
    ) -> Self {
        let (game, alphabet) = (words.game(), words.alphabet());
        let choice = |format: Option<Format>| FormatChoice {
            format,
            name: format_name(format),
            boards: format.map_or(1, Format::boards),
            rows: format.map_or(ROWS, Format::rows),
        };
        let others =
            Language::ALL.iter().map(|&language| (GameLanguage::Other(language), language.name().into()));
        let own = words.own_name().map(|name| (GameLanguage::Own, name));
        // A locale is such as pt-BR or de_AT.
        let system = locale.and_then(|locale| locale.split(['-', '_']).next()?.parse::<Language>().ok());
        let offer =
            system.filter(|_| !settings.has_offered_language && game.language == GameLanguage::English);
        Self {
            game,
            name: game.name(),
            keyboard: alphabet.keyboard().into(),
            typing: alphabet.typing(),
            casing: if alphabet.has_dotless_i() { "tr" } else { "en" },
            formats: [None].into_iter().chain(Format::ALL.iter().copied().map(Some)).map(choice).collect(),
            languages: [(GameLanguage::English, "English".into())]
                .into_iter()
                .chain(others)
                .chain(own)
                .collect(),
            offer: offer.map(|language| (GameLanguage::Other(language), language.name())),
            has_received,
            settings,
        }
    }
}
