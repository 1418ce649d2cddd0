//! Some of a small set's words, as one bit for each.

use std::cmp::Reverse;

use super::set::Candidate;
use crate::Feedback;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Part([u64; 4]);

impl Part {
    /// The most words in the set.
    pub const CAPACITY: usize = 256;

    pub fn insert(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    /// Its words, in the order of `set`.
    pub fn words(self, set: &[Candidate]) -> impl Iterator<Item = Candidate> {
        self.0.into_iter().enumerate().flat_map(move |(chunk, mut bits)| {
            std::iter::from_fn(move || {
                let at = (bits != 0).then(|| 64 * chunk + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(set[at])
            })
        })
    }
}

/// Splits a set by one guess after another, with no allocation for each.
pub struct Splitter {
    /// The groups of the guess in hand, by feedback. All are empty between two guesses.
    groups: Box<[Part; 256]>,
    /// A smaller group is not wanted.
    smallest: u8,
}

impl Splitter {
    pub fn new(smallest: u8) -> Self {
        Self { groups: Box::new([Part::default(); 256]), smallest }
    }

    /// Gives a guess's clash, and puts its groups in `large`, largest first.
    pub fn split(
        &mut self,
        set: &[Candidate],
        feedback: impl Fn(&Candidate) -> Feedback,
        large: &mut Vec<Part>,
    ) -> u64 {
        let (mut sizes, mut clash) = ([0_u8; 256], 0);
        let (mut feedbacks, mut count) = ([0; Part::CAPACITY / 2], 0);
        for (at, word) in set.iter().enumerate() {
            let Feedback(own) = feedback(word);
            let size = &mut sizes[usize::from(own)];
            clash += u64::from(word.weight) * u64::from(*size > 0);
            *size = size.saturating_add(1);
            self.groups[usize::from(own)].insert(at);
            // This keeps the feedback of a group that has just become large, with no branch to foresee.
            feedbacks[count] = own;
            count += usize::from(*size == self.smallest);
        }
        feedbacks[..count].sort_unstable_by_key(|&own| Reverse(sizes[usize::from(own)]));
        large.clear();
        large.extend(feedbacks[..count].iter().map(|&own| self.groups[usize::from(own)]));
        set.iter().for_each(|word| self.groups[usize::from(feedback(word).0)] = Part::default());
        clash
    }
}
