//! Rules out guesses on a large set by its likeliest words.
//!
//! The rare words take most of a search's time and make little of its cost. Whatever solves a set solves each
//! part of it, so a guess costs at least what it does on the likeliest words, plus its floor on the others.

use super::Stopped;
use super::node::Node;
use super::search::Search;
use super::table::{Keep, Table};
use crate::{Feedback, Word};

/// So many words are looked at first, and twice as many each time after. They just fit the processor's cache.
const FIRST_LOOK: usize = 1500;

pub struct Likeliest<'a> {
    search: &'a Search<'a>,
    node: Node<'a>,
    /// How many words each look at a guess takes in, fewest first.
    counts: Vec<usize>,
    /// The table of the first look's words.
    table: Option<Table>,
}

impl<'a> Search<'a> {
    pub fn likeliest_words(&'a self, node: Node<'a>) -> Result<Likeliest<'a>, Stopped> {
        // In familiar words, a rare word may be playable on a set and not on a part of it.
        let is_bounded = self.familiar.is_none() && !node.has_equal_weights() && node.table.is_none();
        let doubling = std::iter::successors(Some(FIRST_LOOK), |count| Some(2 * count));
        let counts: Vec<usize> =
            doubling.take_while(|&count| is_bounded && 2 * count <= node.set.len()).collect();
        let table = counts
            .first()
            .map(|&count| Table::new(&node.set[..count], self.guesses, node.demands, Keep::Undominated));
        self.spend(table.as_ref().map_or(0, Table::work))?;
        Ok(Likeliest { search: self, node, counts, table })
    }
}

impl Likeliest<'_> {
    /// Whether a guess is shown to cost at least `ceiling`.
    pub fn rule_out(&self, guess: Word, ceiling: u64) -> Result<bool, Stopped> {
        for &count in &self.counts {
            let (likeliest, others) = self.node.set.split_at(count);
            let floor =
                self.node.stakes.appraise(others, guess, 0, |_, word| Feedback::of(guess, word.word)).floor;
            let table = self.table.as_ref().filter(|table| table.height == count);
            let part = Node { set: likeliest, table, share: 0.0, ..self.node };
            let room = ceiling.saturating_sub(floor);
            if self.search.rate(part, guess, room)? >= room {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
