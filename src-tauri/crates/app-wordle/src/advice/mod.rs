//! The help that a game can get: nudges, the words that are left, and the best guesses.

pub mod followed;
pub mod guesses;
pub mod help;
pub mod openers;
pub mod search_slot;

use std::sync::Arc;

use hunch_app_base::{Failure, Result, Updates};
use hunch_wordle::solver::Effort;
use hunch_wordle::{Clue, GamePosition, Position, Word};
use parking_lot::Mutex;

use crate::advice::guesses::{AdviceView, GuessView};
use crate::advice::search_slot::SearchSlot;

/// Searches for one game at a time, in the background.
pub struct Adviser {
    updates: Updates<AdviceView>,
    advice: SearchSlot,
    comparison: SearchSlot,
    last_advised: Arc<Mutex<Advised>>,
}

/// A game, and each word that has been shown as its best guess while the search improved.
#[derive(Default)]
struct Advised {
    guesses: Vec<Word>,
    clues: Vec<Vec<Clue>>,
    best_guesses: Vec<Word>,
}

impl Adviser {
    pub fn new(updates: Updates<AdviceView>) -> Self {
        let (advice, comparison, last_advised) = Default::default();
        Self { updates, advice, comparison, last_advised }
    }

    /// Sends an estimate at once, then better advice as it is found. The game must have a solvable board.
    pub fn advise(&self, turn: u32, game: GamePosition, effort: Effort) {
        let (search, page, last_advised) =
            (self.advice.start(), self.updates.clone(), self.last_advised.clone());
        std::thread::spawn(move || {
            let send = |advice: AdviceView| {
                if !search.is_cancelled() {
                    last_advised.lock().add(&game, advice.guesses[0].word);
                    page.send(advice);
                }
            };
            match game.only_board() {
                Some(board) => guesses::search_one_board(&search, turn, board, effort, &send),
                None => guesses::search_several(&search, turn, &game, &send),
            }
        });
    }

    /// How a word of the player's own would do.
    pub fn rate(&self, board: &Position, word: Word) -> Result<GuessView> {
        let search = self.comparison.start();
        let rated = tokio::task::block_in_place(|| search.solver(Effort::Standard).rate(board, word));
        Ok(GuessView::new(board, &rated.map_err(|_| Failure::Cancelled)?.ratings[0]))
    }

    /// If `guesses` have followed the last advice, this gives them up to the advised one.
    pub fn followed_by(&self, guesses: &[Word]) -> Option<Vec<Word>> {
        let advised = self.last_advised.lock();
        let next = guesses.strip_prefix(&advised.guesses[..])?.first()?;
        advised.best_guesses.contains(next).then(|| guesses[..=advised.guesses.len()].into())
    }

    pub fn stop(&self) {
        self.advice.cancel();
        self.comparison.cancel();
    }
}

impl Advised {
    fn add(&mut self, game: &GamePosition, best: Word) {
        let clues: Vec<Vec<Clue>> = game.boards().iter().map(|board| board.clues().into()).collect();
        if clues != self.clues {
            *self = Self { guesses: game.guesses().into(), clues, best_guesses: Vec::new() };
        }
        if !self.best_guesses.contains(&best) {
            self.best_guesses.push(best);
        }
    }
}
