//! The filters behind Find words. Each is blind to case and keeps the list's order.

use std::collections::HashSet;

use crate::list::WordList;
use crate::word::{LENGTH, Word};

/// What stands in a pattern for a letter that is not known.
pub(crate) const ANY: char = '_';

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilterError {
    #[error("a pattern has exactly five characters, not {0}")]
    PatternLength(usize),
    #[error("a word has five letters, so it cannot contain {0}")]
    TooManyLetters(usize),
    #[error("{0:?} is not a letter from A to Z")]
    NotALetter(char),
    #[error("{0:?} is not a letter of this game's alphabet")]
    NotInAlphabet(char),
}

impl WordList {
    /// The words that have each letter of `pattern` in exactly that place, which is where the name
    /// comes from. These are Wordle's green tiles.
    ///
    /// ```
    /// let words = hunch_wordle::WordList::classic().exact_letters("R_t_D").unwrap();
    /// assert!(words.is_empty());
    /// let words = hunch_wordle::WordList::classic().exact_letters("ZE___").unwrap();
    /// assert_eq!(format!("{words:?}"), "[zebra, zesty]");
    /// ```
    pub fn exact_letters(&self, pattern: &str) -> Result<Vec<Word>, FilterError> {
        let wanted = self.places(pattern)?;

        // Walk along a word and the pattern together. The word matches if every place does.
        let matches = |word: &Word| {
            word.chars().iter().zip(&wanted).all(|(has, wants)| wants.is_none_or(|wants| wants == *has))
        };
        Ok(self.words().iter().copied().filter(matches).collect())
    }

    /// The words that contain all of `letters`, in any place.
    /// A letter given twice counts once, so "ee" finds "crane" as well as "geese".
    pub fn contains_letters(&self, letters: &str) -> Result<Vec<Word>, FilterError> {
        let letters = self.alphabet().spell(letters);
        let length = letters.chars().count();
        if length > LENGTH {
            return Err(FilterError::TooManyLetters(length));
        }
        let wanted: Vec<char> = letters.chars().map(|c| self.letter(c)).collect::<Result<_, _>>()?;

        // Each wanted letter is looked for by itself, which is why a repeat adds nothing.
        // With no letters at all there is nothing to miss, and every word matches.
        let matches = |word: &Word| wanted.iter().all(|letter| word.chars().contains(letter));
        Ok(self.words().iter().copied().filter(matches).collect())
    }

    /// The words that have each letter of `pattern`, but not in that place. These are Wordle's yellow tiles.
    pub fn misplaced_letters(&self, pattern: &str) -> Result<Vec<Word>, FilterError> {
        let wanted = self.places(pattern)?;
        let matches = |word: &Word| {
            let letters = word.chars();
            let is_elsewhere = |has: char, wants: char| has != wants && letters.contains(&wants);
            letters
                .iter()
                .zip(&wanted)
                .all(|(&has, wants)| wants.is_none_or(|wants| is_elsewhere(has, wants)))
        };
        Ok(self.words().iter().copied().filter(matches).collect())
    }

    /// What each place of a pattern wants: `Some(letter)`, or `None` if anything will do.
    fn places(&self, pattern: &str) -> Result<Vec<Option<char>>, FilterError> {
        let pattern = self.alphabet().spell(pattern);
        // Count characters, not bytes: "é" is one character, and should be refused as itself.
        let length = pattern.chars().count();
        if length != LENGTH {
            return Err(FilterError::PatternLength(length));
        }
        pattern.chars().map(|c| if c == ANY { Ok(None) } else { self.letter(c).map(Some) }).collect()
    }

    /// The character, if it is one of this list's letters.
    fn letter(&self, character: char) -> Result<char, FilterError> {
        if self.alphabet().has(character) {
            Ok(character)
        } else if self.alphabet().is_english() {
            Err(FilterError::NotALetter(character))
        } else {
            Err(FilterError::NotInAlphabet(character))
        }
    }
}

/// The words that are in both lists, each once, in the order of `a`.
pub fn in_both(a: &[Word], b: &[Word]) -> Vec<Word> {
    // A set answers "is it in b?" at once, where the list would have to be read through each time.
    let mut not_yet_seen: HashSet<Word> = b.iter().copied().collect();
    // `remove` says whether the word was there. The second time it is not, so duplicates drop out.
    a.iter().copied().filter(|word| not_yet_seen.remove(word)).collect()
}
