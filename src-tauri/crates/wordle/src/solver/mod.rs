//! Finds the guess that needs the fewest guesses on average, and proves it where it can.
//!
//! This file gives advice from the book of openers or from a search. `passes.rs` decides which searches
//! to run. The search itself is in `search.rs`, over the tables of `table.rs` and the vector kernels.

mod book;
mod bounds;
mod budgets;
mod census;
mod choice;
mod colouring;
mod dominance;
mod endgame;
mod family;
mod kernels;
mod lanes;
mod likeliest;
mod listing;
mod memo;
mod moves;
mod node;
mod opener_search;
mod part;
mod passes;
mod ranking;
mod rating;
mod search;
mod set;
mod several;
mod sieve;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

pub use book::{PROVEN_MARK, promising_openers, sort_openers, write_section};
use moves::Stakes;
use node::Node;
pub use opener_search::OpenerSearch;
use passes::Passes;
pub use rating::Rating;
pub(crate) use rating::{Comparison, Worth};
use rayon::prelude::*;
use serde::Serialize;
use set::Candidate;
pub use several::{SeveralAdvice, estimate_several};
use ts_rs::TS;

use crate::{Clue, Position, Word};

/// On lists that need not win every game, a lost game counts as this many guesses.
pub const LOST_GAME: u64 = 100;
/// On the others a loss outweighs all the guesses of all the games.
const FORBIDDEN_LOSS: u64 = 1_000_000;

/// How long to search. Effort is counted in work, not time, so the advice is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A fraction of a second.
    Standard,
    /// Fifty times that.
    Deep,
    /// Until the best guess is proven, on all of rayon's threads.
    Proof,
}

/// How far advice can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// From one step ahead only.
    Estimate,
    /// Its figures are those of a real strategy, but there may be a better one.
    BestFound,
    Proven,
    /// It is proven that no strategy always wins. The advice is the safest found.
    NoSureWin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Best first. Empty only if no word fits.
    pub ratings: Vec<Rating>,
    pub standing: Standing,
}

/// News from a proof, or from the games of [`Solver::play_each`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// A further share of the work is done. The shares add up to about one.
    Done(f64),
    /// A better guess has been found. A lost game counts in its mean as [`LOST_GAME`].
    Best { guess: Word, mean: f64 },
}

