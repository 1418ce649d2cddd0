//! Shared results: what their headings say, and which words could have made their rows.

use hunch_wordle::today::likely_outsiders;
use hunch_wordle::{Clue, Colour, Feedback, Grid, Word, WordList};
use serde::Serialize;
use ts_rs::TS;

use super::words::typed_word;
use crate::calendar::date_of;
use crate::failure::{Failure, Result};

/// How many of a row's words are listed.
const WORDS_OF_A_ROW: usize = 300;

#[derive(Serialize, TS)]
pub struct GridRow {
    colours: [Colour; 5],
    count: usize,
    /// The most familiar of them.
    words: Vec<Word>,
}

/// What a shared result says of its game. It has no words.
#[derive(Serialize, TS)]
pub struct GridFacts {
    /// Both are `None` if it has no heading.
    date: Option<String>,
    hard: Option<bool>,
    solved: bool,
    rows: usize,
}

pub fn grid_facts(text: &str) -> Result<GridFacts> {
    let grid: Grid = text.parse().map_err(Failure::input)?;
    Ok(GridFacts {
        date: grid.puzzle.map(|puzzle| date_of(puzzle).to_string()),
        hard: grid.puzzle.map(|_| grid.hard),
        solved: grid.rows.last() == Some(&Feedback::WIN),
        rows: grid.rows.len(),
    })
}

pub fn words_of_grid(text: &str, answer: &str) -> Result<Vec<GridRow>> {
    let grid: Grid = text.parse().map_err(Failure::input)?;
    let answer = typed_word(answer)?;
    let familiar_first = [WordList::classic(), likely_outsiders(), WordList::all()];
    let guesses = WordList::new(familiar_first.iter().flat_map(|list| list.words()).copied());
    let row = |feedback: Feedback| {
        let fitting = guesses.words().iter().copied().filter(|&guess| Clue { guess, feedback }.fits(answer));
        GridRow {
            colours: feedback.colours(),
            count: fitting.clone().count(),
            words: fitting.take(WORDS_OF_A_ROW).collect(),
        }
    };
    Ok(grid.rows.into_iter().map(row).collect())
}
