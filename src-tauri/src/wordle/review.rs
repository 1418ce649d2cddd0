//! The Review screen: a typed game, the finished board, or a friend's grid.

use std::sync::Arc;

use hunch_wordle::today::likely_outsiders;
use hunch_wordle::{Clue, Colour, Feedback, Grid, PlayedGame, Position, ROWS, Word, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reviewer::{ReviewStage, ReviewView, Reviewer};
use super::rows::rows;
use super::settings::Answers;
use super::solve::FinishedBoard;
use super::words::{Words, typed_word};
use crate::calendar::{Calendar, date_of, day_of};
use crate::failure::{Failure, Result};
use crate::store::{PastWordle, Store};

/// How many of a grid row's words are listed.
const WORDS_OF_A_ROW: usize = 300;

/// The Review screen's fields, as they were typed.
#[derive(Deserialize, TS)]
pub struct TypedGame {
    /// Separated by spaces, commas or line ends.
    guesses: String,
    /// If empty, the last guess.
    answer: String,
    /// If empty, today.
    date: String,
    hard: bool,
    /// Weigh the original 2,309 answers equally, rather than as they stood that day.
    classic: bool,
    /// Make it that day's game in the stats. Otherwise it is only a what-if.
    counts: bool,
}

#[derive(Serialize, TS)]
pub struct GridRow {
    colours: [Colour; 5],
    count: usize,
    /// The most familiar of them.
    words: Vec<Word>,
}

struct DailyGame {
    guesses: Vec<Word>,
    answer: Word,
    day: u32,
    hard: bool,
    classic: bool,
    counts: bool,
}

pub struct Reviews {
    store: Arc<Store>,
    words: Arc<Words>,
    calendar: Calendar,
    reviewer: Reviewer,
}

impl Reviews {
    pub(super) fn new(store: Arc<Store>, words: Arc<Words>, calendar: Calendar, reviewer: Reviewer) -> Self {
        Self { store, words, calendar, reviewer }
    }

    pub fn view(&self) -> ReviewView {
        self.reviewer.view()
    }

    pub fn review_typed(&self, typed: &TypedGame) -> Result<ReviewView> {
        let guesses =
            typed.guesses.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let guesses: Vec<Word> = guesses.map(typed_word).collect::<Result<_>>()?;
        let last = *guesses.last().ok_or_else(|| Failure::input("type the words that you played"))?;
        let answer = if typed.answer.trim().is_empty() { last } else { typed_word(&typed.answer)? };
        let TypedGame { hard, classic, counts, .. } = *typed;
        self.review(DailyGame { guesses, answer, day: self.typed_day(&typed.date)?, hard, classic, counts })
    }

    pub(super) fn review_board(&self, board: FinishedBoard, answer: Option<&str>) -> Result<ReviewView> {
        let FinishedBoard { position, day, settings } = board;
        let clues = position.clues();
        let answer = match (clues.last(), answer) {
            (Some(last), _) if last.wins() => last.guess,
            (_, Some(typed)) => typed_word(typed)?,
            (_, None) => {
                let rows = rows(&Position::new(&WordList::all(), false), clues);
                return Ok(self
                    .reviewer
                    .show(ReviewStage::NeedsAnswer { date: date_of(day).to_string(), rows }));
            }
        };
        self.review(DailyGame {
            guesses: clues.iter().map(|clue| clue.guess).collect(),
            answer,
            day,
            hard: settings.hard,
            classic: settings.answers == Answers::Classic,
            counts: true,
        })
    }

    pub(super) fn clear(&self) {
        self.reviewer.show(ReviewStage::Empty);
    }

    /// The words that could have made each row of a shared grid.
    pub fn read_grid(&self, text: &str, answer: &str) -> Result<Vec<GridRow>> {
        let grid: Grid = text.parse().map_err(Failure::input)?;
        let answer = typed_word(answer)?;
        let familiar_first = [WordList::classic(), likely_outsiders(), WordList::all()];
        let guesses = WordList::new(familiar_first.iter().flat_map(|list| list.words()).copied());
        let row = |feedback: Feedback| {
            let fitting =
                guesses.words().iter().copied().filter(|&guess| Clue { guess, feedback }.fits(answer));
            GridRow {
                colours: feedback.colours(),
                count: fitting.clone().count(),
                words: fitting.take(WORDS_OF_A_ROW).collect(),
            }
        };
        Ok(grid.rows.into_iter().map(row).collect())
    }

    fn typed_day(&self, date: &str) -> Result<u32> {
        let today = self.calendar.today();
        if date.is_empty() {
            return Ok(today);
        }
        let day = date.parse::<Date>().ok().and_then(day_of).filter(|&day| day <= today);
        day.ok_or_else(|| Failure::input("the date must be from 2021-06-19 to today, written like that"))
    }

    fn review(
        &self,
        DailyGame { guesses, answer, day, hard, classic, counts }: DailyGame,
    ) -> Result<ReviewView> {
        let list =
            if classic { WordList::classic() } else { self.words.history().before(day, answer).list(day) };
        let game = PlayedGame::new(&Position::new(&list, hard), answer, &guesses).map_err(Failure::input)?;
        let past = PastWordle::new(true, day, answer, &guesses, hard);
        // A game that is neither won nor out of guesses is still going, and is no result yet.
        let is_finished = past.score().is_some() || guesses.len() == ROWS;
        let recorded = (counts && is_finished).then_some(past);
        if let Some(past) = &recorded {
            self.store.or_report(self.store.record_wordle(past));
        }
        Ok(self.reviewer.start(game, format!("Wordle {day}"), recorded))
    }
}
