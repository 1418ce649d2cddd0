//! The player's choices for Wordle. A field that a stored copy lacks takes its default.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct WordleSettings {
    /// Whether Find words also lists its words in a dialog.
    pub result_dialog: bool,
    /// Orange and blue tiles.
    pub high_contrast: bool,
    pub answers: Answers,
    pub hard: bool,
    /// Whether Solve keeps its words and advice covered.
    pub covered: bool,
    /// Hard mode for the next practice game. `None` until it is chosen, and then as the last game was.
    pub practice_hard: Option<bool>,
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

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum WordleChange {
    ResultDialog(bool),
    HighContrast(bool),
    Answers(Answers),
    Hard(bool),
    Covered(bool),
    PracticeHard(bool),
}

impl Default for WordleSettings {
    fn default() -> Self {
        Self {
            result_dialog: true,
            high_contrast: false,
            answers: Answers::Today,
            hard: false,
            covered: false,
            practice_hard: None,
        }
    }
}

impl WordleSettings {
    pub(super) fn apply(&mut self, change: WordleChange) {
        match change {
            WordleChange::ResultDialog(on) => self.result_dialog = on,
            WordleChange::HighContrast(on) => self.high_contrast = on,
            WordleChange::Answers(answers) => self.answers = answers,
            WordleChange::Hard(on) => self.hard = on,
            WordleChange::Covered(on) => self.covered = on,
            WordleChange::PracticeHard(on) => self.practice_hard = Some(on),
        }
    }
}
