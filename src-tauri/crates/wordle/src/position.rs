//! A game as it stands: the clues so far, and the words that still fit them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::feedback::{Clue, Colour, Feedback};
use crate::hard::{Breach, Demands, breach};
use crate::list::{WordList, is_classic};
use crate::word::{LENGTH, Word};

/// Guesses in a game.
pub const ROWS: usize = 6;

#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) list: WordList,
    pub(crate) clues: Vec<Clue>,
    /// Likeliest first.
    pub(crate) candidates: Vec<(Word, u16)>,
    /// Present in hard mode.
    pub(crate) demands: Option<Demands>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalGuess {
    #[error("'{0}' is not a word that Wordle accepts")]
    Unknown(Word),
    #[error("hard mode does not allow '{guess}': after row {}, {breach}", .row + 1)]
    Hard { guess: Word, row: usize, breach: Breach },
}

/// One tile in another colour, which would make the clues fit some words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Correction {
    pub row: usize,
    pub place: usize,
    /// The row as it would be.
    pub clue: Clue,
    /// Likeliest first.
    pub words: Vec<Word>,
}

impl Position {
    /// The empty board.
    pub fn new(list: &WordList, hard: bool) -> Self {
        let mut candidates: Vec<_> = list.weights().collect();
        candidates.sort_by_key(|&(_, weight)| Reverse(weight));
        Self { list: list.clone(), clues: Vec::new(), candidates, demands: hard.then(Demands::default) }
    }

    pub fn after(&self, clues: &[Clue]) -> Self {
        let fits = |&(word, _): &(Word, u16)| clues.iter().all(|clue| clue.fits(word));
        Self {
            list: self.list.clone(),
            clues: [&self.clues, clues].concat(),
            candidates: self.candidates.iter().copied().filter(fits).collect(),
            demands: self.demands.map(|demands| clues.iter().copied().fold(demands, Demands::and)),
        }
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
        match breach(&self.clues, guess) {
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

    /// The first row, counted from zero, after which no word fits.
    pub fn impossible_row(&self) -> Option<usize> {
        let fitted = |word: &Word| self.clues.iter().take_while(|clue| clue.fits(*word)).count();
        self.candidates.is_empty().then(|| self.list.words().iter().map(fitted).max().unwrap_or(0))
    }

    /// Every change of one tile that makes all the clues fit a word, likeliest first.
    pub fn corrections(&self) -> Vec<Correction> {
        let mut found: Vec<(Correction, u64)> = Vec::new();
        for (word, weight) in Self::new(&self.list, false).candidates {
            let mut misfits = self.clues.iter().enumerate().filter(|(_, clue)| !clue.fits(word));
            let (Some((row, given)), None) = (misfits.next(), misfits.next()) else { continue };
            let clue = Clue::new(given.guess, word);
            let [given, due]: [[Colour; LENGTH]; 2] = [given.feedback, clue.feedback].map(Feedback::colours);
            let mut changed = (0..LENGTH).filter(|&place| given[place] != due[place]);
            let (Some(place), None) = (changed.next(), changed.next()) else { continue };
            // A win before the last row would leave the rows below it unexplained.
            if clue.wins() && row + 1 < self.clues.len() {
                continue;
            }
            match found.iter_mut().find(|(known, _)| (known.row, known.clue) == (row, clue)) {
                Some((known, total)) => {
                    known.words.push(word);
                    *total += u64::from(weight);
                }
                None => found.push((Correction { row, place, clue, words: vec![word] }, weight.into())),
            }
        }
        // Whoever has won does not ask for help, so an all-green row comes last.
        found.sort_by_key(|(correction, weight)| (correction.clue.wins(), Reverse(*weight)));
        found.into_iter().map(|(correction, _)| correction).collect()
    }

    pub(crate) fn weight(&self) -> u64 {
        self.candidates.iter().map(|&(_, weight)| u64::from(weight)).sum()
    }

    /// Familiar words first, so that of two equal guesses the solver names the familiar one.
    pub(crate) fn legal_guesses(&self) -> Vec<Word> {
        let is_legal = |guess: &Word| self.demands.is_none_or(|demands| demands.breach(*guess).is_none());
        let legal = self.list.guesses().iter().copied().filter(is_legal);
        let (mut familiar, rare): (Vec<_>, Vec<_>) = legal.partition(|&guess| is_classic(guess));
        familiar.extend(rare);
        familiar
    }
}
