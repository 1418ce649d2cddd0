//! The player's choices for Wordle. A field that a stored copy lacks takes its default.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::spec::Game;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct WordleSettings {
    /// Whether Find words also lists its words in a dialog.
    pub result_dialog: bool,
    /// Orange and blue tiles.
    pub high_contrast: bool,
    pub answers: Answers,
    pub hard: bool,
    /// `None` until the player has been asked.
    pub help: Option<HelpChoice>,
    /// Whether advice keeps to words that most people know.
    pub familiar: bool,
    /// Whether past answers are fetched without asking. `None` until the player has been asked.
    pub keeps_history: Option<bool>,
    /// Whether practice words are only very common ones.
    pub practice_easy: bool,
    /// Hard mode for the next practice game. `None` until it is chosen, and then as the last game was.
    pub practice_hard: Option<bool>,
    pub game: Game,
    /// Whether the system's language has been offered.
    pub has_offered_language: bool,
}

/// How much Solve gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HelpChoice {
    Nudges,
    BestGuess,
}

/// Which words Solve takes for possible answers in English.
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
    Help(HelpChoice),
    Familiar(bool),
    KeepsHistory(bool),
    PracticeEasy(bool),
    PracticeHard(bool),
    Game(Game),
    HasOfferedLanguage(bool),
}

impl Answers {
    /// What the store calls it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Today => "today",
            Self::Classic => "classic",
            Self::All => "all",
            Self::Own => "own",
        }
    }

    pub(crate) fn named(name: &str) -> Self {
        [Self::Classic, Self::All, Self::Own]
            .into_iter()
            .find(|answers| answers.name() == name)
            .unwrap_or(Self::Today)
    }
}

impl Default for WordleSettings {
    fn default() -> Self {
        Self {
            result_dialog: true,
            high_contrast: false,
            answers: Answers::Today,
            hard: false,
            help: None,
            familiar: true,
            keeps_history: None,
            practice_easy: false,
            practice_hard: None,
            game: Game::default(),
            has_offered_language: false,
        }
    }
}

impl WordleSettings {
    /// Solve cannot go on with a word file that is gone.
    pub fn forget_own_words(&mut self) {
        if self.answers == Answers::Own {
            self.answers = Answers::Today;
        }
    }

    pub(crate) fn apply(&mut self, change: WordleChange) {
        match change {
            WordleChange::ResultDialog(on) => self.result_dialog = on,
            WordleChange::HighContrast(on) => self.high_contrast = on,
            WordleChange::Answers(answers) => self.answers = answers,
            WordleChange::Hard(on) => self.hard = on,
            WordleChange::Help(choice) => self.help = Some(choice),
            WordleChange::Familiar(on) => self.familiar = on,
            WordleChange::KeepsHistory(on) => self.keeps_history = Some(on),
            WordleChange::PracticeEasy(on) => self.practice_easy = on,
            WordleChange::PracticeHard(on) => self.practice_hard = Some(on),
            WordleChange::Game(game) => self.game = game,
            WordleChange::HasOfferedLanguage(on) => self.has_offered_language = on,
        }
    }
}
