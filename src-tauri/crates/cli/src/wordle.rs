//! The Wordle commands.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hunch_messages::Explain;
use hunch_wordle::solver::{self, Effort, SHOWN, Solver, Standing};
use hunch_wordle::{
    Clue, Format, GamePosition, Language, Position, ROWS, Word, WordList, in_both, today, word_file,
};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::civil::Date;
use rayon::prelude::*;
use serde_json::json;

use crate::history::{DatedAnswers, date_of};
use crate::several;

#[derive(Args)]
pub struct Words {
    /// Five letters, with _ for any letter
    #[arg(long, value_name = "PATTERN", default_value = "_____")]
    exact: String,
    /// Up to five letters that the word must have
    #[arg(long, value_name = "LETTERS", default_value = "")]
    contains: String,
    /// Five letters, with _ for any: each is in the word, but not in that place
    #[arg(long, value_name = "PATTERN", default_value = "_____")]
    misplaced: String,
    /// classic, today, all, or a word file
    #[arg(long, default_value = "classic")]
    list: String,
    /// es, pt, fr, de or nl: that language's whole list, in place of --list
    #[arg(long, value_name = "CODE", conflicts_with = "list")]
    language: Option<Language>,
}

#[derive(Args)]
pub struct Game {
    /// classic, today, all, or a word file
    #[arg(long, default_value = "today")]
    list: String,
    /// es, pt, fr, de or nl: that language's whole weighted list, in place of --list
    #[arg(long, value_name = "CODE", conflicts_with_all = ["list", "history"])]
    language: Option<Language>,
    /// Play by hard mode's rule
    #[arg(long)]
    hard: bool,
    /// Advise only words that most people know, and likely answers, as the app does
    #[arg(long)]
    familiar: bool,
    /// Answers later than the bundled ones, as lines of DATE<TAB>WORD. The game is the day after the last
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// Threads for a proof [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Play this next, and search what follows
    #[arg(long, value_name = "WORD")]
    first: Option<String>,
    /// Search until proven, also on today and on all, and with no help from the book of openers
    #[arg(long)]
    prove: bool,
    /// A game of 2, 4 or 8 boards. Its moves have colours for each, such as crane:BYBBG,GBBBB
    #[arg(long, value_name = "N", value_parser = several::format, conflicts_with_all = ["hard", "history", "first", "prove"])]
    boards: Option<Format>,
    /// The game so far, such as crane:BYBBG (B grey, Y yellow, G green)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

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

/// `today` is weighted by what was known before `puzzle`.
fn load(list: &str, answers: &DatedAnswers, puzzle: u32) -> Result<WordList> {
    Ok(match list {
        "classic" => WordList::classic(),
        "all" => WordList::all(),
        "today" => answers.history().as_of(puzzle).list(puzzle),
        path => {
            let mut bytes = Vec::new();
            let file = File::open(path)
                .with_context(|| format!("'{path}' is not classic, today, all or a word file"))?;
            file.take(word_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).context(path.to_owned())?;
            let file = word_file::read(&bytes).context(path.to_owned())?;
            if file.rejected.count() > 0 {
                eprintln!("These entries of {path} were left out:\n{}", file.rejected.message());
            }
            WordList::new(file.words)
        }
    })
}

impl Game {
    fn past_answers(&self) -> Result<DatedAnswers> {
        let read = |path: &PathBuf| DatedAnswers::read(path).with_context(|| path.display().to_string());
        self.history.as_ref().map_or(Ok(DatedAnswers::default()), read)
    }

    /// The list on the day after the history.
    fn next_list(&self) -> Result<WordList> {
        let answers = self.past_answers()?;
        self.language
            .map_or_else(|| load(&self.list, &answers, answers.next_puzzle()), |language| Ok(language.list()))
    }

    /// Games of several boards do not follow the NYT, so for them `today` is the list that they draw from.
    pub fn empty_boards(&self, format: Format) -> Result<GamePosition> {
        let is_todays = format.boards() > 1 && self.language.is_none() && self.list == "today";
        let list = if is_todays { today::list_for_several(format) } else { self.next_list()? };
        Ok(GamePosition::new(&self.empty_board(&list), format))
    }