/// The search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Stopped;

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    effort: Effort,
    uses_book: bool,
    cancel: &'a AtomicBool,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Solver<'a> {
    pub fn new(effort: Effort) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { effort, uses_book: true, cancel: &NEVER, progress: &|_| {} }
    }

    /// Searches even the opening move, which is how the book of openers is made.
    pub fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    pub fn cancelled_by(self, cancel: &'a AtomicBool) -> Self {
        Self { cancel, ..self }
    }

    pub fn reporting_to(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// The best guess and up to `count - 1` runners-up. `improved` sees each result on the way.
    pub fn advise(
        &self,
        position: &Position,
        count: usize,
        improved: &mut dyn FnMut(&Advice),
    ) -> Result<Advice, Stopped> {
        match self.book_advice(position, count) {
            Some(advice) if advice.standing == Standing::Estimate => {
                self.rate_again(position, advice, improved)
            }
            Some(advice) => Ok(advice),
            None if position.count() == 0 => Ok(Advice { ratings: Vec::new(), standing: Standing::Proven }),
            None => self.passes(position).advise(count, improved),
        }
    }

    /// The book's best openers, rated under weights that have changed since it was made. Their order
    /// stays, because it comes from a deeper search than this one.
    fn rate_again(
        &self,
        position: &Position,
        mut advice: Advice,
        improved: &mut dyn FnMut(&Advice),
    ) -> Result<Advice, Stopped> {
        for at in 0..advice.ratings.len() {
            improved(&advice);
            advice.ratings[at] = self.rate_at_own_depth(position, advice.ratings[at].guess)?.ratings[0];
        }
        Ok(Advice { standing: Standing::BestFound, ..advice })
    }

    /// The guess that [`Self::advise`] puts first, without the work that only its figures need.
    /// The position must have a word left.
    pub fn choose(&self, position: &Position) -> Result<Word, Stopped> {
        let advice = self.book_advice(position, 1).map_or_else(
            || {
                let passes = self.passes(position);
                passes.settle(passes.best()?)
            },
            Ok,
        )?;
        Ok(advice.ratings[0].guess)
    }

    /// A quicker search for one guess and its rating. Where it is not proven, the advice may be a hair better.
    pub fn best(&self, position: &Position) -> Result<Advice, Stopped> {
        self.book_advice(position, 1).map_or_else(|| self.passes(position).best(), Ok)
    }

    /// The advice, and the rating of `guess`, from searches of one depth so that they can be compared.
    /// The position must have a word left.
    pub(crate) fn compare(&self, position: &Position, guess: Word) -> Result<(Advice, Advice), Stopped> {
        let (best, played) = match self.book_advice(position, 1) {
            None => return self.search_both(position, guess),
            Some(advice) if position.list.must_win() => (Ok(advice), self.rate(position, guess)),
            Some(advice) => {
                let rate = |opener| self.rate_at_own_depth(position, opener);
                rayon::join(|| rate(advice.ratings[0].guess), || rate(guess))
            }
        };
        Ok((best?, played?))
    }

    fn search_both(&self, position: &Position, guess: Word) -> Result<(Advice, Advice), Stopped> {
        /// A guess that is within so many guesses of the best found may turn out to be the advice.
        const CLOSE: f64 = 0.03;
        let passes = self.passes(position);
        let (best, played) = rayon::join(|| passes.best(), || self.rate(position, guess));
        let (best, played) = (best?, played?);
        let [found, own] = [best.ratings[0], played.ratings[0]];
        let is_close = own.guess != found.guess && own.expected - found.expected < CLOSE;
        Ok((if is_close { passes.settle(best)? } else { best }, played))
    }

    /// The book's leaders have had a deeper search, which would make any other opener look worse.
    fn rate_at_own_depth(&self, position: &Position, opener: Word) -> Result<Advice, Stopped> {
        let search = || Ok(self.passes(position).rate(opener)?.ratings[0]);
        let rating = match self.effort {
            Effort::Standard => book::standard_rating(position, opener, search)?,
            _ => search()?,
        };
        Ok(Advice { ratings: vec![rating], standing: Standing::BestFound })
    }

    /// Whether `guess` can lose, in a position where another guess always wins. The list must be one that has
    /// to be won.
    pub(crate) fn gives_up_sure_win(&self, position: &Position, guess: Word) -> Result<bool, Stopped> {
        let passes = self.passes(position);
        Ok(passes.always_wins(Some(guess))? == Some(false) && passes.always_wins(None)? == Some(true))
    }

    /// How `guess` does, followed by the best play found. The position must have a word left.
    pub fn rate(&self, position: &Position, guess: Word) -> Result<Advice, Stopped> {
        // An opener must be searched as widely as those that it is shown beside, or it would look worse than it is.
        if let Some(leaders) =
            book::widely_searched(position).filter(|_| self.uses_book && self.effort == Effort::Standard)
        {
            let search = || self.passes(position).rate_at_width(guess, opener_search::FINAL_WIDTH);
            let rating = leaders.into_iter().find(|leader| leader.guess == guess).map_or_else(search, Ok)?;
            return Ok(Advice { ratings: vec![rating], standing: Standing::BestFound });
        }
        match book::rating(position, guess).filter(|_| self.uses_book) {
            Some(advice) if advice.standing != Standing::Estimate && self.effort == Effort::Standard => {
                Ok(advice)
            }
            _ => self.passes(position).rate(guess),
        }
    }

    /// The game that the advice plays against `answer`, past six guesses if it must. `advised`
    /// keeps the advice of positions already met, and changes nothing but the time taken.
    pub fn play(
        &self,
        start: &Position,
        answer: Word,
        advised: &mut HashMap<Vec<Clue>, Word>,
    ) -> Result<Vec<Clue>, Stopped> {
        let mut position = start.clone();
        while !position.is_won() && position.count() > 0 {
            let guess = match advised.get(position.clues()) {
                Some(&guess) => guess,
                None => self.choose(&position)?,
            };
            advised.insert(position.clues().into(), guess);
            position = position.after(&[Clue::new(guess, answer)]);
        }
        Ok(position.clues)
    }

    /// The game against each answer, from `opener` on, on all of rayon's threads.
    pub fn play_each(
        &self,
        start: &Position,
        opener: Word,
        answers: &[Word],
    ) -> Result<HashMap<Word, Vec<Clue>>, Stopped> {
        // Games that get the same first colours share their advice, so they go to one thread.
        let mut batches: HashMap<Clue, Vec<Word>> = HashMap::new();
        answers.iter().for_each(|&answer| batches.entry(Clue::new(opener, answer)).or_default().push(answer));
        let (quiet, share) = (self.reporting_to(&|_| {}), 1.0 / answers.len() as f64);
        let games = batches.into_par_iter().flat_map_iter(|(_, answers)| {
            let mut advised = HashMap::from([(start.clues().into(), opener)]);
            answers.into_iter().map(move |answer| {
                let game = quiet.play(start, answer, &mut advised)?;
                (self.progress)(Progress::Done(share));
                Ok((answer, game))
            })
        });
        games.collect()
    }

    /// A proof rests on nothing stored, so it never reads the book.
    fn book_advice(&self, position: &Position, count: usize) -> Option<Advice> {
        book::advice(position, count).filter(|_| self.uses_book && self.effort != Effort::Proof)
    }

    fn passes(&self, position: &'a Position) -> Passes<'a> {
        Passes::new(position, self.effort, self.cancel, self.progress)
    }
}

/// How many guesses the app shows.
pub const SHOWN: usize = 5;

/// Advice from one step ahead, which takes a few milliseconds in any position.
pub fn estimate(position: &Position, count: usize) -> Advice {
    book::advice(position, count).unwrap_or_else(|| Advice {
        ratings: rating::likely_best(position, count),
        standing: Standing::Estimate,
    })
}

/// One guess's rating from one step ahead.
pub fn estimate_guess(position: &Position, guess: Word) -> Advice {
    book::rating(position, guess).unwrap_or_else(|| Advice {
        ratings: rating::one_step(position, &[guess]),
        standing: Standing::Estimate,
    })
}

fn root<'a>(position: &Position, set: &'a [Candidate]) -> Node<'a> {
    // A game that is lost already is played on as if it had all its guesses again.
    let left = (position.rows - position.clues().len() % position.rows) as u8;
    let loss = if position.list.must_win() { FORBIDDEN_LOSS } else { LOST_GAME - crate::ROWS as u64 };
    Node { set, stakes: Stakes { left, loss }, demands: position.demands, table: None, share: 1.0 }
}
