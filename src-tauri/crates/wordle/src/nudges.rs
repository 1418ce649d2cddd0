//! Hints that give away a little at a time. Each is true, whichever word turns out to be the answer.
//!
//! A plain statement holds for every word that fits. Any other nudge says which words it is about.

use std::collections::BTreeSet;

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::hard::{Demands, ordinal};
use crate::meanings::masked_meaning;
use crate::position::Position;
use crate::word::{LENGTH, Word};

/// How many nudges there are before the list itself.
pub const NUDGES: usize = 5;
/// A choice of more letters than this is no help.
const MOST_LETTERS: usize = 5;

/// What a nudge is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Nudge {
    HowMany,
    Repeats,
    LetterToTry,
    LetterInPlace,
    Meaning,
    /// In place of the meaning, where there is no dictionary of meanings.
    Beginning,
}

/// The first `count` nudges for a position that has words left, in the order of [`nudge_order`].
pub fn nudges(position: &Position, count: usize) -> Vec<Message> {
    let all: Vec<Word> = position.chances().map(|(word, _)| word).collect();
    let left = WordsLeft { position, all: &all, likely: &all[..position.likely_count()] };
    let text = |nudge| match nudge {
        Nudge::HowMany => left.how_many(),
        Nudge::Repeats => left.repeats(),
        Nudge::LetterToTry => left.letter_to_try(),
        Nudge::LetterInPlace => left.letter_in_place(),
        Nudge::Meaning => left.meaning(),
        Nudge::Beginning => left.beginning(),
    };
    nudge_order(position).into_iter().take(count).map(text).collect()
}

/// The mildest comes first.
pub fn nudge_order(position: &Position) -> [Nudge; NUDGES] {
    let last = if position.list.alphabet().is_english() { Nudge::Meaning } else { Nudge::Beginning };
    [Nudge::HowMany, Nudge::Repeats, Nudge::LetterToTry, Nudge::LetterInPlace, last]
}

/// What a nudge says of some words.
enum Claim {
    NoLetterRepeats,
    ALetterRepeats,
    AllLettersTried,
    /// Each of these has one letter, or a choice of a few.
    Has(Message),
    HasInPlace(usize, Message),
}

impl Claim {
    /// `scope` names the words that it holds for, which are `passing` out of `count`.
    fn said_of(self, scope: &str, passing: usize, count: usize) -> Message {
        match self {
            Self::NoLetterRepeats => message!("nudge-no-repeat", scope),
            Self::ALetterRepeats => message!("nudge-repeat", scope, passing, count),
            Self::AllLettersTried => message!("nudge-all-tried", scope),
            Self::Has(letters) => message!("nudge-has-letter", scope, letters, passing, count),
            Self::HasInPlace(place, letters) => {
                message!("nudge-letter-in-place", scope, place = ordinal(place), letters, passing, count)
            }
        }
    }
}

struct WordsLeft<'a> {
    position: &'a Position,
    /// Both have the likeliest word first, and at least one word.
    all: &'a [Word],
    likely: &'a [Word],
}

