//! Hard mode, by the NYT's rule: greens stay, and revealed letters are reused as often as revealed.
//! Grey letters may be used again, and a yellow may stay where it was.

use hunch_messages::{Explain, Message, message};

use crate::alphabet::Alphabet;
use crate::feedback::{Clue, Colour};
use crate::word::{LENGTH, Word};

/// What the clues so far demand of the next guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Demands {
    /// The letter that each place must have, or zero.
    pub greens: [u8; LENGTH],
    /// The letters that must be used, once for each time, in falling order and padded with zeros.
    pub letters: [u8; LENGTH],
}

/// How a guess breaks hard mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Breach {
    Green { place: usize, letter: char },
    Letter { letter: char, times: usize },
}

impl Explain for Breach {
    fn message(&self) -> Message {
        match self {
            Self::Green { place, letter } => {
                message!("clue-must-be", place = ordinal(*place), letter = *letter)
            }
            Self::Letter { letter, times } => message!("clue-must-contain", times = *times, letter = *letter),
        }
    }
}

/// "1st" for the place that is counted as zero.
pub(crate) fn ordinal(place: usize) -> Message {
    message!("letter-ordinal", place = place + 1)
}

impl Demands {
    /// These demands with those of one more clue.
    pub fn and(mut self, clue: Clue) -> Self {
        let mut unmatched = self.letters;
        for (place, (letter, colour)) in
            clue.tiles().enumerate().filter(|(_, (_, colour))| *colour != Colour::Grey)
        {
            if colour == Colour::Green {
                self.greens[place] = letter;
            }
            if let Some(known) = unmatched.iter_mut().find(|known| **known == letter) {
                *known = 0;
            } else if let Some(free) = self.letters.iter_mut().find(|slot| **slot == 0) {
                *free = letter;
            }
        }
        self.letters.sort_unstable_by(|a, b| b.cmp(a));
        self
    }

    /// Each demanded letter, with how many times it is demanded.
    pub fn counts(&self) -> impl Iterator<Item = (u8, usize)> {
        self.letters.chunk_by(|a, b| a == b).filter(|run| run[0] != 0).map(|run| (run[0], run.len()))
    }

    pub fn allow(&self, guess: Word) -> bool {
        self.moved_green(guess).is_none() && self.missing_letter(guess).is_none()
    }

    /// Why they do not allow a guess.
    pub fn breach(&self, guess: Word, alphabet: &Alphabet) -> Option<Breach> {
        let capital = |letter: u8| alphabet.capital(guess.script().decode(letter));
        match (self.moved_green(guess), self.missing_letter(guess)) {
            (Some(place), _) => Some(Breach::Green { place, letter: capital(self.greens[place]) }),
            (None, Some((letter, times))) => Some(Breach::Letter { letter: capital(letter), times }),
            (None, None) => None,
        }
    }

    fn moved_green(&self, guess: Word) -> Option<usize> {
        (0..LENGTH).find(|&place| self.greens[place] != 0 && self.greens[place] != guess.letters()[place])
    }

    fn missing_letter(&self, guess: Word) -> Option<(u8, usize)> {
        self.counts().find(|&(letter, times)| guess.count(letter) < times)
    }
}

/// The first of `clues`, counted from zero, whose hard-mode demands `guess` does not meet, and how.
pub fn breach(clues: &[Clue], guess: Word, alphabet: &Alphabet) -> Option<(usize, Breach)> {
    let mut rows = clues.iter().enumerate();
    rows.find_map(|(row, &clue)| Some((row, Demands::default().and(clue).breach(guess, alphabet)?)))
}

/// The colours that a word is sure to reach, since the rows above have revealed those letters.
pub(crate) fn promised_colours(word: Word, above: &[Clue]) -> [Colour; LENGTH] {
    let Demands { greens, mut letters } = above.iter().copied().fold(Demands::default(), Demands::and);
    let mut colours = [Colour::Grey; LENGTH];
    // Greens take their letters first.
    for (colour, is_in_place) in [(Colour::Green, true), (Colour::Yellow, false)] {
        for (place, letter) in word.letters().into_iter().enumerate() {
            if (greens[place] == letter) == is_in_place
                && let Some(known) = letters.iter_mut().find(|known| **known == letter)
            {
                (colours[place], *known) = (colour, 0);
            }
        }
    }
    colours
}
