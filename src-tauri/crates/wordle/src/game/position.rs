//! A game as it stands: the position on each of its boards.

use super::Format;
use crate::feedback::{Clue, Feedback};
use crate::position::{IllegalGuess, Position};
use crate::word::Word;

#[derive(Clone, Debug)]
pub struct GamePosition {
    format: Format,
    /// A solved board has no clues after its winning one.
    boards: Vec<Position>,
    guesses: Vec<Word>,
}

impl GamePosition {
    /// Before the first guess. Each board begins as `start` is.
    pub fn new(start: &Position, format: Format) -> Self {
        Self {
            format,
            boards: vec![start.clone().with_rows(format.rows()); format.boards()],
            guesses: Vec::new(),
        }
    }

    /// The game after one more guess. `feedback` gives its colours on an unsolved board, by that board's number
    /// from zero. A board whose colours are not known learns nothing.
    pub fn after(&self, guess: Word, feedback: impl Fn(usize) -> Option<Feedback>) -> Self {
        let next = |(at, board): (usize, &Position)| match feedback(at) {
            Some(feedback) if !board.is_won() => board.after(&[Clue { guess, feedback }]),
            _ => board.clone(),
        };
        Self {
            format: self.format,
            boards: self.boards.iter().enumerate().map(next).collect(),
            guesses: [&self.guesses[..], &[guess]].concat(),
        }
    }

    /// The game after these guesses, when the boards have these answers.
    pub fn after_playing(&self, guesses: &[Word], answers: &[Word]) -> Self {
        let play =
            |game: Self, &guess: &Word| game.after(guess, |board| Some(Feedback::of(guess, answers[board])));
        guesses.iter().fold(self.clone(), play)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn boards(&self) -> &[Position] {
        &self.boards
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// Whether a board's colours can be seen. In a sequence, each is hidden until those before it are solved.
    pub fn is_shown(&self, board: usize) -> bool {
        !self.format.is_sequence() || self.boards[..board].iter().all(Position::is_won)
    }

    /// The boards that are shown and not solved, each with its number from zero.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, &Position)> + Clone {
        self.boards.iter().enumerate().filter(|&(at, board)| self.is_shown(at) && !board.is_won())
    }

    /// The open boards that some word fits. Advice is about these, so a board that no word fits stops no other.
    pub fn solvable_boards(&self) -> impl Iterator<Item = (usize, &Position)> + Clone {
        self.open_boards().filter(|(_, board)| board.count() > 0)
    }

    /// The board of a game that has just one.
    pub fn only_board(&self) -> Option<&Position> {
        (self.boards.len() == 1).then(|| &self.boards[0])
    }

    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Position::is_won)
    }

    pub fn guesses_left(&self) -> usize {
        self.format.rows().saturating_sub(self.guesses.len())
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.guesses_left() == 0
    }

    /// Whether `guess` may be played next.
    pub fn check(&self, guess: Word) -> Result<(), IllegalGuess> {
        self.boards[0].check(guess)
    }

    /// How many boards still need a guess of their own. A hidden one does, for all that the player knows.
    pub(crate) fn unsolved(&self) -> usize {
        (0..self.boards.len()).filter(|&at| !self.is_shown(at) || !self.boards[at].is_won()).count()
    }

    /// How many more guesses may solve no board. `None` if too many have already.
    pub(crate) fn spare_guesses(&self) -> Option<usize> {
        self.guesses_left().checked_sub(self.unsolved())
    }
}
