//! The player's choices. A field that a stored copy lacks takes its default.

use hunch_music::itunes::Storefront;
use hunch_quiz::game::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Failure, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// Whether Find words also lists its words in a dialog.
    pub result_dialog: bool,
    /// Orange and blue tiles.
    pub high_contrast: bool,
    pub answers: Answers,
    pub hard: bool,
    /// Whether Solve keeps its words and advice covered.
    pub covered: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub rules: Rules,
    pub storefront: Storefront,
}

/// Which words Solve takes for possible answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Answers {
    Today,
    Classic,
    All,
    /// The word file loaded in Find words.
    Own,
}

impl Default for Settings {
    fn default() -> Self {
        let country = sys_locale::get_locale().and_then(|locale| country_of(&locale));
        let storefront = country
            .map_or_else(Storefront::default, |country| Storefront { country, ..Storefront::default() });
        Self {
            result_dialog: true,
            high_contrast: false,
            answers: Answers::Today,
            hard: false,
            covered: false,
            volume: 80,
            rules: Rules::default(),
            storefront,
        }
    }
}

impl Settings {
    /// The rules are only kept small here. A party may be half made, and is judged when it starts.
    pub fn checked(mut self) -> Result<Self> {
        let country = self.storefront.country.trim().to_uppercase();
        if !is_country(&country) {
            return Err(Failure::new("a country is two letters, such as US, GB or JP"));
        } else if self.volume > 100
            || self.rules.players.len() > 8
            || self.rules.players.iter().any(|name| name.len() > 200)
        {
            return Err(Failure::new(
                "the volume goes up to 100, and a party up to 8 players with short names",
            ));
        }
        self.storefront.country = if country == "UK" { "GB".into() } else { country };
        Ok(self)
    }
}

fn is_country(code: &str) -> bool {
    code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn country_of(locale: &str) -> Option<String> {
    locale.split(['-', '_', '.', '@']).skip(1).find(|part| is_country(part)).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_country_comes_from_the_locale() {
        let countries = ["en-GB", "zh-Hant-TW", "de_AT.UTF-8", "es-419", "C"]
            .map(|locale| super::country_of(locale).unwrap_or_default());
        assert_eq!(countries, ["GB", "TW", "AT", "", ""]);
    }
}
