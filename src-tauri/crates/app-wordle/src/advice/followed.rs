//! The moves in which the player took Solve's advice.
//!
//! A review weighs words as Solve did that day, but by then the player may have fetched more history,
//! searched deeper or changed a setting. With this record it still never blames them for following.

use hunch_store::Document;
use hunch_wordle::{GamePosition, Word};

use crate::variant::parts::ScreenParts;

/// About a year of games.
const MOVES_KEPT: usize = 1200;

pub struct FollowedAdvice {
    /// Each is a day, and its game's words up to the advised one. Latest last.
    moves: Document<Vec<(u32, Vec<Word>)>>,
}

impl FollowedAdvice {
    pub fn new(parts: &ScreenParts) -> Self {
        Self { moves: parts.document("advice followed") }
    }

    pub fn record(&self, day: u32, words: Vec<Word>) {
        self.moves.with(|moves| {
            moves.drain(..moves.len().saturating_sub(MOVES_KEPT));
            let played = (day, words);
            if !moves.contains(&played) {
                moves.push(played);
            }
        });
    }

    /// For a game that is moved to another day.
    pub fn copy_day(&self, from: u32, to: u32) {
        self.moves.with(|moves| {
            let of_that_day = moves.iter().filter(|(day, _)| *day == from);
            let copies: Vec<_> = of_that_day.map(|(_, words)| (to, words.clone())).collect();
            moves.extend(copies);
        });
    }

    /// A test of whether a move of that day's game was advised.
    pub fn on(&self, day: u32) -> impl Fn(&GamePosition, Word) -> bool + use<> {
        let moves = self.moves.get();
        move |position, guess| moves.contains(&(day, [position.guesses(), &[guess]].concat()))
    }
}
