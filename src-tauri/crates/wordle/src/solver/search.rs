//! Branch and bound over guesses.
//!
//! A set's cost is the sum, over its words, of weight times further guesses. Every function here
//! takes a ceiling, and returns the exact cost if that is below it, or else a lower bound that is
//! not. Most guesses are ruled out by bounds alone, tried from the cheapest to the dearest.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use rayon::prelude::*;

use super::memo::{Bound, Memo};
use super::node::Node;
use super::set::{Candidate, Split, renumbered, weight};
use super::table::{Keep, Table};
use super::{Progress, Stopped};
use crate::feedback::Feedback;
use crate::vocabulary::Vocabulary;
use crate::word::Word;

/// Above every real cost, and still safe to add to.
pub const NO_CEILING: u64 = u64::MAX / 1024;

pub const EVERY_GUESS: usize = usize::MAX;

pub struct Search<'a> {
    /// The guesses that may be played on any set, as far as hard mode allows. A set's own words are
    /// tried whether or not they are here.
    pub guesses: &'a [Word],
    /// How many guesses are tried for each set, the most promising ones. Only a search of
    /// [`EVERY_GUESS`] is exact; a narrower one finds real strategies that may not be the best.
    pub width: usize,
    /// Present if strategies keep to familiar words and likely answers. Bounds that count other guesses
    /// too are still bounds, so only the choice of a guess has to mind this.
    pub familiar: Option<&'a Vocabulary>,
    /// The guesses left and the words left in the position itself, whose best guess so far is reported.
    pub top: (u8, usize),
    pub parallel: bool,
    pub cancel: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// Work left, counted in the kernels' steps, so that it runs out at the same point everywhere.
    pub budget: Option<&'a AtomicU64>,
    pub memo: &'a Memo,
}

enum Stage {
    Check,
    Search,
}

impl<'a> Search<'a> {
    pub fn is_exact(&self) -> bool {
        self.width == EVERY_GUESS
    }

    /// The least cost of a set.
    pub fn solve(&self, node: Node, ceiling: u64) -> Result<Bound, Stopped> {
        let bound = self.quick_bound(node);
        if bound.guess().is_some() || bound.cost >= ceiling {
            return Ok(bound);
        }
        let searched = self.with_table(node, |node| {
            let floor = bound.cost.max(self.family_floor(node, ceiling)?);
            if floor < ceiling {
                self.choose(node, floor, ceiling, None)
            } else {
                Ok(Bound { cost: floor, ..bound })
            }
        })?;
        Ok(self.memo.put(node.key(), searched))
    }

    /// The cost of a set when `guess` is played next.
    pub fn rate(&self, node: Node, guess: Word, ceiling: u64) -> Result<u64, Stopped> {
        self.sum_groups(node, guess, &Split::new(node.set, |word| Feedback::of(guess, word.word)), ceiling)
    }

    /// Says which guesses a strategy may play on a set.
    pub fn may_play(&self, set: &[Candidate]) -> impl Fn(Word) -> bool + use<'a> {
        let limits = self.familiar.zip(self.likely_words(set));
        move |guess| {
            limits.as_ref().is_none_or(|(known, likely)| known.is_familiar(guess) || likely.contains(&guess))
        }
    }

    /// The words of a set that may be played though they are not familiar. `None` if any word may.
    pub fn likely_words(&self, set: &[Candidate]) -> Option<Vec<Word>> {
        self.familiar.map(|known| known.likely_enough(set.iter().map(|word| (word.word, word.weight))))
    }

    /// Runs `work` on the node with a table that holds exactly its legal guesses, unless it is too
    /// large for one.
    pub fn with_table<T>(
        &self,
        node: Node,
        work: impl FnOnce(Node) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let has_table = node.table.is_some_and(|table| table.suits(node.set, node.demands));
        if has_table || node.table.is_none() && !Table::fits(node.set, self.guesses) {
            return work(node);
        }
        self.with_own_table(node, work)
    }

    /// Runs `work` on the node with a table of its words alone, which needs fewer guesses than a larger one.
    pub fn with_own_table<T>(
        &self,
        node: Node,
        work: impl FnOnce(Node) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let set = renumbered(node.set.iter().map(|word| (word.word, word.weight)));
        let table = match node.table {
            Some(table) if table.demands != node.demands => table.narrowed(&set, node.demands),
            Some(table) => Table::new(&set, table.other_guesses(), node.demands, self.guesses_kept()),
            None => Table::new(&set, self.guesses, node.demands, self.guesses_kept()),
        };
        self.spend(table.work())?;
        work(Node { set: &set, table: Some(&table), ..node })
    }

    pub fn guesses_kept(&self) -> Keep {
        if self.is_exact() && self.familiar.is_some() { Keep::Distinct } else { Keep::Undominated }
    }

    /// Adds up the groups of a split, raising each group's bound by stages until the sum either
    /// reaches the ceiling or is exact.
    pub fn sum_groups(&self, node: Node, guess: Word, split: &Split, ceiling: u64) -> Result<u64, Stopped> {
        self.spend(2 * node.set.len() as u64)?;
        let after = node.stakes.after();
        let mut total = weight(node.set) + split.groups().map(|(_, set)| after.floor(set)).sum::<u64>();
        let mut open: Vec<(Node, Bound)> = Vec::new();
        let mut groups: Vec<_> = split.groups().filter(|(_, set)| set.len() > 2 && after.left > 1).collect();
        groups.sort_by_key(|(_, set)| std::cmp::Reverse(set.len()));
        for group in groups {
            let share = node.share * group.1.len() as f64 / node.set.len() as f64;
            let child = Node { share, ..node.child(guess, group) };
            let bound = self.quick_bound(child);
            total += bound.cost - after.floor(child.set);
            if total >= ceiling {
                return Ok(total);
            } else if bound.guess().is_none() {
                open.push((child, bound));
            }
        }
        if self.parallel && node.share > 0.0 && ceiling >= total + weight(node.set) {
            // With no ceiling in sight, the groups have nothing to learn from each other.
            let rise = |(child, bound): &(Node, Bound)| {
                Ok(self.solve(*child, ceiling - total + bound.cost)?.cost.saturating_sub(bound.cost))
            };
            return Ok(total + open.iter().par_bridge().map(rise).sum::<Result<u64, Stopped>>()?);
        }
        // The bounds of large groups rise the most, so those are checked first. They are searched last,
        // when the small ones have used up some of the room under the ceiling.
        let checks = (0..open.len()).map(|at| (at, Stage::Check));
        let searches = (0..open.len()).rev().map(|at| (at, Stage::Search));
        for (at, stage) in checks.chain(searches) {
            let (child, bound) = open[at];
            let room = ceiling - (total - bound.cost);
            let raised = match stage {
                _ if bound.guess().is_some() => continue,
                Stage::Check => self.check_all_guesses(child, bound, room)?,
                Stage::Search => self.solve(child, room)?,
            };
            open[at].1 = bound.and(raised);
            total = total - bound.cost + open[at].1.cost;
            if total >= ceiling {
                break;
            }
        }
        Ok(total)
    }

    /// Tells of a further share of the whole search that is done.
    pub fn report(&self, share: f64) {
        if share > 0.0 {
            (self.progress)(Progress::Done(share));
        }
    }

    pub fn spend(&self, work: u64) -> Result<(), Stopped> {
        let is_spent = |budget: &AtomicU64| {
            budget.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(work)).is_err()
        };
        if self.cancel.load(Relaxed) || self.budget.is_some_and(is_spent) { Err(Stopped) } else { Ok(()) }
    }
}
