//! Help in words: hints that give away a little at a time, and the reasons behind advice.

use serde::Serialize;
use thousands::Separable;
use ts_rs::TS;

use crate::feedback::{Clue, Colour, Feedback};
use crate::hard::{Demands, ORDINALS};
use crate::meanings::masked_meaning;
use crate::position::Position;
use crate::word::{LENGTH, Word};

/// How many nudges there are before the list itself.
pub const NUDGES: usize = 5;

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

/// A nudge's words, and whether they are sure to be true.
struct Claim {
    text: String,
    is_certain: bool,
}

/// The first `count` nudges for a position that has words left, in the order of [`nudge_order`].
pub fn nudges(position: &Position, count: usize) -> Vec<String> {
    claims(position).into_iter().take(count).map(|(_, claim)| claim.text).collect()
}

/// Those that are certain come before those that are only likely, and otherwise the mildest come first.
pub fn nudge_order(position: &Position) -> [Nudge; NUDGES] {
    claims(position).map(|(nudge, _)| nudge)
}

fn claims(position: &Position) -> [(Nudge, Claim); NUDGES] {
    let mut claims = [
        (Nudge::HowMany, how_many(position)),
        (Nudge::Repeats, repeats(position)),
        (Nudge::LetterToTry, letter_to_try(position)),
        (Nudge::LetterInPlace, letter_in_place(position)),
    ];
    claims.sort_by_key(|(_, claim)| !claim.is_certain);
    // The last nearly gives the word away, so it stays last even if it is certain.
    let last = match position.list.alphabet().is_english() {
        true => (Nudge::Meaning, likeliest_meaning(position)),
        false => (Nudge::Beginning, likeliest_beginning(position)),
    };
    let [first, second, third, fourth] = claims;
    [first, second, third, fourth, last]
}

fn certain(text: impl Into<String>) -> Claim {
    Claim { text: text.into(), is_certain: true }
}

/// The chance that the answer passes `test`, or `None` if it is sure to.
fn chance(position: &Position, test: impl Fn(Word) -> bool) -> Option<f64> {
    let passing = position.candidates.iter().filter(|&&(word, _)| test(word));
    let (passing, all): (u64, u64) = (passing.map(|&(_, weight)| u64::from(weight)).sum(), position.weight());
    (passing < all).then(|| passing as f64 / all as f64)
}

fn hedged(claim: &str, chance: Option<f64>) -> Claim {
    let Some(chance) = chance else { return certain(format!("For certain, {claim}.")) };
    let hedge = if chance >= 0.5 { "Probably" } else { "Perhaps" };
    Claim {
        text: format!("{hedge} {claim} ({:.0}% likely).", (100.0 * chance).clamp(1.0, 99.0)),
        is_certain: false,
    }
}

/// The likeliest words that together hold nine tenths of the chance, and any as likely as those.
pub(crate) fn front_runners(position: &Position) -> Vec<Word> {
    let (mut held, mut previous) = (0.0, 0.0);
    let is_likely = |&(_, chance): &(Word, f64)| {
        let is_likely = held < 0.9 || chance == previous;
        (held, previous) = (held + chance, chance);
        is_likely
    };
    position.chances().take_while(is_likely).map(|(word, _)| word).collect()
}

fn how_many(position: &Position) -> Claim {
    certain(match (position.count(), position.likely_count()) {
        (1, _) => "Just one word fits.".into(),
        (count, likely) if likely == count => format!("{} words fit.", count.separate_with_commas()),
        (count, 1) => format!("1 likely word fits, and {} unlikely.", (count - 1).separate_with_commas()),
        (count, likely) => format!(
            "{} likely words fit, and {} unlikely.",
            likely.separate_with_commas(),
            (count - likely).separate_with_commas()
        ),
    })
}

fn repeats(position: &Position) -> Claim {
    let has_repeat = |word: Word| word.letters().iter().any(|&letter| word.count(letter) > 1);
    match chance(position, has_repeat) {
        Some(..0.5) => hedged("no letter repeats", chance(position, |word| !has_repeat(word))),
        likely => hedged("a letter repeats", likely),
    }
}

/// Of several claims, the likeliest, with its chance.
fn likeliest<T: Copy>(
    position: &Position,
    claims: impl Iterator<Item = T>,
    test: impl Fn(T, Word) -> bool,
) -> Option<(T, Option<f64>)> {
    let rated = claims.map(|claim| (claim, chance(position, |word| test(claim, word))));
    rated
        .filter(|(_, chance)| *chance != Some(0.0))
        .max_by(|a, b| a.1.unwrap_or(2.0).total_cmp(&b.1.unwrap_or(2.0)))
}

