//! What a screen keeps in the store: its game, and the games that Undo goes back to.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Rules};

const UNDO_STEPS: usize = 50;

#[derive(Default, Serialize, Deserialize)]
pub struct KeptGame {
    pub now: Game,
    /// The latest is last.
    earlier: Vec<Game>,
    /// The rules that the player has chosen for this screen's new games.
    pub usual_rules: Rules,
    /// The last day on which the player changed this game, or said that they mean it.
    pub touched_on: u32,
    /// How many steps of help have been uncovered for this position.
    #[serde(skip)]
    pub uncovered: usize,
}

impl KeptGame {
    /// A game with nothing of the last one in it.
    pub fn blank(&self) -> Game {
        Game { rules: self.usual_rules, ..Game::default() }
    }

    /// Makes `next` the game, as one step of Undo.
    pub fn step_to(&mut self, next: Game, today: u32) {
        self.touched_on = today;
        if next != self.now {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS - 1));
            self.earlier.push(std::mem::replace(&mut self.now, next));
            self.uncovered = 0;
        }
    }

    /// Makes `next` the game, with no way back.
    pub fn start_with(&mut self, next: Game) {
        (self.now, self.uncovered) = (next, 0);
        self.earlier.clear();
    }

    /// False if there is nothing to go back to.
    pub fn undo(&mut self, today: u32) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        (self.now, self.touched_on, self.uncovered) = (earlier, today, 0);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether the game was left on an earlier day, so that a new word may be meant for another game.
    pub fn is_left_over(&self, today: u32) -> bool {
        !self.now.rows.is_empty() && self.touched_on != today && self.now.day != Some(today)
    }
}
