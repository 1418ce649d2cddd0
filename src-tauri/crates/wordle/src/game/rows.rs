//! The words and the colours that a player has entered, and the edits that can be made to them.
//!
//! Colours that the player has given are kept as given. Any others follow from their board's answer,
//! and are unknown until that is known.

use std::collections::BTreeMap;

use hunch_messages::{Explain, Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GamePosition;
use crate::feedback::{Clue, Colour, Feedback};
use crate::hard::promised_colours;
use crate::position::IllegalGuess;
use crate::word::{LENGTH, NotAWord, Word};

/// Boards, rows and places are all counted from zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    played: Vec<Row>,
    /// The first board's colours below the last word. They come from a shared result.
    waiting: Vec<Feedback>,
    /// The answers that the player has told, of the boards that a full game has not solved.
    told: BTreeMap<usize, Word>,
    /// Every board's answer, if they were settled before the game: in practice, and for a friend's game.
    fixed: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    word: Word,
    /// The colours that the player has given, by board. A solved board keeps its later ones, in case
    /// it turns out not to be solved.
    given: BTreeMap<usize, Feedback>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RowEdit {
    /// Writes a word in a row that has one, or in the first that has none.
    Write {
        row: usize,
        word: String,
    },
    /// Gives a tile its next colour.
    Paint {
        board: usize,
        row: usize,
        place: usize,
    },
    Recolour {
        board: usize,
        row: usize,
        colours: [Colour; LENGTH],
    },
    /// Makes a row all green, or takes that back.
    Tick {
        board: usize,
        row: usize,
    },
    Remove {
        row: usize,
    },
    /// Takes back the last word to be retyped. On one board, its colours wait for the new word.
    Unwrite,
    /// Tells the answer of a board that was not solved. An empty word takes that back.
    Answer {
        board: usize,
        word: String,
    },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RowError {
    NotAWord(#[from] NotAWord),
    Illegal(#[from] IllegalGuess),
    NoSuchTile,
    ShortGrid { result: usize, board: usize },
    Finished,
}

impl Explain for RowError {
    fn message(&self) -> Message {
        match self {
            Self::NotAWord(cause) => cause.message(),
            Self::Illegal(cause) => cause.message(),
            Self::NoSuchTile => message!("row-no-such-tile"),
            Self::ShortGrid { result, board } => message!("row-short-grid", result = *result, board = *board),
            Self::Finished => message!("row-finished"),
        }
    }
}

impl Rows {
    /// A game that is yet to be played against these answers.
    pub fn against(answers: Vec<Word>) -> Self {
        Self { fixed: answers, ..Self::default() }
    }

    /// A game that has ended. `given` has each row's colours by board, as [`Self::given`] gave them.
    pub fn finished(guesses: &[Word], answers: &[Option<Word>], given: &[BTreeMap<usize, Feedback>]) -> Self {
        let row =
            |(at, &word): (usize, &Word)| Row { word, given: given.get(at).cloned().unwrap_or_default() };
        let mut rows = Self { played: guesses.iter().enumerate().map(row).collect(), ..Self::default() };
        for (board, answer) in answers.iter().enumerate() {
            answer.inspect(|&answer| rows.tell(board, answer));
        }
        rows
    }

    /// The same answers with these rows of one board, whether or not they could have been played.
    pub fn replaced_by(&self, clues: &[Clue]) -> Self {
        let row = |clue: &Clue| Row { word: clue.guess, given: [(0, clue.feedback)].into() };
        Self { played: clues.iter().map(row).collect(), ..Self::against(self.fixed.clone()) }
    }

    /// The same words with a shared result's colours.
    pub fn coloured_by(&self, grid: &[Feedback]) -> Result<Self, RowError> {
        let too_short = RowError::ShortGrid { result: grid.len(), board: self.played.len() };
        let (written, waiting) = grid.split_at_checked(self.played.len()).ok_or(too_short)?;
        let mut rows = Self { waiting: waiting.into(), ..self.clone() };
        for (row, &feedback) in rows.played.iter_mut().zip(written) {
            row.given.insert(0, feedback);
        }
        Ok(rows)
    }

    pub fn is_empty(&self) -> bool {
        self.played.is_empty() && self.waiting.is_empty()
    }

    pub fn guesses(&self) -> Vec<Word> {
        self.played.iter().map(|row| row.word).collect()
    }

    pub fn given(&self) -> Vec<BTreeMap<usize, Feedback>> {
        self.played.iter().map(|row| row.given.clone()).collect()
    }

    pub fn waiting(&self) -> &[Feedback] {
        &self.waiting
    }

    pub fn answer(&self, board: usize) -> Option<Word> {
        let all_green = || self.played.iter().find(|row| row.given.get(&board) == Some(&Feedback::WIN));
        let told = || self.told.get(&board).copied();
        self.fixed.get(board).copied().or_else(|| all_green().map(|row| row.word)).or_else(told)
    }

    /// `None` if they have not been given, and the board's answer is not known.
    pub fn colours(&self, board: usize, row: usize) -> Option<Feedback> {
        let row = self.played.get(row)?;
        row.given.get(&board).copied().or_else(|| Some(Feedback::of(row.word, self.answer(board)?)))
    }

    /// The row that solved a board.
    pub fn winning_row(&self, board: usize) -> Option<usize> {
        (0..self.played.len()).find(|&row| self.colours(board, row) == Some(Feedback::WIN))
    }

    /// How many rows were played on a board. Those after its winning one were not.
    pub fn length_on(&self, board: usize) -> usize {
        self.winning_row(board).map_or(self.played.len(), |row| row + 1)
    }

    /// The first row whose colours the board's answer would not give, with those that it would.
    pub fn disagreement(&self, board: usize) -> Option<(usize, Feedback)> {
        let answer = self.answer(board)?;
        let due = self.played[..self.length_on(board)].iter().map(|row| Feedback::of(row.word, answer));
        due.enumerate().find(|&(row, due)| self.colours(board, row) != Some(due))
    }

    /// The game that the rows show. `start` is that game before its first guess.
    pub fn position(&self, start: &GamePosition) -> GamePosition {
        self.position_above(self.played.len(), start)
    }

    fn position_above(&self, row: usize, start: &GamePosition) -> GamePosition {
        let play = |game: GamePosition, (at, row): (usize, &Row)| {
            game.after(row.word, |board| self.colours(board, at))
        };
        self.played[..row].iter().enumerate().fold(start.clone(), play)
    }

    /// The boards and rows on show whose colours are not known.
    pub fn uncoloured(&self, game: &GamePosition) -> Vec<(usize, usize)> {
        let lines =
            game.open_boards().flat_map(|(board, _)| (0..self.played.len()).map(move |row| (board, row)));
        lines.filter(|&(board, row)| self.colours(board, row).is_none()).collect()
    }

    /// The colours that a row starts with, which saves the player those taps.
    pub fn starting_colours(&self, start: &GamePosition, board: usize, row: usize) -> [Colour; LENGTH] {
        let clue = |at: usize| Some(Clue { guess: self.played[at].word, feedback: self.colours(board, at)? });
        let (word, above) = (self.played[row].word, (0..row).filter_map(clue).collect::<Vec<_>>());
        let promised = promised_colours(word, &above);
        if start.only_board().is_some() || above.is_empty() {
            return promised;
        }
        // Several boards have many tiles to tap, so each also gets a colour that every word left would give it.
        let outcomes = start.boards()[board].after(&above).split(word);
        let outcomes: Vec<_> = outcomes.into_keys().map(Feedback::colours).collect();
        std::array::from_fn(|place| match outcomes.first() {
            Some(first) if outcomes.iter().all(|colours| colours[place] == first[place]) => first[place],
            _ => promised[place],
        })
    }

    /// The player has said that these boards' rows are right as they are shown.
    pub fn with_starting_colours(&self, start: &GamePosition, lines: &[(usize, usize)]) -> Self {
        let mut rows = self.clone();
        for &(board, row) in lines.iter().filter(|&&(board, row)| self.colours(board, row).is_none()) {
            rows.played[row].given.insert(board, self.starting_colours(start, board, row).into());
        }
        rows
    }

    /// The rows after an edit. `start` is the game before its first guess, which says what may be played.
    pub fn edited(&self, edit: &RowEdit, start: &GamePosition) -> Result<Self, RowError> {
        let mut rows = self.clone();
        let alphabet = start.boards()[0].list().alphabet();
        let has_tiles = |board: usize, row: usize| board < start.boards().len() && row < self.played.len();
        match *edit {
            RowEdit::Write { row, ref word } if row <= self.played.len() => {
                rows.write(row, alphabet.word(word.trim())?, start)?;
            }
            RowEdit::Paint { board, row, place } if has_tiles(board, row) && place < LENGTH => {
                let known = self.colours(board, row).map(Feedback::colours);
                let mut colours = known.unwrap_or_else(|| self.starting_colours(start, board, row));
                colours[place] = colours[place].next();
                rows.played[row].given.insert(board, colours.into());
            }
            RowEdit::Recolour { board, row, colours } if has_tiles(board, row) => {
                rows.played[row].given.insert(board, colours.into());
            }
            RowEdit::Tick { board, row } if has_tiles(board, row) => {
                let given = &mut rows.played[row].given;
                if given.insert(board, Feedback::WIN) == Some(Feedback::WIN) {
                    given.remove(&board);
                }
            }
            RowEdit::Remove { row } if row < self.played.len() => drop(rows.played.remove(row)),
            RowEdit::Remove { row } if row < self.played.len() + self.waiting.len() => {
                rows.waiting.remove(row - self.played.len());
            }
            RowEdit::Unwrite => {
                let last = rows.played.pop().ok_or(RowError::NoSuchTile)?;
                if let Some(&feedback) = last.given.get(&0).filter(|_| start.only_board().is_some()) {
                    rows.waiting.insert(0, feedback);
                }
            }
            RowEdit::Answer { board, ref word } if word.is_empty() => drop(rows.told.remove(&board)),
            RowEdit::Answer { board, ref word } if has_tiles(board, 0) => {
                rows.tell(board, alphabet.word(word.trim())?)
            }
            _ => return Err(RowError::NoSuchTile),
        }
        // A game with guesses left has missed no word yet.
        if rows.played.len() < start.format().rows() {
            rows.told.clear();
        }
        Ok(rows)
    }

    fn write(&mut self, row: usize, word: Word, start: &GamePosition) -> Result<(), RowError> {
        let above = self.position_above(row, start);
        if row == self.played.len() && above.is_over() {
            return Err(RowError::Finished);
        }
        above.check(word)?;
        if let Some(written) = self.played.get_mut(row) {
            written.word = word;
        } else {
            let given = (!self.waiting.is_empty()).then(|| (0, self.waiting.remove(0)));
            self.played.push(Row { word, given: given.into_iter().collect() });
        }
        Ok(())
    }

    /// An answer that was played has solved its board, unless that row was given other colours.
    fn tell(&mut self, board: usize, answer: Word) {
        let row = self.played.iter_mut().find(|row| row.word == answer);
        let colours = row.map(|row| *row.given.entry(board).or_insert(Feedback::WIN));
        if colours != Some(Feedback::WIN) {
            self.told.insert(board, answer);
        }
    }
}
