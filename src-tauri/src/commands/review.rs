//! Reviews of finished games, and friends' grids.

use hunch_wordle::{Clue, Colour, Grid, PlayedGame, Position, ROWS, Word, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::Shared;
use crate::calendar::day_of;
use crate::error::{Failure, Result};
use crate::store::PastWordle;
use crate::wordle::review;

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
    let past = PastWordle::new(day.is_some(), day.unwrap_or_default(), answer, &guesses, hard);
    // A game that is neither won nor out of guesses is still going, and is no result yet.
    let counts = counts && (past.score().is_some() || guesses.len() == ROWS);
    if counts && past.daily {
        app.or_notice(app.store.record_wordle(&past));
    }
    Ok(review::start(app.inner().clone(), game, past, counts))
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
