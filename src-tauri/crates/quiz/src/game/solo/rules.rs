//! What makes one game differ from another.

use hunch_messages::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Question, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Classic,
    Snippets,
    Choices,
    /// One round of snippets. Leaving it shows no answer, so that it can be taken up later.
    Daily,
    /// There are three choices, a wrong one only drops out, nothing costs points, and the answer stays up until Next.
    Children,
    /// Songs are placed in order of year until the lives are gone. The answer stays up until Next.
    Timeline,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    /// `None` for an endless game.
    pub rounds: Option<u32>,
    pub strict: bool,
    /// Whether naming a song earns a token, in Timeline.
    pub has_tokens: bool,
    /// Each round asks one of these that its song has an answer to, or else the title.
    pub questions: Vec<Question>,
}

impl Mode {
    pub fn has_choices(self) -> bool {
        matches!(self, Self::Choices | Self::Children)
    }

    pub(super) fn has_countdown(self) -> bool {
        !matches!(self, Self::Children | Self::Timeline)
    }

    pub fn has_snippets(self) -> bool {
        matches!(self, Self::Snippets | Self::Daily)
    }
}

impl Rules {
    /// The rules as their mode plays them, or why they cannot be played.
    pub(super) fn checked(mut self) -> Result<Self, Refusal> {
        match self.mode {
            Mode::Daily => self.rounds = Some(1),
            Mode::Timeline => (self.rounds, self.questions) = (None, Vec::new()),
            Mode::Classic | Mode::Snippets | Mode::Choices | Mode::Children => {}
        }
        if self.rounds.is_some_and(|rounds| !(1..=1000).contains(&rounds)) {
            return Err(Refusal::Rules(message!("start-round-count")));
        }
        Ok(self)
    }
}
