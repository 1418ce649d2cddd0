//! The words that can be the answer, and how likely each is.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use crate::alphabet::Alphabet;
use crate::vocabulary::Vocabulary;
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
    /// The words that advice chooses among, sorted. In English they are those that the NYT accepts, and
    /// the list's own.
    guesses: Arc<[Word]>,
    /// Whether any five letters may be played, because the game's dictionary is not known.
    accepts_anything: bool,
    alphabet: Alphabet,
    /// `None` is English, which is not read until it is needed.
    vocabulary: Option<Vocabulary>,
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
        guesses.extend(words.iter().filter(|word| !is_accepted(**word)));
        guesses.sort();
        let is_ascii = words.iter().all(|word| word.is_ascii());
        let list = Self {
            words: words.into(),
            weights: weights.into(),
            guesses: guesses.into(),
            accepts_anything: false,
            alphabet: Alphabet::english(),
            vocabulary: None,
            must_win: false,
        };
        if is_ascii { list } else { list.in_its_own_language() }
    }

    /// A language's whole dictionary, which is both its answers and its guesses.
    pub(crate) fn dictionary(
        words: impl Iterator<Item = (Word, u16)>,
        alphabet: Alphabet,
        vocabulary: Vocabulary,
    ) -> Self {
        let list = Self::weighted(words).accepting([]);
        Self { accepts_anything: false, alphabet, vocabulary: Some(vocabulary), ..list }
    }

    /// The same words, taken to be of a language that Hunch has no dictionary for. Advice keeps to them,
    /// and the player may play any five letters. A list with letters beyond A to Z is always so.
    pub fn in_its_own_language(self) -> Self {
        let (alphabet, vocabulary) = (Alphabet::of(&self.words), Some(Vocabulary::all_easy()));
        Self { accepts_anything: true, alphabet, vocabulary, ..self.accepting([]) }
    }

    /// Some of this list's words, equally likely, in the same game.
    pub fn narrowed_to(&self, words: impl IntoIterator<Item = Word>) -> Self {
        let words: Arc<[Word]> = words.into_iter().collect();
        Self { weights: vec![1; words.len()].into(), words, must_win: true, ..self.clone() }
    }

    /// The same answers in a game that accepts only them and `others` as guesses.
    pub fn accepting(self, others: impl IntoIterator<Item = Word>) -> Self {
        let mut guesses: Vec<Word> = self.words.iter().copied().chain(others).collect();
        guesses.sort();
        guesses.dedup();
        Self { guesses: guesses.into(), ..self }
    }

    /// The same list in a game that may accept words that Hunch does not know.
    pub fn accepting_anything(self) -> Self {
        Self { accepts_anything: true, ..self }
    }

    /// The list with any of `answers` that it lacks, each as unlikely as a word can be.
    pub fn including(self, answers: impl IntoIterator<Item = Word>) -> Self {
        let mut list = self;
        for answer in answers {
            if !list.words.contains(&answer) {
                let guesses = list.guesses.clone();
                let words = [&list.words[..], &[answer]].concat().into();
                let weights = [&list.weights[..], &[1]].concat().into();
                list = Self { words, weights, ..list }.accepting(guesses.iter().copied());
            }
        }
        list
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
        self.accepts_anything || self.guesses.binary_search(&word).is_ok()
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.as_ref().unwrap_or_else(|| Vocabulary::english())
    }

    /// Whether only strategies that win every game count, so that the solver reports a total.
    pub fn must_win(&self) -> bool {
        self.must_win
    }

    pub(crate) fn guesses(&self) -> &[Word] {
        &self.guesses
    }
}

/// Whether the NYT accepts a word as a guess.
pub(crate) fn is_accepted(word: Word) -> bool {
    ACCEPTED.binary_search(&word).is_ok()
}

pub(crate) fn is_classic(word: Word) -> bool {
    // Every search asks this of every guess, so it is looked up in a set.
    static SET: LazyLock<FxHashSet<Word>> = LazyLock::new(|| CLASSIC.iter().copied().collect());
    SET.contains(&word)
}
