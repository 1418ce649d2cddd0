//! The languages, and how their games spell words.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const WORD_LENGTH: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Language {
    Spanish,
    Portuguese,
    French,
    German,
    Dutch,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Spanish, Self::Portuguese, Self::French, Self::German, Self::Dutch];

    pub fn code(self) -> &'static str {
        match self {
            Self::Spanish => "es",
            Self::Portuguese => "pt",
            Self::French => "fr",
            Self::German => "de",
            Self::Dutch => "nl",
        }
    }

    /// The letters beyond a to z that have a key of their own in this language's game.
    fn extra_letters(self) -> &'static str {
        match self {
            Self::Spanish => "ñ",
            Self::German => "äöü",
            Self::Portuguese | Self::French | Self::Dutch => "",
        }
    }

    /// The word as the game spells it, or `None` if that is not five of the game's letters.
    pub fn fold(self, word: &str) -> Option<String> {
        let is_letter = |letter: char| letter.is_ascii_lowercase() || self.extra_letters().contains(letter);
        let mut folded = String::new();
        for letter in word.to_lowercase().nfc() {
            match letter {
                _ if is_letter(letter) => folded.push(letter),
                'ß' => folded.push_str("ss"),
                'œ' => folded.push_str("oe"),
                'æ' => folded.push_str("ae"),
                'ĳ' => folded.push_str("ij"),
                _ => folded.extend(letter.nfd().filter(|part| !is_combining_mark(*part))),
            }
        }
        let is_playable = folded.chars().count() == WORD_LENGTH && folded.chars().all(is_letter);
        is_playable.then_some(folded)
    }

    /// The playable ones of these words. Those that fold to one spelling become one word.
    pub fn fold_all(self, words: impl IntoIterator<Item = impl AsRef<str>>) -> BTreeSet<String> {
        words.into_iter().filter_map(|word| self.fold(word.as_ref())).collect()
    }

    /// Whether the word ends as plurals and conjugated verbs do.
    /// Some base forms end so too, so ask the dictionary first.
    pub fn has_inflected_ending(self, word: &str) -> bool {
        let endings: &[&str] = match self {
            Self::Spanish => &["s", "an", "en", "ad", "ed", "id"],
            Self::Portuguese => &["s", "am", "em", "ou", "ei", "eu", "iu", "ai"],
            Self::French => &["s", "x", "ez", "ent", "ai", "ait", "at", "a"],
            Self::German => &["s", "t", "te", "em", "en", "er"],
            Self::Dutch => &["s", "t", "te", "de", "en"],
        };
        endings.iter().any(|ending| word.ends_with(ending))
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;

    #[test]
    fn words_fold_as_each_game_spells_them() {
        for (language, word, folded) in [
            (Spanish, "ñandú", Some("ñandu")),
            (Spanish, "güero", Some("guero")),
            (Portuguese, "lição", Some("licao")),
            (French, "cœur", Some("coeur")),
            (French, "cœurs", None),
            (German, "süße", Some("süsse")),
            (German, "Cafés", Some("cafes")),
            (German, "Jo-Jo", None),
            (Dutch, "abdĳ", Some("abdij")),
            (Dutch, "ruïne", Some("ruine")),
        ] {
            assert_eq!(language.fold(word).as_deref(), folded, "{word} in {language:?}");
        }
    }
}
