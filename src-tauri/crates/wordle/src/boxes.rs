//! The ten boxes of Find words: checking what was typed, and finding what it asks for.
//!
//! There are two steps, with a type for each. [`Boxes`] holds raw text and may be nonsense.
//! [`Boxes::check`] turns it into a [`Query`], which cannot be, so finding words never fails.

use std::collections::BTreeSet;

use hunch_messages::{Explain, Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::alphabet::Alphabet;
use crate::filters::{ANY, in_both};
use crate::list::WordList;
use crate::word::{LENGTH, Word, excerpt};

/// The screen's fields, exactly as they were typed.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Boxes {
    /// The top row: letters whose place is known.
    pub placed: [String; LENGTH],
    /// The bottom row: letters that are somewhere in the word.
    pub somewhere: [String; LENGTH],
    pub ruled_out: String,
    /// Whether a letter that is in the bottom row twice must be in the word twice.
    pub count_repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Placed,
    Somewhere,
    RuledOut,
}

/// One box that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoxFault {
    pub field: Field,
    /// Counted from zero.
    pub position: usize,
    pub problem: Message,
}

/// What well-filled boxes ask for, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pattern: String,
    letters: String,
    /// The bottom row with each letter in its own box's place.
    bottom_pattern: String,
    ruled_out: String,
    count_repeats: bool,
}

impl Boxes {
    /// Looks at every box, not just up to the first bad one, so that one message can name them all.
    pub fn check(&self, alphabet: &Alphabet) -> Result<Query, Vec<BoxFault>> {
        let mut faults = Vec::new();
        let mut read = |field, position, text: &str| {
            read_box(field, text, alphabet).unwrap_or_else(|problem| {
                faults.push(BoxFault { field, position, problem });
                None
            })
        };
        // An empty box keeps its place in its row's pattern.
        let pattern: String =
            (0..LENGTH).map(|at| read(Field::Placed, at, &self.placed[at]).unwrap_or(ANY)).collect();
        let bottom_pattern: String =
            (0..LENGTH).map(|at| read(Field::Somewhere, at, &self.somewhere[at]).unwrap_or(ANY)).collect();
        let letters = bottom_pattern.replace(ANY, "");

        // People list letters as "xyz", "x y z" or "x, y, z".
        let listed = alphabet.spell(&self.ruled_out).replace(|c: char| c.is_whitespace() || c == ',', "");
        if let Some(odd) = listed.chars().find(|&c| !alphabet.has(c)) {
            faults.push(BoxFault {
                field: Field::RuledOut,
                position: 0,
                problem: not_a_letter(odd, alphabet),
            });
        }
        // A grey tile beside a green or yellow one of the same letter only says that there is no
        // further copy. So a letter that is in one of the ten boxes is not ruled out.
        let is_ruled_out = |&c: &char| listed.contains(c) && !pattern.contains(c) && !letters.contains(c);
        let ruled_out = alphabet.letters().into_iter().filter(is_ruled_out).collect();

        if faults.is_empty() {
            Ok(Query { pattern, letters, bottom_pattern, ruled_out, count_repeats: self.count_repeats })
        } else {
            Err(faults)
        }
    }
}

/// The letter in one box, `None` if the box counts as empty, or what is wrong with it.
fn read_box(field: Field, text: &str, alphabet: &Alphabet) -> Result<Option<char>, Message> {
    let spelled = alphabet.spell(text);
    // Two characters are enough to tell none from one from too many.
    let mut characters = spelled.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Ok(None),
        (Some(_), Some(_)) if text.chars().count() == 1 => Err(message!("box-two-letters", text, spelled)),
        (Some(_), Some(_)) => Err(message!("box-too-long", text = excerpt(text))),
        (Some(only), None) if only.is_whitespace() => Ok(None),
        (Some(ANY), None) if field == Field::Placed => Ok(None),
        (Some(only), None) if alphabet.has(only) => Ok(Some(only)),
        (Some(only), None) => Err(not_a_letter(only, alphabet)),
    }
}

fn not_a_letter(typed: char, alphabet: &Alphabet) -> Message {
    message!("box-not-a-letter", alphabet = alphabet.kind(), text = excerpt(&typed.to_string()))
}

impl Query {
    /// The words of `list` that match, in its order. None do if the letters are of another alphabet.
    pub fn find(&self, list: &WordList) -> Vec<Word> {
        let placed = list.exact_letters(&self.pattern).unwrap_or_default();
        let containing = list.contains_letters(&self.letters).unwrap_or_default();
        let mut words = in_both(&placed, &containing);
        let count = |word: &Word, letter: char| word.chars().iter().filter(|&&own| own == letter).count();
        words.retain(|word| self.ruled_out.chars().all(|letter| count(word, letter) == 0));
        if self.count_repeats {
            words.retain(|word| self.repeats().all(|(letter, times)| count(word, letter) >= times));
        }
        words
    }

    /// The same, with Wordle's meaning of the bottom row: no letter is in the place of its own box.
    pub fn find_misplaced(&self, list: &WordList) -> Vec<Word> {
        in_both(&self.find(list), &list.misplaced_letters(&self.bottom_pattern).unwrap_or_default())
    }

    /// The letters that are in the bottom row more than once, and how often.
    pub fn repeats(&self) -> impl Iterator<Item = (char, usize)> {
        BTreeSet::from_iter(self.letters.chars())
            .into_iter()
            .map(|letter| (letter, self.letters.matches(letter).count()))
            .filter(|&(_, times)| times > 1)
    }
}

impl Explain for BoxFault {
    fn message(&self) -> Message {
        let (number, problem) = (self.position + 1, &self.problem);
        match self.field {
            Field::Placed => message!("box-fault-top", number, problem),
            Field::Somewhere => message!("box-fault-bottom", number, problem),
            Field::RuledOut => message!("box-fault-ruled-out", problem),
        }
    }
}
