//! Which words most people know. `cargo xtask data vocabulary` sorts them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::word::Word;

/// A word that is not familiar is advised only with at least this chance of being the answer.
const RARE_WORD_PERCENT: u64 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Familiar, an original answer, and known even to children.
    Easy,
    Familiar,
    Offensive,
}

/// A word that is not here is rare.
static KINDS: LazyLock<FxHashMap<Word, Kind>> = LazyLock::new(|| {
    let row = |line: &str| {
        let (word, kind) = line.split_once('\t')?;
        let kinds = [("easy", Kind::Easy), ("familiar", Kind::Familiar), ("offensive", Kind::Offensive)];
        Some((word.parse().ok()?, kinds.iter().find(|known| known.0 == kind)?.1))
    };
    include_str!("../../../../data/vocabulary.tsv")
        .lines()
        .map(|line| row(line).expect("a word and a kind"))
        .collect()
});

/// Whether most people know a word, and it would offend none of them.
pub fn is_familiar(word: Word) -> bool {
    matches!(KINDS.get(&word), Some(Kind::Easy | Kind::Familiar))
}

/// Whether a word is, or can be, a slur or profanity.
pub fn is_offensive(word: Word) -> bool {
    KINDS.get(&word) == Some(&Kind::Offensive)
}

/// The commonest of the original answers, in alphabetical order.
pub fn easy_words() -> Vec<Word> {
    let mut words: Vec<Word> =
        KINDS.iter().filter(|(_, kind)| **kind == Kind::Easy).map(|(word, _)| *word).collect();
    words.sort_unstable();
    words
}

/// The words that are not familiar, but that advice in familiar words may name all the same, because
/// they are likely answers. `candidates` come likeliest first. The likeliest is always one of them,
/// since otherwise some games could never be won.
pub(crate) fn likely_enough(candidates: impl Iterator<Item = (Word, u16)> + Clone) -> Vec<Word> {
    let total: u64 = candidates.clone().map(|(_, weight)| u64::from(weight)).sum();
    let is_likely = |&(_, weight): &(Word, u16)| 100 * u64::from(weight) >= RARE_WORD_PERCENT * total;
    let others = candidates.clone().skip(1).take_while(is_likely).filter(|&(word, _)| !is_offensive(word));
    candidates.take(1).chain(others).map(|(word, _)| word).collect()
}
