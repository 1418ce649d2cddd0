//! The player's choices for Wordle. A field that a stored copy lacks takes its default.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::variant::Variant;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct WordleSettings {
    /// Whether Find words also lists its words in a dialog.
    pub result_dialog: bool,
    /// Whether a letter in Find's bottom row is also not in its box's place, as a yellow tile is not.
    pub misplaced: bool,
    /// Orange and blue tiles.
    pub high_contrast: bool,
    /// `None` until the player has been asked.
    pub help: Option<HelpChoice>,
    /// Whether advice keeps to words that most people know.
    pub familiar: bool,
    /// Whether past answers are fetched without asking. `None` until the player has been asked.
    pub keeps_history: Option<bool>,
    /// Whether practice words are only very common ones.
    pub practice_easy: bool,
    pub variant: Variant,
    /// Whether the interface's language has been offered.
    pub has_offered_language: bool,
}

/// How much Solve gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HelpChoice {
    Nudges,
    BestGuess,
}

#[derive(Clone, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum WordleChange {
    ResultDialog(bool),
    Misplaced(bool),
    HighContrast(bool),
    Help(HelpChoice),
    Familiar(bool),
    KeepsHistory(bool),
    PracticeEasy(bool),
    Variant(Variant),
    HasOfferedLanguage(bool),
}

impl Default for WordleSettings {
    fn default() -> Self {
        Self {
            result_dialog: true,
            misplaced: false,
            high_contrast: false,
            help: None,
            familiar: true,
            keeps_history: None,
            practice_easy: false,
            variant: Variant::default(),
            has_offered_language: false,
        }
    }
}

impl WordleSettings {
    pub(crate) fn apply(&mut self, change: WordleChange) {
        match change {
            WordleChange::ResultDialog(on) => self.result_dialog = on,
            WordleChange::Misplaced(on) => self.misplaced = on,
            WordleChange::HighContrast(on) => self.high_contrast = on,
            WordleChange::Help(choice) => self.help = Some(choice),
            WordleChange::Familiar(on) => self.familiar = on,
            WordleChange::KeepsHistory(on) => self.keeps_history = Some(on),
            WordleChange::PracticeEasy(on) => self.practice_easy = on,
            WordleChange::Variant(variant) => self.variant = variant,
            WordleChange::HasOfferedLanguage(on) => self.has_offered_language = on,
        }
    }
}
