//! Reads the played rows of a Wordle board from a screenshot. Nothing here does I/O.
//!
//! The steps, a file each:
//! 1. `patches` finds the areas of one flat colour that could be tiles.
//! 2. `lattice` grows a grid from each pair of them.
//! 3. `board` picks the grid of five columns, and the rows of it that were played. `hidden` looks for
//!    signs of more.
//! 4. `glyph` cuts out each letter, `model` says what it looks like, and `palette` names the colours.
//! 5. `settle` lets the word list and Wordle's rules decide between letters that look alike.

mod board;
mod colour;
mod glyph;
mod hidden;
mod lattice;
mod model;
mod palette;
mod patches;
mod picture;
mod settle;
mod tile;

use hunch_messages::{Explain, Message, message};
use hunch_wordle::{Clue, WordList};

/// What `cargo xtask data letters` needs to train the model on what the reader will show it.
pub mod training {
    pub use crate::glyph::{SIDE, glyph_of_whole_tile};
    pub use crate::model::{LAYERS, LETTERS};
}

pub const MAX_BYTES: usize = 30_000_000;
const MAX_PIXELS: u64 = 40_000_000;

/// How far a patch's pixels may be from its first one. The second is for heavily compressed pictures.
const TOLERANCES: [u8; 2] = [12, 26];

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The played rows, from the top. There is at least one.
    pub rows: Vec<Clue>,
    /// The tiles that a person should check, in reading order.
    pub doubts: Vec<Doubt>,
    /// Something covers the place of a further row, or the picture's edge cuts one.
    pub may_lack_rows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// Both are counted from zero.
    pub row: usize,
    pub place: usize,
    pub about: About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Letter,
    Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReadError {
    TooManyBytes,
    TooManyPixels,
    NotAPicture,
    Damaged,
    NoBoard,
    NothingPlayed,
    NoLetters,
    SeveralBoards,
    Covered,
    OtherAlphabet,
}

impl Explain for ReadError {
    fn message(&self) -> Message {
        match self {
            Self::TooManyBytes => message!("screenshot-too-many-bytes"),
            Self::TooManyPixels => message!("screenshot-too-many-pixels"),
            Self::NotAPicture => message!("screenshot-not-a-picture"),
            Self::Damaged => message!("screenshot-damaged"),
            Self::NoBoard => message!("screenshot-no-board"),
            Self::NothingPlayed => message!("screenshot-nothing-played"),
            Self::NoLetters => message!("screenshot-no-letters"),
            Self::SeveralBoards => message!("screenshot-several-boards"),
            Self::Covered => message!("screenshot-covered"),
            Self::OtherAlphabet => message!("screenshot-other-alphabet"),
        }
    }
}

/// Whether a file that starts with these bytes is a picture. 16 bytes are enough to tell.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok()
}

/// The board in a picture, before its letters are decided. It can be read in each language in turn.
pub struct SeenBoard(board::Board);

impl SeenBoard {
    /// Finds the board in a PNG, JPEG or WebP file.
    pub fn find(bytes: &[u8]) -> Result<Self, ReadError> {
        let picture = picture::decode(bytes)?;
        let find =
            |tolerance| board::find(&picture, lattice::find(&picture, &patches::find(&picture, tolerance)));
        match find(TOLERANCES[0]) {
            Err(ReadError::NoBoard) => find(TOLERANCES[1]),
            found => found,
        }
        .map(Self)
    }

    /// `list` gives the game's letters and words.
    pub fn read(&self, list: &WordList) -> Result<Reading, ReadError> {
        if !list.alphabet().letters().iter().all(|&letter| model::LETTERS.contains(letter)) {
            return Err(ReadError::OtherAlphabet);
        }
        Ok(settle::settle(&self.0, list))
    }
}

/// Finds and reads the board in a file.
pub fn read(bytes: &[u8], list: &WordList) -> Result<Reading, ReadError> {
    SeenBoard::find(bytes)?.read(list)
}
