//! A game as it stands: the clues so far, and the words that still fit them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hunch_messages::{Explain, Message, message};

use crate::feedback::{Clue, Feedback};
use crate::hard::{Breach, Demands, breach};
use crate::list::{WordList, is_classic};
use crate::solver::Rating;
use crate::word::Word;

/// Guesses in a game.
pub const ROWS: usize = 6;
/// A word with less chance than this is unlikely.
const LEAST_LIKELY_CHANCE: f64 = 0.001;
/// Among thousands of words all chances are small, so a word with this share of the likeliest's is likely too.
const LIKELY_SHARE_OF_MOST: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) list: WordList,
    pub(crate) clues: Vec<Clue>,
    /// Likeliest first.
    pub(crate) candidates: Vec<(Word, u16)>,
    /// Present in hard mode.
    pub(crate) demands: Option<Demands>,
    /// Whether advice keeps to familiar words. The player may still play any.
    pub(crate) advises_familiar: bool,
    /// Guesses in the game. One board among several has more than [`ROWS`].
    pub(crate) rows: usize,
    /// The best openers that a search has found under these weights or nearly these, if there has been one.
    pub(crate) openers: Vec<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum IllegalGuess {
    Unknown(Word),
    Hard { guess: Word, row: usize, breach: Breach },
}

impl Explain for IllegalGuess {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(word) => message!("guess-unknown", word = word.to_string()),
            Self::Hard { guess, row, breach } => {
                message!("guess-hard", guess = guess.to_string(), row = row + 1, breach)
            }
        }
    }
}

impl Position {
    /// The empty board.
    pub fn new(list: &WordList, hard: bool) -> Self {
        let mut candidates: Vec<_> = list.weights().collect();
        candidates.sort_by_key(|&(_, weight)| Reverse(weight));
        let demands = hard.then(Demands::default);
        Self {
            list: list.clone(),
            clues: Vec::new(),
            candidates,
            demands,
            advises_familiar: false,
            rows: ROWS,
            openers: Vec::new(),
        }
    }

    /// The same position, in which advice names only words that most people know, and likely answers.
    pub fn advising_familiar(self, familiar: bool) -> Self {
        Self { advises_familiar: familiar, ..self }
    }

    /// The same position, in which advice begins with these openers, unless the book has its very weights.
    pub fn with_openers(self, openers: Vec<Rating>) -> Self {
        Self { openers, ..self }
    }

    pub(crate) fn with_rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn advises_familiar(&self) -> bool {
        self.advises_familiar
    }

    pub fn after(&self, clues: &[Clue]) -> Self {
        let fits = |&(word, _): &(Word, u16)| clues.iter().all(|clue| clue.fits(word));
        Self {
            list: self.list.clone(),
            clues: [&self.clues, clues].concat(),
            candidates: self.candidates.iter().copied().filter(fits).collect(),
            demands: self.demands.map(|demands| clues.iter().copied().fold(demands, Demands::and)),
            advises_familiar: self.advises_familiar,
            rows: self.rows,
            openers: if clues.is_empty() { self.openers.clone() } else { Vec::new() },
        }
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn is_hard(&self) -> bool {
        self.demands.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.wins())
    }

    /// How many words can still be the answer.
    pub fn count(&self) -> usize {
        self.candidates.len()
    }

    /// How many of those words are likely: the first so many of [`Self::chances`].
    pub fn likely_count(&self) -> usize {
        let most = self.chances().next().map_or(0.0, |(_, chance)| chance);
        self.chances()
            .take_while(|&(_, chance)| chance >= LEAST_LIKELY_CHANCE.min(LIKELY_SHARE_OF_MOST * most))
            .count()
    }

    /// The words that can still be the answer, likeliest first, each with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (Word, f64)> {
        let total = self.weight() as f64;
        self.candidates.iter().map(move |&(word, weight)| (word, f64::from(weight) / total))
    }

    pub fn can_be(&self, word: Word) -> bool {
        self.candidates.iter().any(|&(candidate, _)| candidate == word)
    }

    /// Whether `guess` may be played next.
    pub fn check(&self, guess: Word) -> Result<(), IllegalGuess> {
        match breach(&self.clues, guess, self.list.alphabet()) {
            _ if !self.list.accepts(guess) => Err(IllegalGuess::Unknown(guess)),
            Some((row, breach)) if self.is_hard() => Err(IllegalGuess::Hard { guess, row, breach }),
            _ => Ok(()),
        }
    }

    /// The words, with their chances, that would remain after each feedback to `guess`.
    pub fn split(&self, guess: Word) -> BTreeMap<Feedback, Vec<(Word, f64)>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (word, chance) in self.chances() {
            groups.entry(Feedback::of(guess, word)).or_default().push((word, chance));
        }
        groups
    }

    pub(crate) fn weight(&self) -> u64 {
        self.candidates.iter().map(|&(_, weight)| u64::from(weight)).sum()
    }

    /// Whether the advice may name `guess`, if it is legal.
    pub fn may_advise(&self, guess: Word) -> bool {
        let vocabulary = self.list.vocabulary();
        !self.advises_familiar
            || vocabulary.is_familiar(guess)
            || vocabulary.likely_enough(self.candidates.iter().copied()).contains(&guess)
    }

    /// The guesses that advice chooses among. The original answers come first, or in another language
    /// the familiar words, so that of two equal guesses the solver names the better known.
    pub(crate) fn legal_guesses(&self) -> Vec<Word> {
        let vocabulary = self.list.vocabulary();
        let likely = vocabulary.likely_enough(self.candidates.iter().copied());
        let is_offered =
            |guess: &Word| !self.advises_familiar || vocabulary.is_familiar(*guess) || likely.contains(guess);
        let is_legal = |guess: &Word| self.demands.is_none_or(|demands| demands.allow(*guess));
        let legal = self.list.guesses().iter().copied().filter(is_legal).filter(is_offered);
        let is_english = self.list.alphabet().is_english();
        let is_well_known =
            |&guess: &Word| if is_english { is_classic(guess) } else { vocabulary.is_familiar(guess) };
        let (mut answers, others): (Vec<_>, Vec<_>) = legal.partition(is_well_known);
        answers.extend(others);
        answers
    }
}
