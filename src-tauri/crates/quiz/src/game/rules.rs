//! The settings that make one game differ from another.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::title::one_line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Classic,
    Snippets,
    Choices,
    Party,
    /// One round of snippets.
    Daily,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    /// `None` for an endless game.
    pub rounds: Option<u32>,
    pub strict: bool,
    /// Players or teams, in a party.
    pub players: Vec<String>,
}

impl Mode {
    pub fn has_snippets(self) -> bool {
        matches!(self, Self::Snippets | Self::Daily)
    }
}

impl Rules {
    /// The rules without what their mode does not use, or why they cannot be played.
    pub(super) fn checked(mut self) -> Result<Self, Refusal> {
        if self.mode == Mode::Daily {
            self.rounds = Some(1);
        }
        self.players = self.players.iter().map(|name| one_line(name)).collect();
        self.players.retain(|name| !name.is_empty() && self.mode == Mode::Party);
        let repeats = |(at, name)| self.players[..at].contains(name);
        let fault = if self.rounds.is_some_and(|rounds| !(1..=1000).contains(&rounds)) {
            "A game has 1 to 1,000 rounds, or is endless."
        } else if self.mode == Mode::Party && !(2..=8).contains(&self.players.len()) {
            "A party needs 2 to 8 named players or teams."
        } else if self.players.iter().any(|name| name.chars().count() > 24) {
            "A player's name can be 24 characters at most."
        } else if self.players.iter().enumerate().any(repeats) {
            "Two players have the same name."
        } else {
            return Ok(self);
        };
        Err(Refusal::Rules(fault))
    }
}
