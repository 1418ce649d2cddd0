//! The Solve screen's board, and the edits that can be made to it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::feedback::{Clue, Colour, Feedback};
use crate::grid::{Grid, GridError};
use crate::hard::Demands;
use crate::position::{IllegalGuess, Position, ROWS};
use crate::word::{LENGTH, NotAWord, Word};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    rows: Vec<(Word, [Colour; LENGTH])>,
    /// Pasted colours that are waiting for their words.
    waiting: Vec<[Colour; LENGTH]>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Edit {
    /// Writes a word in a row that has one, or in the first that has none.
    Write {
        row: usize,
        word: String,
    },
    /// Gives a tile a colour, or else its next one.
    Paint {
        row: usize,
        place: usize,
        colour: Option<Colour>,
    },
    Remove {
        row: usize,
    },
    /// Takes back the last word to be retyped. Colours that the player gave it wait for the new one.
    Unwrite,
    Paste {
        text: String,
    },
    Clear,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    NotAWord(#[from] NotAWord),
    #[error(transparent)]
    Illegal(#[from] IllegalGuess),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("type a word in that row first")]
    NoSuchTile,
    #[error("the pasted result has fewer rows than the board. Remove the rows that it lacks")]
    ShortGrid,
    #[error("this game is over. Clear the boards to begin another")]
    Finished,
}

impl Board {
    pub fn clues(&self) -> Vec<Clue> {
        self.rows.iter().map(|&(guess, colours)| Clue { guess, feedback: colours.into() }).collect()
    }

    /// The colours of the rows below the last word.
    pub fn waiting(&self) -> &[[Colour; LENGTH]] {
        &self.waiting
    }

    /// A board with these rows, whether or not they could have been played.
    pub fn with_rows(clues: &[Clue]) -> Self {
        Self {
            rows: clues.iter().map(|clue| (clue.guess, clue.feedback.colours())).collect(),
            waiting: Vec::new(),
        }
    }

    /// The board with all of one row's colours set.
    pub fn recoloured(&self, row: usize, colours: [Colour; LENGTH]) -> Result<Self, BoardError> {
        let mut board = self.clone();
        board.rows.get_mut(row).ok_or(BoardError::NoSuchTile)?.1 = colours;
        Ok(board)
    }

    /// The board after an edit. `start` is the empty board, which says what may be played.
    pub fn edited(&self, edit: Edit, start: &Position) -> Result<Self, BoardError> {
        let mut board = self.clone();
        match edit {
            Edit::Write { row, word } if row <= self.rows.len() && row < ROWS => {
                let (word, above) = (start.list.alphabet().word(word.trim())?, &self.clues()[..row]);
                start.after(above).check(word)?;
                match board.rows.get_mut(row) {
                    Some(written) => written.0 = word,
                    None if board.waiting.is_empty() => board.rows.push((word, known_colours(word, above))),
                    None => board.rows.push((word, board.waiting.remove(0))),
                }
            }
            Edit::Paint { row, place, colour } if row < self.rows.len() && place < LENGTH => {
                let tile = &mut board.rows[row].1[place];
                *tile = colour.unwrap_or(tile.next());
            }
            Edit::Remove { row } if row < self.rows.len() => drop(board.rows.remove(row)),
            Edit::Unwrite => {
                let (word, colours) = board.rows.pop().ok_or(BoardError::NoSuchTile)?;
                if !board.waiting.is_empty() || colours != known_colours(word, &board.clues()) {
                    board.waiting.insert(0, colours);
                }
            }
            Edit::Paste { text } => {
                let mut pasted = text.parse::<Grid>()?.rows.into_iter().map(Feedback::colours);
                for (_, colours) in &mut board.rows {
                    *colours = pasted.next().ok_or(BoardError::ShortGrid)?;
                }
                board.waiting = pasted.collect();
            }
            Edit::Clear => board = Self::default(),
            _ => return Err(BoardError::NoSuchTile),
        }
        Ok(board)
    }
}

/// The colours that a new word is sure to reach, which saves the player those taps.
pub(crate) fn known_colours(word: Word, above: &[Clue]) -> [Colour; LENGTH] {
    let Demands { greens, mut letters } = above.iter().copied().fold(Demands::default(), Demands::and);
    let mut colours = [Colour::Grey; LENGTH];
    for (colour, is_due) in [(Colour::Green, true), (Colour::Yellow, false)] {
        for (place, letter) in word
            .letters()
            .into_iter()
            .enumerate()
            .filter(|&(place, letter)| (greens[place] == letter) == is_due)
        {
            if let Some(known) = letters.iter_mut().find(|known| **known == letter) {
                (colours[place], *known) = (colour, 0);
            }
        }
    }
    colours
}
