//! `play`: the games that the advice plays.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use hunch_wordle::solver::{Effort, Rating, Solver};
use hunch_wordle::today::BUNDLED_THROUGH;
use hunch_wordle::{Clue, Format, Position, Word};
use indicatif::ProgressBar;
use jiff::civil::Date;
use rayon::prelude::*;
use serde_json::json;

use crate::history::date_of;
use crate::several;
use crate::wordle::Game;

/// A search for the opener takes as long as some hundreds of games, and its result changes slowly.
const DAYS_BETWEEN_SEARCHES: i64 = 28;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: Game,
    /// Play each day of the history from this date, knowing only the days before it
    #[arg(long, value_name = "DATE", requires = "history", conflicts_with = "answers")]
    from: Option<Date>,
    /// Games of 2, 4 or 8 boards. Each game's answers are joined by commas
    #[arg(long, value_name = "N", value_parser = several::format, conflicts_with_all = ["hard", "history"])]
    boards: Option<Format>,
    #[arg(required_unless_present = "from", value_name = "ANSWER")]
    answers: Vec<String>,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(format) = self.boards {
            return several::play(&self.game.empty_boards(format)?, &self.answers, self.game.json, out);
        }
        let games = match self.from {
            Some(first) => self.play_days(first)?,
            None => self.play_answers()?,
        };
        for PlayedOut { date, answer, clues } in games {
            let guesses: Vec<String> = clues.iter().map(|clue| clue.guess.to_string()).collect();
            let mut report = json!({ "answer": answer, "guesses": guesses });
            if let Some(date) = date {
                report["date"] = json!(date);
            }
            writeln!(out, "{}", if self.game.json { report.to_string() } else { guesses.join(" ") })?;
        }
        Ok(())
    }

    fn play_answers(&self) -> Result<Vec<PlayedOut>> {
        let start = self.game.start()?;
        let answers: Vec<Word> =
            self.answers.iter().map(|typed| answer(&start, typed)).collect::<Result<_>>()?;
        let solver = Solver::new(Effort::Standard);
        let bar = ProgressBar::new(self.answers.len() as u64);
        let games =
            solver.reporting_to(&|_| bar.inc(1)).play_each(&start, solver.choose(&start)?, &answers)?;
        bar.finish_and_clear();
        Ok(answers
            .iter()
            .map(|&answer| PlayedOut { date: None, answer, clues: games[&answer].clone() })
            .collect())
    }

    fn play_days(&self, first: Date) -> Result<Vec<PlayedOut>> {
        let answers = self.game.past_answers()?;
        let days = answers.since(first);
        ensure!(!days.is_empty(), "the history has no answer on {first} or later");
        let fixed = (!self.game.changes_daily()).then(|| self.game.start()).transpose()?;
        let bar = ProgressBar::new(days.len() as u64);
        let search_days: BTreeSet<u32> = days.iter().map(|&(puzzle, _)| last_search_day(puzzle)).collect();
        let search = |day| Ok((day, self.game.openers_on(&answers, day)?));
        let openers: HashMap<u32, Vec<Rating>> =
            search_days.into_iter().map(search).collect::<Result<_>>()?;
        let play = |(puzzle, answer)| {
            let start = fixed.clone().map_or_else(|| self.game.board_on(&answers, puzzle), Ok)?;
            let start = start.with_openers(openers[&last_search_day(puzzle)].clone());
            check_answer(&start, answer)?;
            let clues = Solver::new(Effort::Standard).play(&start, answer, &mut HashMap::new())?;
            bar.inc(1);
            Ok(PlayedOut { date: Some(date_of(puzzle)), answer, clues })
        };
        let games = days.into_par_iter().map(play).collect();
        bar.finish_and_clear();
        games
    }
}

/// The day whose search gives a puzzle's opener. These days are fixed, so that a game is the same whichever day
/// the run begins on.
fn last_search_day(puzzle: u32) -> u32 {
    let first_after_bundled = i64::from(BUNDLED_THROUGH) + 1;
    let days_since = (i64::from(puzzle) - first_after_bundled).rem_euclid(DAYS_BETWEEN_SEARCHES);
    puzzle.saturating_sub(days_since as u32)
}

struct PlayedOut {
    date: Option<Date>,
    answer: Word,
    clues: Vec<Clue>,
}

/// A typed answer, which must be one that the list allows.
pub fn answer(start: &Position, typed: &str) -> Result<Word> {
    let answer = start.list().alphabet().word(typed)?;
    check_answer(start, answer).map(|()| answer)
}

fn check_answer(start: &Position, answer: Word) -> Result<()> {
    ensure!(start.can_be(answer), "'{answer}' is not among this list's answers");
    Ok(())
}
