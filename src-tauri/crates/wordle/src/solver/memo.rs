//! What the search has learnt about sets that it has met, shared by its threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::set::Candidate;
use crate::hard::Demands;
use crate::word::Word;

const SHARDS: usize = 64;
/// A shard that fills up is emptied, which keeps the whole under 70 MB. It costs only time.
const SHARD_ENTRIES: usize = 28_000;

/// A 128-bit fingerprint of a set, the guesses left for it and what hard mode demands.
/// Two of a billion sets share one with a chance of about 10⁻²¹.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64, u64);

impl Key {
    pub fn new(set: &[Candidate], left: u8, demands: Option<Demands>) -> Self {
        let pack =
            |letters: [u8; 5]| letters.into_iter().fold(0, |packed, letter| packed << 8 | u64::from(letter));
        let Demands { greens, letters } = demands.unwrap_or_default();
        let start = Self(0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344)
            .and(pack(greens) << 8 | u64::from(left))
            .and(pack(letters));
        set.iter().fold(start, |key, candidate| key.and(candidate.word.packed()))
    }

    /// The fingerprint of any sequence of numbers.
    pub fn of(numbers: impl Iterator<Item = u64>) -> Self {
        numbers.fold(Self(0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344), Self::and)
    }

    pub fn short(self) -> u64 {
        self.0
    }

    fn and(self, number: u64) -> Self {
        let mix = |state: u64, odd: u64| {
            let product = u128::from(state ^ number) * u128::from(odd);
            (product >> 64) as u64 ^ product as u64
        };
        Self(mix(self.0, 0x9E37_79B9_7F4A_7C15), mix(self.1, 0xD6E8_FEB8_6659_FD93))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bound {
    /// The set costs at least this.
    pub cost: u64,
    pub basis: Basis,
}

/// How much work a bound rests on, so that none is done twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The set's size and weights.
    Size,
    /// How well its own words split it.
    OwnWords,
    /// How well the best of all guesses splits it.
    AllGuesses,
    /// The cost is exact, and reached by this guess.
    Solved(Word),
}

impl Bound {
    pub fn solved(cost: u64, guess: Word) -> Self {
        Self { cost, basis: Basis::Solved(guess) }
    }

    pub fn guess(self) -> Option<Word> {
        if let Basis::Solved(guess) = self.basis { Some(guess) } else { None }
    }
}

pub struct Memo([Mutex<FxHashMap<Key, Bound>>; SHARDS]);

impl Memo {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    pub fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    pub fn put(&self, key: Key, bound: Bound) -> Bound {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_ENTRIES {
            shard.clear();
        }
        let known = shard.entry(key).or_insert(bound);
        // Another thread may have learnt more in the meantime.
        if known.guess().is_none() {
            *known = if bound.guess().is_some() {
                bound
            } else {
                Bound { cost: known.cost.max(bound.cost), basis: known.basis.max(bound.basis) }
            };
        }
        *known
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, FxHashMap<Key, Bound>> {
        self.0[key.0 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
