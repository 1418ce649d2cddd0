//! Drops guesses that can tell nothing which another does not.
//!
//! A letter is dead if every word of the set has it in the same places, or not at all: its tiles
//! are the same whatever the answer. So guesses that agree but for dead letters split the set
//! identically, and a guess with a live letter in place of a dead one splits it at least as finely.

use super::set::Candidate;
use crate::word::{LENGTH, Word};

/// With more live letters than this, few guesses are dropped, and the patterns take too much room.
const MOST_LIVE_LETTERS: u32 = 24;

pub fn undominated(set: &[Candidate], guesses: &[Word]) -> Vec<Word> {
    let mut guesses = guesses.to_vec();
    if let Some(mut patterns) = Patterns::new(live_letters(set)) {
        patterns.keep_first_of_each(&mut guesses);
        patterns.keep_undominated(&mut guesses);
    }
    guesses
}

/// Drops only the guesses that split the set just as an earlier one does.
pub fn distinct(set: &[Candidate], guesses: &[Word]) -> Vec<Word> {
    let mut guesses = guesses.to_vec();
    if let Some(mut patterns) = Patterns::new(live_letters(set)) {
        patterns.keep_first_of_each(&mut guesses);
    }
    guesses
}

fn live_letters(set: &[Candidate]) -> impl Iterator<Item = u8> {
    let places = |word: Word, letter: u8| word.letters().map(|own| own == letter);
    let first = set[0].word;
    set.iter().flat_map(move |other| {
        let letters = other.word.letters().into_iter().chain(first.letters());
        letters.filter(move |&letter| places(other.word, letter) != places(first, letter))
    })
}

/// In hard mode a guess also binds the later ones, so one that tells more is not always better. Only a
/// letter that no word of the set has is dead there, since it is never demanded.
pub fn distinct_in_hard_mode(set: &[Candidate], mut guesses: Vec<Word>) -> Vec<Word> {
    if let Some(mut patterns) = Patterns::new(set.iter().flat_map(|word| word.word.letters())) {
        patterns.keep_first_of_each(&mut guesses);
    }
    guesses
}

/// A guess's pattern is a number with a digit for each of its letters, and zero for a dead one.
struct Patterns {
    /// What each letter adds to a pattern in each place.
    parts: [[u32; 256]; LENGTH],
    marks: Marks,
}

impl Patterns {
    /// `None` if too many letters are live.
    fn new(live: impl Iterator<Item = u8>) -> Option<Self> {
        let (mut digits, mut base) = ([0; 256], 1_u32);
        for letter in live {
            if digits[usize::from(letter)] == 0 {
                digits[usize::from(letter)] = base;
                base += 1;
            }
        }
        (base <= MOST_LIVE_LETTERS + 1).then(|| Self {
            parts: std::array::from_fn(|place| digits.map(|digit| digit * base.pow(place as u32))),
            marks: Marks::new(base.pow(LENGTH as u32)),
        })
    }

    fn parts(&self, guess: Word) -> [u32; LENGTH] {
        std::array::from_fn(|place| self.parts[place][usize::from(guess.letters()[place])])
    }

    fn of(&self, guess: Word) -> u32 {
        self.parts(guess).iter().sum()
    }

    /// Leaves the kept guesses' patterns marked.
    fn keep_first_of_each(&mut self, guesses: &mut Vec<Word>) {
        keep(guesses, |guess| self.marks.set(self.of(guess), true));
    }

    /// Drops each guess whose pattern is another's with one letter less.
    fn keep_undominated(&mut self, guesses: &mut Vec<Word>) {
        for &guess in guesses.iter() {
            let pattern = self.of(guess);
            for part in self.parts(guess) {
                // A dead letter cannot be taken away. Clearing the pattern with no live letter does no harm.
                self.marks.set(if part == 0 { 0 } else { pattern - part }, false);
            }
        }
        keep(guesses, |guess| self.marks.has(self.of(guess)));
    }
}

/// Like `Vec::retain`, but with no branch on a condition that the processor cannot foresee.
fn keep(guesses: &mut Vec<Word>, mut is_kept: impl FnMut(Word) -> bool) {
    let mut kept = 0;
    for at in 0..guesses.len() {
        guesses[kept] = guesses[at];
        kept += usize::from(is_kept(guesses[at]));
    }
    guesses.truncate(kept);
}

/// A bit for each pattern.
struct Marks(Vec<u64>);

impl Marks {
    fn new(patterns: u32) -> Self {
        Self(vec![0; patterns.div_ceil(u64::BITS) as usize])
    }

    fn has(&self, pattern: u32) -> bool {
        self.0[(pattern / u64::BITS) as usize] >> (pattern % u64::BITS) & 1 == 1
    }

    /// Says whether that changed it.
    fn set(&mut self, pattern: u32, is_marked: bool) -> bool {
        let changes = self.has(pattern) != is_marked;
        self.0[(pattern / u64::BITS) as usize] ^= u64::from(changes) << (pattern % u64::BITS);
        changes
    }
}