impl WordsLeft<'_> {
    fn how_many(&self) -> Message {
        let (likely, unlikely) = (self.likely.len(), self.all.len() - self.likely.len());
        if unlikely == 0 {
            message!("nudge-how-many", likely)
        } else {
            message!("nudge-how-many-likely", likely, unlikely)
        }
    }

    fn repeats(&self) -> Message {
        let has_repeat = |word: &Word| word.letters().iter().any(|&letter| word.count(letter) > 1);
        let claim = |words: &[Word]| match words.iter().filter(|word| has_repeat(word)).count() {
            0 => Some(Claim::NoLetterRepeats),
            count => (count == words.len()).then_some(Claim::ALetterRepeats),
        };
        self.widest(claim).unwrap_or_else(|| self.counted(Claim::ALetterRepeats, has_repeat))
    }

    fn letter_to_try(&self) -> Message {
        let is_untried =
            |letter: &char| self.position.clues().iter().all(|clue| !clue.guess.chars().contains(letter));
        let untried: Vec<char> =
            self.position.list.alphabet().letters().into_iter().filter(is_untried).collect();
        let Some(commonest) = commonest_letter(self.likely, &untried) else {
            let claim = |words: &[Word]| {
                commonest_letter(words, &untried).is_none().then_some(Claim::AllLettersTried)
            };
            return self.widest(claim).unwrap_or_default();
        };
        let claim = |words: &[Word]| Some(Claim::Has(self.one_of(covering_letters(words, &untried)?)?));
        self.widest(claim).unwrap_or_else(|| {
            self.counted(Claim::Has(Message::plain(self.capital(commonest))), |word| {
                word.chars().contains(&commonest)
            })
        })
    }

    fn letter_in_place(&self) -> Message {
        let greens = self.position.clues().iter().copied().fold(Demands::default(), Demands::and).greens;
        let open_places = || (0..LENGTH).filter(|&place| greens[place] == 0);
        let claim = |words: &[Word]| {
            let letters_at =
                |place: usize| words.iter().map(|word| word.chars()[place]).collect::<BTreeSet<_>>();
            let place = open_places().min_by_key(|&place| letters_at(place).len())?;
            Some(Claim::HasInPlace(place, self.one_of(letters_at(place))?))
        };
        let commonest = || {
            let letters = self.position.list.alphabet().letters();
            let tiles = open_places().flat_map(|place| letters.iter().map(move |&letter| (place, letter)));
            let count = |&(place, letter): &(usize, char)| {
                self.likely.iter().filter(|word| word.chars()[place] == letter).count()
            };
            let (place, letter) = tiles.max_by_key(count)?;
            let claim = Claim::HasInPlace(place, Message::plain(self.capital(letter)));
            Some(self.counted(claim, |word| word.chars()[place] == letter))
        };
        self.widest(claim).or_else(commonest).unwrap_or_else(|| message!("nudge-all-green"))
    }

    fn meaning(&self) -> Message {
        match masked_meaning(self.all[0]) {
            Some(meaning) => message!("nudge-meaning", which = self.which_word(), meaning),
            None => self.beginning(),
        }
    }

    fn beginning(&self) -> Message {
        const LETTERS: usize = 3;
        let capitals = self.position.list.alphabet().capitals(self.all[0]);
        let letters = String::from_iter(capitals.chars().take(LETTERS));
        message!("nudge-beginning", which = self.which_word(), letters)
    }

    /// How the first of the words stands among the others.
    fn which_word(&self) -> &'static str {
        match self.position.candidates[..] {
            [(_, first), (_, second), ..] if first == second => "any",
            [_, _, ..] => "likeliest",
            _ => "only",
        }
    }

    /// What `claim` can say of all the words, or else of the likely ones.
    fn widest(&self, claim: impl Fn(&[Word]) -> Option<Claim>) -> Option<Message> {
        let of_every = |words: &[Word], scope| Some(claim(words)?.said_of(scope, words.len(), words.len()));
        of_every(self.all, "all").or_else(|| of_every(self.likely, "likely"))
    }

    /// Says how many of the likely words pass `test`, which `claim` describes.
    fn counted(&self, claim: Claim, test: impl Fn(&Word) -> bool) -> Message {
        let passing = self.likely.iter().filter(|word| test(word)).count();
        let scope = if self.likely.len() < self.all.len() { "someLikely" } else { "some" };
        claim.said_of(scope, passing, self.likely.len())
    }

    /// "D", or "D, K or V". `None` if there are too many.
    fn one_of(&self, letters: BTreeSet<char>) -> Option<Message> {
        let capitals = letters.iter().map(|&letter| self.capital(letter));
        (1..=MOST_LETTERS).contains(&letters.len()).then(|| Message::any_of(capitals))
    }

    fn capital(&self, letter: char) -> char {
        self.position.list.alphabet().capital(letter)
    }
}

/// `None` if the words have none of these letters.
fn commonest_letter(words: &[Word], letters: &[char]) -> Option<char> {
    let count = |letter: &char| words.iter().filter(|word| word.chars().contains(letter)).count();
    letters.iter().copied().max_by_key(count).filter(|letter| count(letter) > 0)
}

/// A few of `letters`, such that each word has at least one of them. `None` if some word has none at all.
fn covering_letters(words: &[Word], letters: &[char]) -> Option<BTreeSet<char>> {
    let (mut uncovered, mut chosen) = (words.to_vec(), BTreeSet::new());
    while !uncovered.is_empty() {
        let letter = commonest_letter(&uncovered, letters)?;
        uncovered.retain(|word| !word.chars().contains(&letter));
        chosen.insert(letter);
    }
    Some(chosen)
}
