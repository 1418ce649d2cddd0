//! The words that can be the answer, and how likely each is.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use crate::word::Word;

/// In alphabetical order.
static ACCEPTED: LazyLock<Vec<Word>> =
    LazyLock::new(|| bundled(include_str!("../../../../data/guesses.txt")));
static CLASSIC: LazyLock<Vec<Word>> =
    LazyLock::new(|| bundled(include_str!("../../../../data/AllWordsLines.txt")));

pub(crate) fn bundled(lines: &str) -> Vec<Word> {
    lines.lines().map(|line| line.parse().expect("bundled lists hold only words")).collect()
}

/// Possible answers. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct WordList {
    words: Arc<[Word]>,
    weights: Arc<[u16]>,
    /// Every word that may be played: those the NYT accepts, and the list's own.
    guesses: Arc<[Word]>,
    /// Whether a strategy must win every game. Lists of all accepted words only make losses costly.
    must_win: bool,
}

impl WordList {
    /// The 2,309 original answers, equally likely.
    pub fn classic() -> Self {
        Self::new(CLASSIC.iter().copied())
    }

    /// All 14,855 accepted words, equally likely.
    pub fn all() -> Self {
        Self::weighted(ACCEPTED.iter().map(|&word| (word, 1)))
    }

    /// Equally likely words, in their order, less repeats.
    pub fn new(words: impl IntoIterator<Item = Word>) -> Self {
        Self { must_win: true, ..Self::weighted(words.into_iter().map(|word| (word, 1))) }
    }

    /// Words that are as likely as their weights say. A weight of zero counts as one.
    pub fn weighted(words: impl IntoIterator<Item = (Word, u16)>) -> Self {
        let mut seen = HashSet::with_hasher(rustc_hash::FxBuildHasher);
        let (words, weights): (Vec<_>, Vec<_>) = words
            .into_iter()
            .filter(|&(word, _)| seen.insert(word))
            .map(|(word, weight)| (word, weight.max(1)))
            .unzip();
        let mut guesses = ACCEPTED.clone();
        guesses.extend(words.iter().filter(|word| ACCEPTED.binary_search(word).is_err()));
        guesses.sort();
        Self { words: words.into(), weights: weights.into(), guesses: guesses.into(), must_win: false }
    }

    /// The same answers in a game that accepts only them and `others` as guesses.
    pub fn accepting(self, others: impl IntoIterator<Item = Word>) -> Self {
        let mut guesses: Vec<Word> = self.words.iter().copied().chain(others).collect();
        guesses.sort();
        guesses.dedup();
        Self { guesses: guesses.into(), ..self }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Each word with its weight.
    pub fn weights(&self) -> impl Iterator<Item = (Word, u16)> {
        self.words.iter().copied().zip(self.weights.iter().copied())
    }

    /// Whether `word` may be played as a guess.
    pub fn accepts(&self, word: Word) -> bool {
        self.guesses.binary_search(&word).is_ok()
    }

    /// Whether only strategies that win every game count, so that the solver reports a total.
    pub fn must_win(&self) -> bool {
        self.must_win
    }

    pub(crate) fn guesses(&self) -> &[Word] {
        &self.guesses
    }
}

pub(crate) fn is_classic(word: Word) -> bool {
    CLASSIC.binary_search(&word).is_ok()
}