fn letter_to_try(position: &Position) -> Claim {
    let alphabet = position.list.alphabet();
    let is_untried = |letter: &char| position.clues().iter().all(|clue| !clue.guess.chars().contains(letter));
    let untried = alphabet.letters().into_iter().filter(is_untried);
    match likeliest(position, untried, |letter, word| word.chars().contains(&letter)) {
        Some((letter, chance)) => {
            hedged(&format!("the word has the letter {}", alphabet.capital(letter)), chance)
        }
        None => certain("You have tried every letter that is in the word."),
    }
}

fn letter_in_place(position: &Position) -> Claim {
    let greens = position.clues().iter().copied().fold(Demands::default(), Demands::and).greens;
    let alphabet = position.list.alphabet();
    let open = (0..LENGTH)
        .filter(|&place| greens[place] == 0)
        .flat_map(|place| alphabet.letters().into_iter().map(move |letter| (place, letter)));
    match likeliest(position, open, |(place, letter), word| word.chars()[place] == letter) {
        Some(((place, letter), chance)) => {
            hedged(&format!("the {} letter is {}", ORDINALS[place], alphabet.capital(letter)), chance)
        }
        None => certain("Each place has been green in some row."),
    }
}

fn likeliest_meaning(position: &Position) -> Claim {
    let Some((word, _)) = position.chances().next() else { return certain("") };
    match masked_meaning(word) {
        Some(meaning) => hedged(&format!("it means “{meaning}”"), chance(position, |other| other == word)),
        None => certain("The likeliest word is not in Hunch's dictionary."),
    }
}

fn likeliest_beginning(position: &Position) -> Claim {
    const LETTERS: usize = 3;
    let Some((word, _)) = position.chances().next() else { return certain("") };
    let beginning: String = position.list.alphabet().capitals(word).chars().take(LETTERS).collect();
    let begins_so = |other: Word| other.letters()[..LETTERS] == word.letters()[..LETTERS];
    hedged(&format!("it begins with {beginning}"), chance(position, begins_so))
}

impl Position {
    /// Why `guess` is worth playing, as the rest of a sentence about it.
    pub fn reason(&self, guess: Word) -> String {
        let (groups, likely) = (self.split(guess), front_runners(self));
        let are_apart = |words: &[Word]| {
            (0..words.len())
                .all(|at| words[..at].iter().all(|&other| !Clue::new(guess, other).fits(words[at])))
        };
        let all: Vec<Word> = self.chances().take(7).map(|(word, _)| word).collect();
        let told_apart =
            [&all, &likely].into_iter().find(|words| (2..=6).contains(&words.len()) && are_apart(words));
        let largest = groups.values().map(Vec::len).max().unwrap_or(0);
        match (told_apart, groups.get(&Feedback::WIN)) {
            (_, Some(_)) if self.count() == 1 => "is the only word that fits".into(),
            (_, Some(_)) if likely == [guess] => "is by far the likeliest word".into(),
            (_, Some(won)) if self.clues().len() + 1 == self.rows => {
                format!("has a {:.0}% chance on the last row", 100.0 * won[0].1)
            }
            _ if groups.len() == 1 => "tells nothing new".into(),
            (Some(words), _) => {
                let mut words: Vec<String> = words.iter().map(Word::to_string).collect();
                words.sort_unstable();
                let last = words.pop().unwrap_or_default();
                format!("tells apart {} and {last}", words.join(", "))
            }
            _ if largest == 1 => format!("tells all {} words apart", self.count()),
            _ => format!(
                "splits the words into {} groups, the largest of {}",
                groups.len(),
                largest.separate_with_commas()
            ),
        }
    }

    /// The first clue so far that shows `word` is not the answer, in plain words.
    pub fn ignored_clue(&self, word: Word) -> Option<String> {
        let (row, clue) = (1..).zip(self.clues()).find(|(_, clue)| !clue.fits(word))?;
        let alphabet = self.list.alphabet();
        let upper = |letter| alphabet.capital(clue.guess.script().decode(letter));
        let broken = Demands::default().and(*clue).breach(word, alphabet).map(|breach| breach.to_string());
        let ruled_out = clue.tiles().enumerate().find_map(|(place, (letter, colour))| {
            let shown = clue.tiles().filter(|&tile| tile.0 == letter && tile.1 != Colour::Grey).count();
            match colour {
                Colour::Grey if shown == 0 && word.count(letter) > 0 => {
                    Some(format!("there is no {}", upper(letter)))
                }
                Colour::Grey if word.count(letter) > shown => {
                    Some(format!("there is no further {}", upper(letter)))
                }
                Colour::Grey | Colour::Yellow if word.letters()[place] == letter => {
                    Some(format!("the {} letter is not {}", ORDINALS[place], upper(letter)))
                }
                _ => None,
            }
        });
        Some(format!(
            "by row {row}, {}",
            broken.or(ruled_out).unwrap_or_else(|| "it cannot have those colours".into())
        ))
    }
}
