//! Solve's boards as they are kept, and the edits that can be made to them.

use hunch_wordle::{BoardError, Colour, SeveralBoard, SeveralPosition};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DatedBoards {
    pub boards: SeveralBoard,
    /// The day on which the first guess was typed.
    pub day: u32,
    pub colouring: Colouring,
    /// The furthest board of a sequence whose earlier rows the player has been asked to colour.
    reached: usize,
}

/// Which tiles the player is setting the colours of.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Colouring {
    #[default]
    Done,
    /// The last guess, on each board that it was played on.
    LastGuess,
    /// Every row of one board.
    Board(usize),
}

/// Boards, rows and places are counted from zero.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SeveralEdit {
    Write {
        word: String,
    },
    Unwrite,
    Paint {
        board: usize,
        row: usize,
        place: usize,
    },
    Recolour {
        board: usize,
        row: usize,
        colours: [Colour; 5],
    },
    /// Opens one board's rows for colouring.
    Open {
        board: usize,
    },
    /// The colours are right.
    Done,
    Clear,
}

impl DatedBoards {
    pub fn edited(&self, edit: SeveralEdit, start: &SeveralPosition, today: u32) -> Result<Self, BoardError> {
        let is_blank = self.boards == SeveralBoard::default();
        let mut next = Self { day: if is_blank { today } else { self.day }, ..self.clone() };
        match edit {
            SeveralEdit::Write { word } => {
                next.boards.write(&word, start)?;
                next.colouring = Colouring::LastGuess;
            }
            SeveralEdit::Unwrite => {
                next.boards.unwrite()?;
                next.colouring = Colouring::Done;
                next.reached = next.reached.min(first_open(&next.boards.position(start)).unwrap_or(0));
            }
            SeveralEdit::Paint { board, row, place } => next.boards.paint(board, row, place)?,
            SeveralEdit::Recolour { board, row, colours } => next.boards.recolour(board, row, colours)?,
            SeveralEdit::Open { board } if board < start.boards().len() => {
                next.colouring = Colouring::Board(board)
            }
            SeveralEdit::Open { .. } => return Err(BoardError::NoSuchTile),
            SeveralEdit::Done => next.finish_colouring(start),
            SeveralEdit::Clear => next = Self::default(),
        }
        Ok(if next.boards == SeveralBoard::default() { Self::default() } else { next })
    }

    /// The boards and rows of the tiles that are being coloured.
    pub fn lines(&self, start: &SeveralPosition) -> Vec<(usize, usize)> {
        match self.colouring {
            Colouring::Done => Vec::new(),
            Colouring::LastGuess => {
                let mut earlier = self.boards.clone();
                let before = earlier.unwrite().map(|()| earlier.position(start));
                let lines = |game: SeveralPosition| {
                    game.open_boards().map(|(at, _)| (at, game.guesses().len())).collect()
                };
                before.map(lines).unwrap_or_default()
            }
            Colouring::Board(board) => {
                let rows = self.boards.position(start).boards()[board].clues().len();
                (0..rows).map(|row| (board, row)).collect()
            }
        }
    }

    /// In a sequence, solving a board shows the next, with colours for all the guesses so far.
    fn finish_colouring(&mut self, start: &SeveralPosition) {
        let next = first_open(&self.boards.position(start)).filter(|_| start.format().is_sequence());
        self.colouring = next.filter(|&board| board > self.reached).map_or(Colouring::Done, Colouring::Board);
        self.reached = next.unwrap_or(self.reached);
    }
}

fn first_open(game: &SeveralPosition) -> Option<usize> {
    game.open_boards().next().map(|(at, _)| at)
}
