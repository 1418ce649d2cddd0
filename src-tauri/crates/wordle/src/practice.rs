//! A game against a hidden word.

use serde::{Deserialize, Serialize};

use crate::feedback::Clue;
use crate::list::WordList;
use crate::position::{IllegalGuess, Position, ROWS};
use crate::word::Word;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    answer: Word,
    hard: bool,
    guesses: Vec<Word>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PracticeError {
    #[error(transparent)]
    Illegal(#[from] IllegalGuess),
    #[error("this game is over")]
    Over,
}

impl Practice {
    /// `answer` must be a word of the list that the game is played with.
    pub fn new(answer: Word, hard: bool) -> Self {
        Self { answer, hard, guesses: Vec::new() }
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The game so far.
    pub fn position(&self, list: &WordList) -> Position {
        let clues: Vec<Clue> = self.guesses.iter().map(|&guess| Clue::new(guess, self.answer)).collect();
        Position::new(list, self.hard).after(&clues)
    }

    /// The hidden word, once the game is over.
    pub fn revealed(&self) -> Option<Word> {
        (self.guesses.len() >= ROWS || self.guesses.contains(&self.answer)).then_some(self.answer)
    }

    /// The hidden word, whether or not the game is over.
    pub fn answer(&self) -> Word {
        self.answer
    }

    /// Plays a guess, if the list accepts it.
    pub fn guess(&mut self, list: &WordList, guess: Word) -> Result<(), PracticeError> {
        if self.revealed().is_some() {
            return Err(PracticeError::Over);
        }
        self.position(list).check(guess)?;
        self.guesses.push(guess);
        Ok(())
    }
}
