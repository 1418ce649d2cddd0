//! The Wordle commands.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hunch_wordle::solver::{self, Effort, SHOWN, Solver, Standing};
use hunch_wordle::today::{BUNDLED_THROUGH, History};
use hunch_wordle::{Clue, PlayedGame, Position, ROWS, Word, WordList, in_both, word_file};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

#[derive(Args)]
pub struct Words {
    /// Five letters, with _ for any letter
    #[arg(long, value_name = "PATTERN", default_value = "_____")]
    exact: String,
    /// Up to five letters that the word must have
    #[arg(long, value_name = "LETTERS", default_value = "")]
    contains: String,
    /// classic, today, all, or a word file
    #[arg(long, default_value = "classic")]
    list: String,
}

#[derive(Args)]
struct Game {
    /// classic, today, all, or a word file
    #[arg(long, default_value = "today")]
    list: String,
    /// Play by hard mode's rule
    #[arg(long)]
    hard: bool,
    #[arg(long)]
    json: bool,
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
    first: Option<Word>,
    /// Search until proven, also on today, on all and on the empty classic board
    #[arg(long)]
    prove: bool,
    /// The game so far, such as crane:BYBBG (B grey, Y yellow, G green)
    #[arg(value_name = "MOVE")]
    moves: Vec<Clue>,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: Game,
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<Word>,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    game: Game,
    #[arg(long, value_name = "WORD")]
    answer: Word,
    #[arg(required = true, value_name = "GUESS")]
    guesses: Vec<Word>,
}

fn load(list: &str, history: &History) -> Result<WordList> {
    Ok(match list {
        "classic" => WordList::classic(),
        "all" => WordList::all(),
        // The bundled history has no dates, so the day makes no difference.
        "today" => history.list(0),
        path => {
            let mut bytes = Vec::new();
            let file = File::open(path)
                .with_context(|| format!("'{path}' is not classic, today, all or a word file"))?;
            file.take(word_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).context(path.to_owned())?;
            let file = word_file::read(&bytes).context(path.to_owned())?;
            ensure!(file.rejected.count() == 0, "{path} has entries that are not words:\n{}", file.rejected);
            WordList::new(file.words)
        }
    })
}

impl Words {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let list = load(&self.list, &History::default())?;
        let placed = list.exact_letters(&self.exact).context("--exact")?;
        let containing = list.contains_letters(&self.contains).context("--contains")?;
        Ok(out.write_all(word_file::write(&in_both(&placed, &containing)).as_bytes())?)
    }
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let list = load(&self.game.list, &History::default())?;
        ensure!(self.moves.len() < ROWS, "after six moves there is no guess left");
        let mut position = Position::new(&list, self.game.hard);
        for clue in &self.moves {
            ensure!(!position.is_won(), "{clue} comes after the winning move");
            position.check(clue.guess)?;
            position = position.after(&[*clue]);
        }
        self.first.map_or(Ok(()), |first| position.check(first))?;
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
        // Ruling out every opener takes an hour or so, which has to be asked for.
        let is_in_book = self.moves.is_empty()
            && self.first.is_none()
            && solver::estimate(&position, 1).standing != Standing::Estimate;
        let solver = Solver::new(if self.prove || list.must_win() && !is_in_book {
            Effort::Proof
        } else {
            Effort::Standard
        })
        .reporting_to(&progress);
        let advice = match self.first {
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
            Standing::Proven => "proven",
            Standing::NoSureWin => "no strategy always wins",
            _ => "best found",
        };
        writeln!(out, "{}", best.guess)?;
        writeln!(out, "It {}.", position.reason(best.guess))?;
        let total = best.total.map(|total| format!(", {total} in all")).unwrap_or_default();
        Ok(writeln!(out, "{:.4} further guesses on average{total} ({standing}).", best.expected)?)
    }

    /// A won game, or colours that no word fits. Neither is bad input.
    fn report_no_guess(&self, position: &Position, list: &WordList, out: &mut impl Write) -> Result<()> {
        let fixes = position.impossible_row().map(|row| {
            eprintln!("No word fits move {} ({}).", row + 1, self.moves[row]);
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
        let start = Position::new(&load(&self.game.list, &History::default())?, self.game.hard);
        for &answer in &self.answers {
            ensure!(start.can_be(answer), "'{answer}' is not among this list's answers");
        }
        let solver = Solver::new(Effort::Standard);
        let opener = solver.advise(&start, SHOWN, &mut |_| {})?.ratings[0].guess;
        let bar = ProgressBar::new(self.answers.len() as u64);
        let games = solver.reporting_to(&|_| bar.inc(1)).play_each(&start, opener, &self.answers)?;
        bar.finish_and_clear();

        for answer in &self.answers {
            let guesses: Vec<&str> = games[answer].iter().map(|clue| clue.guess.as_str()).collect();
            if self.game.json {
                writeln!(out, "{}", json!({ "answer": answer, "guesses": guesses }))?;
            } else {
                writeln!(out, "{}", guesses.join(" "))?;
            }
        }
        Ok(())
    }
}

impl Review {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let list = load(&self.game.list, &History::default().before(BUNDLED_THROUGH + 1, self.answer))?;
        let game = PlayedGame::new(&Position::new(&list, self.game.hard), self.answer, &self.guesses)?;
        let review = game.review(
            Solver::new(if list.must_win() { Effort::Deep } else { Effort::Standard }),
            &mut |_| {},
        )?;
        if self.game.json {
            return Ok(writeln!(out, "{}", json!(review))?);
        }
        writeln!(out, "guess  before   left  best    cost    luck")?;
        for played in &review.moves {
            write!(
                out,
                "{} {:7} {:6}  {}  {:.3}  {:+.3}",
                played.guess, played.before, played.left, played.best, played.cost, played.luck
            )?;
            let notes = played
                .gave_up_sure_win
                .then_some("a win in six is no longer certain")
                .into_iter()
                .chain(played.ignored.as_deref());
            writeln!(out, "{}", notes.flat_map(|note| ["  ", note]).collect::<String>())?;
        }
        let hunch: Vec<&str> = review.hunch.iter().map(|played| played.guess.as_str()).collect();
        writeln!(
            out,
            "Expected {:.3} at the start. Skill {:.0}, luck {:+.3}.",
            review.expected, review.skill, review.luck
        )?;
        Ok(writeln!(out, "Hunch plays {}.", hunch.join(" "))?)
    }
}
