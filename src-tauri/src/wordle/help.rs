//! What is uncovered of a position: some nudges, and in the end the words themselves.

use hunch_wordle::{NUDGES, Position, nudges};
use serde::Serialize;
use ts_rs::TS;

use super::words::Listed;
use crate::app::App;

/// Uncovering this many steps shows everything.
pub const ALL_STEPS: usize = NUDGES + 1;
/// How many words are sent unless the player asks for all.
const FIRST_WORDS: usize = 60;

#[derive(Serialize, TS)]
pub struct Help {
    pub nudges: Vec<String>,
    /// The step that would be uncovered next, from zero.
    pub next: Option<usize>,
    /// How many words fit, and the likeliest of them. `None` while they are covered.
    pub words: Option<(usize, Vec<Listed>)>,
}

impl Help {
    pub fn new(app: &App, position: &Position, steps: usize) -> Self {
        if steps < ALL_STEPS {
            return Self { nudges: nudges(position, steps), next: Some(steps), words: None };
        }
        Self {
            nudges: Vec::new(),
            next: None,
            words: Some((position.count(), possible_words(app, position, FIRST_WORDS))),
        }
    }
}

pub fn possible_words(app: &App, position: &Position, most: usize) -> Vec<Listed> {
    app.listed(position.chances().take(most).map(|(word, chance)| (word, Some(chance))))
}
