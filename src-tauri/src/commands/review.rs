//! Reviews of finished games, and friends' grids.

use std::sync::Arc;

use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::{Clue, Colour, Grid, PlayedGame, Position, Review, Word, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::practice::record;
use crate::app::{App, Shared};
use crate::calendar::day_of;
use crate::error::{Failure, Result};
use crate::host::Update;
use crate::store::PastWordle;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reviewed {
    /// The practice game that has just ended.
    Practice,
    Daily {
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
    },
}

#[derive(Clone, Serialize, TS)]
pub struct ReviewView {
    turn: u32,
    review: Review,
    summary: String,
    done: bool,
}

#[derive(Serialize, TS)]
pub struct GridRow {
    colours: [Colour; 5],
    count: usize,
    /// The most familiar of them.
    words: Vec<Word>,
}

/// Starts a review, and returns the turn that its updates will bear.
#[tauri::command]
pub async fn review_game(app: Shared<'_>, game: Reviewed) -> Result<u32> {
    let counts = !matches!(game, Reviewed::Daily { counts: false, .. });
    let (list, day, answer, guesses, hard) = match game {
        Reviewed::Practice => {
            let game = app.practice.lock().game.clone().ok_or(Failure::OutOfTurn)?;
            (
                WordList::classic(),
                None,
                game.revealed().ok_or(Failure::OutOfTurn)?,
                game.guesses().to_vec(),
                game.is_hard(),
            )
        }
        Reviewed::Daily { guesses, answer, date, hard, classic, .. } => {
            let guesses =
                guesses.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
            let guesses: Vec<Word> = guesses.map(str::parse).collect::<Result<_, _>>()?;
            let last =
                guesses.last().copied().ok_or_else(|| Failure::new("type the words that you played"))?;
            let answer = if answer.trim().is_empty() { last } else { answer.trim().parse()? };
            let day =
                if date.is_empty() { Some(app.today()) } else { date.parse::<Date>().ok().and_then(day_of) };
            let day = day.filter(|&day| day <= app.today()).ok_or_else(|| {
                Failure::new("the date must be from 2021-06-19 to today, written like that")
            })?;
            (
                if classic { WordList::classic() } else { app.history().before(day, answer).list(day) },
                Some(day),
                answer,
                guesses,
                hard,
            )
        }
    };
    let game = PlayedGame::new(&Position::new(&list, hard), answer, &guesses)?;
    let past = record(day.is_some(), day.unwrap_or_default(), answer, &guesses, hard);
    Ok(review_in_background(app.inner().clone(), game, past, counts))
}

fn review_in_background(app: Arc<App>, game: PlayedGame, past: PastWordle, counts: bool) -> u32 {
    let run = if past.daily { app.review.start() } else { app.practice_review.start() };
    let turn = run.turn;
    let heading = if past.daily { format!("Wordle {}", past.day) } else { "Hunch practice".into() };
    std::thread::spawn(move || {
        let send = |review: &Review, done| {
            app.host.send(Update::Review(ReviewView {
                turn,
                review: review.clone(),
                summary: review.summary(&heading),
                done,
            }))
        };
        let solver = Solver::new(Effort::Standard).cancelled_by(&run.cancelled);
        let Ok(review) = game.review(solver, &mut |review| send(review, false)) else { return };
        let past = PastWordle { skill: Some(review.skill), luck: Some(review.luck), ..past };
        // A game that is neither won nor out of guesses is still going, and is no result yet.
        if counts && (review.won || review.moves.len() == hunch_wordle::ROWS) {
            app.or_notice(if past.daily {
                app.store.record_wordle(&past)
            } else {
                app.store.score_practice(&past)
            });
        }
        send(&review, true);
    });
    turn
}

/// The words that could have made each row of a shared grid.
#[tauri::command]
pub async fn read_grid(text: String, answer: String) -> Result<Vec<GridRow>> {
    let (grid, answer): (Grid, Word) = (text.parse()?, answer.trim().parse()?);
    let familiar_first = [WordList::classic(), hunch_wordle::today::likely_outsiders(), WordList::all()];
    let guesses = WordList::new(familiar_first.iter().flat_map(|list| list.words()).copied());
    let row = |feedback: hunch_wordle::Feedback| {
        let words: Vec<Word> =
            guesses.words().iter().copied().filter(|&guess| Clue { guess, feedback }.fits(answer)).collect();
        GridRow {
            colours: feedback.colours(),
            count: words.len(),
            words: words.into_iter().take(300).collect(),
        }
    };
    Ok(grid.rows.into_iter().map(row).collect())
}
