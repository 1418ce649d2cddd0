//! Tries the guesses for one set, the most promising first, and keeps the best.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::endgame::Endgame;
use super::memo::{Basis, Bound};
use super::moves::Move;
use super::node::Node;
use super::search::Search;
use super::set::weight;
use super::{LOST_GAME, Progress, Stopped};
use crate::Word;

/// A narrow search ranks this many guesses for each that it tries, and twice that to begin with,
/// since the kernel's measure of a guess only roughly agrees with the estimate's.
const RANKED_FOR_EACH_TRIED: usize = 12;
/// An exact search tries so many guesses before it lists the others.
const TRIED_FIRST: usize = 4;
/// The share of a set's progress that each of them stands for.
const SHARE_OF_FIRST: f64 = 0.05;
/// The others go through the sieve, and to the threads, so many at a time.
const BATCH: usize = 128;

/// The search for one set's best guess.
struct Choice<'a> {
    search: &'a Search<'a>,
    /// The set costs at least this, so a guess that reaches it ends the search.
    floor: u64,
    /// Its cost is the ceiling, which all the threads lower.
    best: Mutex<Bound>,
    /// The guesses that need no trying, or no more.
    tried: Vec<Word>,
}

impl Search<'_> {
    /// Finds the best guess for a set that is known to cost at least `floor`, leaving out the move of `except`.
    pub fn choose(
        &self,
        node: Node,
        floor: u64,
        ceiling: u64,
        except: Option<Word>,
    ) -> Result<Bound, Stopped> {
        let best = Mutex::new(Bound { cost: ceiling, basis: Basis::AllGuesses });
        let mut choice = Choice { search: self, floor, best, tried: Vec::from_iter(except) };

        // A few good guesses first bring the ceiling down, so that few others are ever listed.
        let (keep, tried_first) = match self.is_exact() {
            true => (2 * RANKED_FOR_EACH_TRIED, TRIED_FIRST),
            false => ((2 + self.width) * RANKED_FOR_EACH_TRIED, self.width),
        };
        let (moves, others) = self.moves(node, ceiling, keep)?;
        let mut moves = moves.into_iter();
        for next in moves.by_ref().filter(node.unlike_moves_of(&choice.tried)).take(tried_first) {
            if choice.may_be_beaten_by(&next) {
                choice.attempt(Node { share: SHARE_OF_FIRST * node.share, ..node }, &next)?;
                choice.tried.push(next.guess);
            }
        }

        let ceiling = choice.ceiling();
        let node = Node { share: (1.0 - SHARE_OF_FIRST * TRIED_FIRST as f64) * node.share, ..node };
        if floor < ceiling && self.is_exact() {
            if others >= ceiling {
                choice.try_in_batches(node, moves.collect())?;
            } else if Endgame::suits(node) && seems_to_lose(node, ceiling - others) {
                self.with_own_table(node, |node| choice.try_in_endgame(node))?;
            } else {
                choice.try_in_batches(node, self.moves(node, ceiling, usize::MAX)?.0)?;
            }
        }
        Ok(*choice.best())
    }
}

impl Choice<'_> {
    fn best(&self) -> MutexGuard<'_, Bound> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ceiling(&self) -> u64 {
        self.best().cost
    }

    fn may_be_beaten_by(&self, next: &Move) -> bool {
        next.floor.max(self.floor) < self.ceiling()
    }

    fn attempt(&self, node: Node, next: &Move) -> Result<(), Stopped> {
        let cost = self.search.sum_groups(node, next.guess, &node.split(next), self.ceiling())?;
        let mut best = self.best();
        if cost < best.cost {
            *best = Bound::solved(cost, next.guess);
            if (node.stakes.left, node.set.len()) == self.search.top {
                let mean = cost as f64 / weight(node.set) as f64;
                (self.search.progress)(Progress::Best { guess: next.guess, mean });
            }
        }
        Ok(())
    }

    fn try_in_batches(&self, node: Node, mut moves: Vec<Move>) -> Result<(), Stopped> {
        let search = self.search;
        let ceiling = self.ceiling();
        let mut is_new = node.unlike_moves_of(&self.tried);
        moves.retain(|next| next.floor < ceiling && is_new(next));
        let likeliest = search.likeliest_words(node)?;
        let below_the_top = Node { share: 0.0, ..node };
        let try_batch = |batch: &[Move]| {
            for next in search.sift(node, batch, self.ceiling())? {
                if self.may_be_beaten_by(&next) && !likeliest.rule_out(next.guess, self.ceiling())? {
                    self.attempt(below_the_top, &next)?;
                }
            }
            search.report(node.share * batch.len() as f64 / moves.len() as f64);
            Ok(())
        };
        // Below the top, the threads are busy already.
        if search.parallel && node.share > 0.0 {
            // Only the sieve gains from a batch, and it needs equal weights.
            let largest = if node.has_equal_weights() { BATCH } else { 1 };
            let batch = moves.len().div_ceil(8 * rayon::current_num_threads()).clamp(1, largest);
            moves.chunks(batch).par_bridge().try_for_each(try_batch)
        } else {
            moves.chunks(BATCH).try_for_each(try_batch)
        }
    }

    fn try_in_endgame(&self, node: Node) -> Result<(), Stopped> {
        let mut endgame = Endgame::new(self.search, node);
        let mut is_new = node.unlike_moves_of(&self.tried);
        let (moves, _) = self.search.moves(node, self.ceiling(), usize::MAX)?;
        for next in &moves {
            if self.may_be_beaten_by(next) && !endgame.rules_out(next, self.ceiling())? && is_new(next) {
                self.attempt(Node { share: 0.0, ..node }, next)?;
            }
            self.search.report(node.share / moves.len() as f64);
        }
        Ok(())
    }
}

/// Whether the best guess so far lies so far above the floors of the untried ones that it probably loses games.
fn seems_to_lose(node: Node, above_floors: u64) -> bool {
    const GUESSES_FOR_EACH_WORD: f64 = 0.3;
    above_floors >= LOST_GAME && above_floors as f64 >= GUESSES_FOR_EACH_WORD * weight(node.set) as f64
}
