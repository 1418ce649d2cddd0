//! The `today` list: every accepted word, weighted by how likely the NYT is to pick it now.
//!
//! The NYT picks three kinds of word, at known rates. Within each kind, words are weighted by how
//! much they look like answers, a fit that `cargo xtask data` makes from open word data.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use crate::game::Format;
use crate::list::{WordList, bundled, is_classic};
use crate::word::Word;

/// The last puzzle that the bundled history covers: 2025-09-29. Puzzle 0 was on 2021-06-19.
pub const BUNDLED_THROUGH: u32 = 1563;

// The shares of 2026's days. The remaining 81% had an unused word of the original 2,309.
const OUTSIDE_SHARE: f64 = 0.08;
const REPEAT_SHARE: f64 = 0.11;
/// No answer has come again within this many days.
const REST_DAYS: u32 = 500;
/// What a resting answer keeps of an old answer's weight, in case that changes.
const RESTING: f64 = 0.03;
/// Fewer new answers than this hardly change what any opener is worth.
const ANSWERS_THAT_MOVE_THE_OPENER: usize = 7;
/// The likeliest word's weight. The least is one, so that no word is ever ruled out.
const HEAVIEST: f64 = 30_000.0;

/// In alphabetical order, which is all that the source gives.
static BUNDLED: LazyLock<Vec<Word>> = LazyLock::new(|| bundled(include_str!("../../../../data/history.txt")));

static LIKENESS: LazyLock<Vec<(Word, f64)>> = LazyLock::new(|| {
    let row = |line: &str| Some((line.get(..5)?.parse().ok()?, line.get(6..)?.parse().ok()?));
    include_str!("../../../../data/likeness.tsv")
        .lines()
        .map(|line| row(line).expect("a word and a number"))
        .collect()
});

/// Past answers: the bundled ones, and any whose puzzle numbers are known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    dated: BTreeMap<u32, Word>,
    never_used: Option<Word>,
    /// The bundled answers have no dates, so for a day among them, none is known to be in the past.
    without_bundled: bool,
}

/// When a word was last the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastUse {
    /// Some day up to [`BUNDLED_THROUGH`].
    Undated,
    Puzzle(u32),
}

impl History {
    pub fn new(dated: impl IntoIterator<Item = (u32, Word)>) -> Self {
        Self { dated: dated.into_iter().collect(), ..Self::default() }
    }

    /// What could be known on the day of a puzzle, before playing it.
    pub fn as_of(&self, puzzle: u32) -> Self {
        Self {
            dated: self.dated.range(..puzzle).map(|(&number, &word)| (number, word)).collect(),
            never_used: None,
            without_bundled: puzzle <= BUNDLED_THROUGH,
        }
    }

    /// The same, with the hindsight that `answer` had never been used.
    pub fn before(&self, puzzle: u32, answer: Word) -> Self {
        Self { never_used: Some(answer), ..self.as_of(puzzle) }
    }

    /// The puzzles after the bundled ones and before `today` whose answers are not known.
    pub fn missing(&self, today: u32) -> Vec<u32> {
        (BUNDLED_THROUGH + 1..today).filter(|puzzle| !self.dated.contains_key(puzzle)).collect()
    }

    /// Whether it has changed enough for a new search for the best opener, since it had `earlier` later answers.
    pub fn has_moved_on_from(&self, earlier: usize) -> bool {
        self.without_bundled || self.later_answers() >= earlier + ANSWERS_THAT_MOVE_THE_OPENER
    }

    /// How many of its answers are later than the bundled ones.
    pub fn later_answers(&self) -> usize {
        self.dated.range(BUNDLED_THROUGH + 1..).count()
    }

    pub fn last_uses(&self) -> HashMap<Word, LastUse> {
        let dated = self.dated.iter().map(|(&puzzle, &word)| (word, LastUse::Puzzle(puzzle)));
        let uses = BUNDLED
            .iter()
            .filter(|_| !self.without_bundled)
            .map(|&word| (word, LastUse::Undated))
            .chain(dated);
        uses.filter(|&(word, _)| Some(word) != self.never_used).collect()
    }

    /// The list for the day of puzzle number `today`, which matters only to dated answers.
    pub fn list(&self, today: u32) -> WordList {
        weigh(&LIKENESS, &self.last_uses(), today)
    }
}

/// Whether a word is one of the 2,309 original answers.
pub fn is_original_answer(word: Word) -> bool {
    is_classic(word)
}

/// The list from a given fit and history, so that the method can be tried on days it has not seen.
pub fn weigh(likeness: &[(Word, f64)], last_uses: &HashMap<Word, LastUse>, today: u32) -> WordList {
    const SHARES: [f64; 3] = [REPEAT_SHARE, OUTSIDE_SHARE, 1.0 - REPEAT_SHARE - OUTSIDE_SHARE];
    let kind_and_odds = |&(word, likeness): &(Word, f64)| match last_uses.get(&word) {
        Some(LastUse::Puzzle(puzzle)) if puzzle + REST_DAYS > today => (0, RESTING),
        Some(_) => (0, 1.0),
        None => (1 + usize::from(is_classic(word)), likeness),
    };
    share_out(likeness, kind_and_odds, &SHARES)
}

/// The English answers of a game of several boards. They are drawn evenly from the original 2,309,
/// whatever has been used before, with a few other words.
pub fn list_for_several(format: Format) -> WordList {
    let kind_and_odds =
        |&(word, likeness): &(Word, f64)| if is_classic(word) { (0, 1.0) } else { (1, likeness) };
    share_out(&LIKENESS, kind_and_odds, &[1.0 - format.outside_share(), format.outside_share()])
}

/// Gives each kind of word its share of the chance, and divides that among its words by their odds.
fn share_out(
    likeness: &[(Word, f64)],
    kind_and_odds: impl Fn(&(Word, f64)) -> (usize, f64),
    shares: &[f64],
) -> WordList {
    let kinds: Vec<(usize, f64)> = likeness.iter().map(kind_and_odds).collect();
    let mut totals = vec![0.0; shares.len()];
    kinds.iter().for_each(|&(kind, odds)| totals[kind] += odds);
    let chances = kinds.iter().map(|&(kind, odds)| shares[kind] * odds / totals[kind]);
    let scale = HEAVIEST / chances.clone().fold(0.0, f64::max);
    let weights = chances.map(|chance| (scale * chance).round() as u16);
    WordList::weighted(likeness.iter().map(|&(word, _)| word).zip(weights))
}

/// Words outside the 2,309 that could well be the answer: those that have been, and the thousand
/// that look most like answers. Likeliest first.
pub fn likely_outsiders() -> WordList {
    let mut outsiders: Vec<_> = LIKENESS.iter().filter(|(word, _)| !is_classic(*word)).collect();
    outsiders.sort_by(|a, b| b.1.total_cmp(&a.1));
    let is_likely = |(rank, word): &(usize, Word)| *rank < 1000 || BUNDLED.binary_search(word).is_ok();
    WordList::new(
        outsiders.into_iter().map(|&(word, _)| word).enumerate().filter(is_likely).map(|(_, word)| word),
    )
}
