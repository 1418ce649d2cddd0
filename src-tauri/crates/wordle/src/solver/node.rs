//! A set of words in the course of a game.

use rustc_hash::FxHashSet;

use super::memo::Key;
use super::moves::{Move, Stakes};
use super::set::{Candidate, Split, shape};
use super::table::Table;
use crate::feedback::{Clue, Feedback};
use crate::hard::Demands;
use crate::word::Word;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub set: &'a [Candidate],
    pub stakes: Stakes,
    pub demands: Option<Demands>,
    /// The table of a set that this one is part of.
    pub table: Option<&'a Table>,
    /// How much of the whole search this is, for showing progress. Zero below the top.
    pub share: f64,
}

/// What a guess does to a set. Guesses with one effect are one move.
#[derive(PartialEq, Eq, Hash)]
struct Effect {
    shape: Vec<u8>,
    /// What hard mode then demands of each group.
    binds: Vec<Demands>,
}

impl<'a> Node<'a> {
    pub fn key(&self) -> Key<'a> {
        Key::new(self.set, self.stakes.left, self.demands)
    }

    pub fn child<'b>(&self, guess: Word, (feedback, set): (Feedback, &'b [Candidate])) -> Node<'b>
    where
        'a: 'b,
    {
        let demands = self.demands.map(|demands| demands.and(Clue { guess, feedback }));
        Node { set, stakes: self.stakes.after(), demands, table: self.table, share: 0.0 }
    }

    pub fn split(&self, next: &Move) -> Split {
        match self.table {
            Some(table) => Split::new(self.set, table.column(next.column)),
            None => Split::new(self.set, |word| Feedback::of(next.guess, word.word)),
        }
    }

    /// A filter that lets each move through once, and those of `guesses` never.
    pub fn unlike_moves_of(self, guesses: &[Word]) -> impl FnMut(&Move) -> bool + use<'a> {
        let mut seen: FxHashSet<Effect> = guesses.iter().map(|&guess| self.effect_of(guess)).collect();
        move |next| {
            seen.insert(match self.table {
                Some(table) => self.effect(next.guess, self.set.iter().map(table.column(next.column))),
                None => self.effect_of(next.guess),
            })
        }
    }

    pub fn is_same_move(&self, first: Word, second: Word) -> bool {
        self.effect_of(first) == self.effect_of(second)
    }

    fn effect_of(&self, guess: Word) -> Effect {
        self.effect(guess, self.set.iter().map(|word| Feedback::of(guess, word.word)))
    }

    fn effect(&self, guess: Word, feedbacks: impl Iterator<Item = Feedback> + Clone) -> Effect {
        let mut binds = Vec::new();
        if let Some(demands) = self.demands {
            let mut sizes = [0_u8; 256];
            for feedback in feedbacks.clone() {
                let size = &mut sizes[usize::from(feedback.0)];
                *size = size.saturating_add(1);
                // A group of two has no choice to make, so what is demanded of it does not matter.
                if *size == 3 {
                    binds.push(demands.and(Clue { guess, feedback }));
                }
            }
        }
        Effect { shape: shape(feedbacks), binds }
    }

    /// The guesses of the first `count` different moves.
    pub fn first_guesses(self, moves: Vec<Move>, count: usize) -> Vec<Word> {
        moves.into_iter().filter(self.unlike_moves_of(&[])).take(count).map(|next| next.guess).collect()
    }

    /// Whether naming the likeliest word is sure to be best.
    pub fn is_trivial(&self) -> bool {
        self.set.len() <= 2 || self.stakes.left <= 1
    }

    pub fn has_equal_weights(&self) -> bool {
        self.set[0].weight == self.set[self.set.len() - 1].weight
    }
}
