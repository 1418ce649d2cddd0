//! Hints that give away a little at a time. Each is true, whichever word turns out to be the answer.
//!
//! A plain statement holds for every word that fits. Any other nudge says which words it is about.

use std::collections::BTreeSet;

use serde::Serialize;
use thousands::Separable;
use ts_rs::TS;

use crate::hard::{Demands, ORDINALS};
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
pub fn nudges(position: &Position, count: usize) -> Vec<String> {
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

struct WordsLeft<'a> {
    position: &'a Position,
    /// Both have the likeliest word first, and at least one word.
    all: &'a [Word],
    likely: &'a [Word],
}

impl WordsLeft<'_> {
    fn how_many(&self) -> String {
        let unlikely = (self.all.len() - self.likely.len()).separate_with_commas();
        match (self.all.len(), self.likely.len()) {
            (1, _) => "Just one word fits.".into(),
            (all, likely) if likely == all => format!("{} words fit.", all.separate_with_commas()),
            (_, 1) => format!("1 likely word fits, and {unlikely} unlikely."),
            (_, likely) => {
                format!("{} likely words fit, and {unlikely} unlikely.", likely.separate_with_commas())
            }
        }
    }

    fn repeats(&self) -> String {
        let has_repeat = |word: &Word| word.letters().iter().any(|&letter| word.count(letter) > 1);
        let claim = |words: &[Word]| match words.iter().filter(|word| has_repeat(word)).count() {
            0 => Some("no letter repeats".into()),
            count => (count == words.len()).then(|| "a letter repeats".into()),
        };
        self.widest(claim).unwrap_or_else(|| self.counted("a letter repeats", has_repeat))
    }

    fn letter_to_try(&self) -> String {
        let is_untried =
            |letter: &char| self.position.clues().iter().all(|clue| !clue.guess.chars().contains(letter));
        let untried: Vec<char> =
            self.position.list.alphabet().letters().into_iter().filter(is_untried).collect();
        let Some(commonest) = commonest_letter(self.likely, &untried) else {
            let claim = |words: &[Word]| {
                commonest_letter(words, &untried)
                    .is_none()
                    .then(|| "all the letters are ones that you have tried".into())
            };
            return self.widest(claim).unwrap_or_default();
        };
        let claim = |words: &[Word]| {
            Some(format!("one letter is {}", self.one_of(covering_letters(words, &untried)?)?))
        };
        self.widest(claim).unwrap_or_else(|| {
            self.counted(&format!("one letter is {}", self.capital(commonest)), |word| {
                word.chars().contains(&commonest)
            })
        })
    }

    fn letter_in_place(&self) -> String {
        let greens = self.position.clues().iter().copied().fold(Demands::default(), Demands::and).greens;
        let open_places = || (0..LENGTH).filter(|&place| greens[place] == 0);
        let claim = |words: &[Word]| {
            let letters_at =
                |place: usize| words.iter().map(|word| word.chars()[place]).collect::<BTreeSet<_>>();
            let place = open_places().min_by_key(|&place| letters_at(place).len())?;
            Some(format!("the {} letter is {}", ORDINALS[place], self.one_of(letters_at(place))?))
        };
        let commonest = || {
            let letters = self.position.list.alphabet().letters();
            let tiles = open_places().flat_map(|place| letters.iter().map(move |&letter| (place, letter)));
            let count = |&(place, letter): &(usize, char)| {
                self.likely.iter().filter(|word| word.chars()[place] == letter).count()
            };
            let (place, letter) = tiles.max_by_key(count)?;
            let claim = format!("the {} letter is {}", ORDINALS[place], self.capital(letter));
            Some(self.counted(&claim, |word| word.chars()[place] == letter))
        };
        self.widest(claim)
            .or_else(commonest)
            .unwrap_or_else(|| "Each place has been green in some row.".into())
    }

    fn meaning(&self) -> String {
        match masked_meaning(self.all[0]) {
            Some(meaning) => format!("{} means “{meaning}”.", self.likeliest_named()),
            None => self.beginning(),
        }
    }

    fn beginning(&self) -> String {
        const LETTERS: usize = 3;
        let capitals = self.position.list.alphabet().capitals(self.all[0]);
        format!(
            "{} begins with {}.",
            self.likeliest_named(),
            String::from_iter(capitals.chars().take(LETTERS))
        )
    }

    fn likeliest_named(&self) -> &'static str {
        match self.position.candidates[..] {
            [(_, first), (_, second), ..] if first == second => "One word that fits",
            [_, _, ..] => "The likeliest word",
            _ => "The word",
        }
    }

    /// What `claim` can say of all the words, or else of the likely ones.
    fn widest(&self, claim: impl Fn(&[Word]) -> Option<String>) -> Option<String> {
        let of_all = claim(self.all).map(|claim| format!("{}{}.", claim[..1].to_uppercase(), &claim[1..]));
        of_all.or_else(|| Some(format!("In every likely word, {}.", claim(self.likely)?)))
    }

    /// Says how many of the likely words pass `test`, which `claim` describes.
    fn counted(&self, claim: &str, test: impl Fn(&Word) -> bool) -> String {
        let passing = self.likely.iter().filter(|word| test(word)).count().separate_with_commas();
        let kind = if self.likely.len() < self.all.len() { "likely words" } else { "words" };
        format!("In {passing} of the {} {kind}, {claim}.", self.likely.len().separate_with_commas())
    }

    /// "D", or "D, K or V". `None` if there are too many.
    fn one_of(&self, letters: BTreeSet<char>) -> Option<String> {
        let letters: Vec<String> = letters.into_iter().map(|letter| self.capital(letter).into()).collect();
        match letters.split_last().filter(|_| letters.len() <= MOST_LETTERS)? {
            (only, []) => Some(only.clone()),
            (last, others) => Some(format!("{} or {last}", others.join(", "))),
        }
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
