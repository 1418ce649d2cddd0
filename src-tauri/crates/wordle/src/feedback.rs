//! The colours that Wordle gives a guess.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::word::{LENGTH, NotAWord, Word, excerpt};

/// In the order of how much each reveals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    #[default]
    Grey,
    Yellow,
    Green,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::Grey, Self::Yellow, Self::Green];

    /// What a tap turns a tile of this colour into.
    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Five colours, as the digits of a number in base three. Written like `BYBBG`, with B for grey.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Feedback(pub(crate) u8);

impl Feedback {
    pub const WIN: Self = Self(242);

    /// What `guess` is shown when the answer is `answer`.
    pub fn of(guess: Word, answer: Word) -> Self {
        let (guess, mut unmatched) = (guess.letters(), answer.letters());
        let mut colours = [Colour::Grey; LENGTH];
        // Each letter of the answer colours one tile at most: greens first, then from the left.
        for place in 0..LENGTH {
            if guess[place] == unmatched[place] {
                (colours[place], unmatched[place]) = (Colour::Green, 0);
            }
        }
        for place in 0..LENGTH {
            if colours[place] == Colour::Grey
                && let Some(letter) = unmatched.iter_mut().find(|letter| **letter == guess[place])
            {
                (colours[place], *letter) = (Colour::Yellow, 0);
            }
        }
        colours.into()
    }

    /// Reads colours as they are written, such as `BYBBG`.
    pub fn from_letters(text: &str) -> Option<Self> {
        let colours = text.chars().map(|letter| Some(Colour::ALL["BYG".find(letter.to_ascii_uppercase())?]));
        let colours: [Colour; LENGTH] = colours.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(colours.into())
    }

    pub fn colours(self) -> [Colour; LENGTH] {
        [81, 27, 9, 3, 1].map(|unit| Colour::ALL[usize::from(self.0 / unit % 3)])
    }
}

impl From<[Colour; LENGTH]> for Feedback {
    fn from(colours: [Colour; LENGTH]) -> Self {
        Self(colours.into_iter().fold(0, |number, colour| 3 * number + colour as u8))
    }
}

impl From<Feedback> for String {
    fn from(feedback: Feedback) -> Self {
        feedback.to_string()
    }
}

impl TryFrom<String> for Feedback {
    type Error = NotAClue;

    fn try_from(text: String) -> Result<Self, NotAClue> {
        Self::from_letters(&text).ok_or_else(|| NotAClue::Colours(excerpt(&text)))
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.colours().into_iter().try_for_each(|colour| f.write_str(["B", "Y", "G"][colour as usize]))
    }
}

impl fmt::Debug for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A guess and the colours it got. Written like `crane:BYBBG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub guess: Word,
    pub feedback: Feedback,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAClue {
    #[error(transparent)]
    Guess(#[from] NotAWord),
    #[error("'{0}' is not a move such as crane:BYBBG (B grey, Y yellow, G green)")]
    Colours(String),
}

impl Clue {
    pub fn new(guess: Word, answer: Word) -> Self {
        Self { guess, feedback: Feedback::of(guess, answer) }
    }

    /// Whether `word` could be the answer.
    pub fn fits(self, word: Word) -> bool {
        Feedback::of(self.guess, word) == self.feedback
    }

    pub fn wins(self) -> bool {
        self.feedback == Feedback::WIN
    }

    pub(crate) fn parse(text: &str, word: impl Fn(&str) -> Result<Word, NotAWord>) -> Result<Self, NotAClue> {
        let fault = || NotAClue::Colours(excerpt(text));
        let (guess, colours) = text.split_once(':').ok_or_else(fault)?;
        let feedback = Feedback::from_letters(colours).ok_or_else(fault)?;
        Ok(Self { guess: word(guess)?, feedback })
    }

    /// Each letter with its colour.
    pub(crate) fn tiles(self) -> impl Iterator<Item = (u8, Colour)> + Clone {
        self.guess.letters().into_iter().zip(self.feedback.colours())
    }
}

impl FromStr for Clue {
    type Err = NotAClue;

    fn from_str(text: &str) -> Result<Self, NotAClue> {
        Self::parse(text, str::parse)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.guess, self.feedback)
    }
}