    fn empty_board(&self, list: &WordList) -> Position {
        Position::new(list, self.hard).advising_familiar(self.familiar)
    }
}

impl Words {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let answers = DatedAnswers::default();
        let list = self.language.map_or_else(
            || load(&self.list, &answers, answers.next_puzzle()),
            |language| Ok(language.list()),
        )?;
        let placed = list.exact_letters(&self.exact).context("--exact")?;
        let containing = list.contains_letters(&self.contains).context("--contains")?;
        let misplaced = list.misplaced_letters(&self.misplaced).context("--misplaced")?;
        let words = in_both(&in_both(&placed, &containing), &misplaced);
        Ok(out.write_all(word_file::write(&words).as_bytes())?)
    }
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(format) = self.boards {
            return several::solve(self.game.empty_boards(format)?, &self.moves, self.game.json, out);
        }
        let list = self.game.next_list()?;
        let first =
            self.first.as_ref().map(|first| list.alphabet().word(first)).transpose().context("--first")?;
        ensure!(self.moves.len() < ROWS, "after six moves there is no guess left");
        let mut position = self.game.empty_board(&list);
        for typed in &self.moves {
            let clue: Clue = list.alphabet().clue(typed)?;
            ensure!(!position.is_won(), "{clue} comes after the winning move");
            position.check(clue.guess)?;
            position = position.after(&[clue]);
        }
        first.map_or(Ok(()), |first| position.check(first))?;
        if position.is_won() || position.count() == 0 {
            return self.report_no_guess(&position, &list, out);
        }
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |count| count.get().into()))
            .build_global()?;

        const STEPS: f64 = 1e9;
        let bar = ProgressBar::new(STEPS as u64)
            .with_style(ProgressStyle::with_template("proving {wide_bar} {percent}% {elapsed}")?);
        let (began, done) = (Instant::now(), std::sync::Mutex::new(0.0));
        let progress = |share: f64| {
            if let Ok(mut done) = done.lock() {
                *done += share;
                if began.elapsed() > Duration::from_millis(300) {
                    bar.set_position((*done * STEPS) as u64);
                }
            }
        };
        // The book has the result of ruling out every opener, so doing that again has to be asked for.
        let is_in_book = self.moves.is_empty()
            && self.first.is_none()
            && solver::estimate(&position, 1).standing != Standing::Estimate;
        let solver = Solver::new(if self.prove || list.must_win() && !is_in_book {
            Effort::Proof
        } else {
            Effort::Standard
        })
        .reporting_to(&progress);
        let advice = match first {
            Some(first) => solver.without_book().rate(&position, first),
            None => solver.advise(&position, if list.must_win() { 1 } else { SHOWN }, &mut |_| {}),
        }?;
        bar.finish_and_clear();

        let (best, proven) =
            (advice.ratings[0], matches!(advice.standing, Standing::Proven | Standing::NoSureWin));
        if self.game.json {
            let mut report = json!({
                "candidates": position.count(), "best": best.guess, "expected": best.expected, "proven": proven,
                "worst": best.worst, "loss_chance": best.loss_chance,
            });
            if list.must_win() {
                report["total"] = json!(best.total);
            }
            return Ok(writeln!(out, "{report}")?);
        }
        let standing = match advice.standing {
            Standing::Proven if self.game.familiar => "proven among familiar words",
            Standing::Proven => "proven",
            Standing::NoSureWin => "no strategy always wins",
            _ => "best found",
        };
        writeln!(out, "{}", best.guess)?;
        writeln!(out, "{}", position.reason(best.guess))?;
        let total = best.total.map(|total| format!(", {total} in all")).unwrap_or_default();
        Ok(writeln!(out, "{:.4} further guesses on average{total} ({standing}).", best.expected)?)
    }

    /// A won game, or colours that no word fits. Neither is bad input.
    fn report_no_guess(&self, position: &Position, list: &WordList, out: &mut impl Write) -> Result<()> {
        let fixes = position.suspect_row().map(|row| {
            eprintln!("No word fits. Check move {} ({}).", row + 1, self.moves[row]);
            position.corrections()
        });
        for fix in fixes.iter().flatten().take(5) {
            eprintln!("With {} as move {}, {} would.", fix.clue, fix.row + 1, fix.words[0]);
        }
        let best = position.chances().next().map(|(word, _)| word);
        if self.game.json {
            let fixes: Vec<_> = fixes
                .iter()
                .flatten()
                .map(|fix| json!({ "row": fix.row + 1, "move": fix.clue.to_string(), "words": fix.words }))
                .collect();
            let mut report = json!({ "candidates": position.count(), "best": best, "expected": 0.0, "proven": true, "corrections": fixes });
            if list.must_win() {
                report["total"] = json!(0);
            }
            writeln!(out, "{report}")?;
        } else if let Some(answer) = best {
            writeln!(out, "{answer}\nThe game is won.")?;
        }
        Ok(())
    }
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
        let start = self.game.empty_board(&self.game.next_list()?);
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
        // Only `today` changes from day to day.
        let fixed = (self.game.list != "today").then(|| self.game.next_list()).transpose()?;
        let bar = ProgressBar::new(days.len() as u64);
        let play = |(puzzle, answer)| {
            let list = fixed.clone().map_or_else(|| load("today", &answers, puzzle), Ok)?;
            let start = self.game.empty_board(&list);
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
