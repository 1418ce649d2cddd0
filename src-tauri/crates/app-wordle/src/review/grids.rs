//! Shared results and pictures: what they say of their games, and which words could have made a result's rows.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Failure, Result};
use hunch_wordle::today::likely_outsiders;
use hunch_wordle::{Clue, Colour, Feedback, Grid, Position, Word, WordList};
use serde::Serialize;
use ts_rs::TS;

use crate::board::doubts::Doubts;
use crate::board::pictures::Shared;
use crate::board::rows::RowView;
use crate::game::words::Words;

/// How many of a row's words are listed.
const WORDS_OF_A_ROW: usize = 300;

#[derive(Serialize, TS)]
pub struct GridRow {
    colours: [Colour; 5],
    count: usize,
    /// The most familiar of them.
    words: Vec<Word>,
}

/// What a shared result or a picture says of its game.
#[derive(Serialize, TS)]
pub struct GridFacts {
    /// Both are `None` unless a heading gives them.
    date: Option<String>,
    hard: Option<bool>,
    solved: bool,
    rows: usize,
    /// Only a picture has these.
    pictured: Vec<RowView>,
    doubts: Doubts,
}

impl GridFacts {
    pub fn new(words: &Words, shared: Shared) -> Result<Self> {
        Ok(match shared {
            Shared::Picture(reading) => Self {
                date: None,
                hard: None,
                solved: reading.rows.last().is_some_and(|last| last.wins()),
                rows: reading.rows.len(),
                doubts: Doubts::of(&reading),
                pictured: reading.rows.into_iter().map(RowView::from).collect(),
            },
            Shared::Result(text) => {
                let grid: Grid = text.parse().map_err(Failure::input)?;
                Self {
                    // Other languages' games count their puzzles from other days.
                    date: grid
                        .puzzle
                        .filter(|_| words.is_english())
                        .map(|puzzle| date_of(puzzle).to_string()),
                    hard: grid.puzzle.map(|_| grid.hard),
                    solved: grid.rows.last() == Some(&Feedback::WIN),
                    rows: grid.rows.len(),
                    pictured: Vec::new(),
                    doubts: Doubts::default(),
                }
            }
        })
    }
}

/// Every word of the game, the best known first.
fn by_familiarity(words: &Words) -> Vec<Word> {
    if !words.is_english() {
        return Position::new(&words.every_word(), false).chances().map(|(word, _)| word).collect();
    }
    let familiar_first = [WordList::classic(), likely_outsiders(), WordList::all()];
    WordList::new(familiar_first.iter().flat_map(|list| list.words()).copied()).words().into()
}

pub fn words_of_grid(words: &Words, text: &str, answer: &str) -> Result<Vec<GridRow>> {
    let grid: Grid = text.parse().map_err(Failure::input)?;
    let answer = words.typed(answer)?;
    let guesses = by_familiarity(words);
    let row = |feedback: Feedback| {
        let fitting = guesses.iter().copied().filter(|&guess| Clue { guess, feedback }.fits(answer));
        GridRow {
            colours: feedback.colours(),
            count: fitting.clone().count(),
            words: fitting.take(WORDS_OF_A_ROW).collect(),
        }
    };
    Ok(grid.rows.into_iter().map(row).collect())
}
