//! `review`: what each move of a game cost, and how lucky it was.

use std::io::Write;

use anyhow::{Context, Result};
use clap::Args;
use hunch_messages::in_english;
use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::{Format, GamePosition, PlayedGame, Word};
use serde_json::{Value, json};

use crate::wordle::Game;

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    game: Game,
    /// A game of 1, 2, 4 or 8 boards
    #[arg(long, value_name = "N", value_parser = format, conflicts_with_all = ["hard", "history"])]
    boards: Option<Format>,
    /// The answer, or the boards' answers joined by commas
    #[arg(long, value_name = "WORDS")]
    answer: String,
    #[arg(required = true, value_name = "GUESS")]
    guesses: Vec<String>,
}

fn format(boards: &str) -> Result<Format> {
    boards.parse().ok().and_then(Format::with_boards).context("a game has 1, 2, 4 or 8 boards")
}

impl Review {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let start = self.game.empty_boards(self.boards.unwrap_or_default())?;
        let list = start.boards()[0].list();
        let word = |typed: &str| list.alphabet().word(typed);
        let guesses: Vec<Word> = self.guesses.iter().map(|typed| word(typed)).collect::<Result<_, _>>()?;
        let answers: Vec<Word> = self.answer.split(',').map(word).collect::<Result<_, _>>()?;
        let game = PlayedGame::new(&start, &answers, &guesses)?;
        let review = if list.must_win() && start.only_board().is_some() {
            // This looks deeper than the advice does, and must not blame a player for following it.
            let was_advised = |game: &GamePosition, guess| {
                Solver::new(Effort::Standard).choose(&game.boards()[0]) == Ok(guess)
            };
            game.with_advice(was_advised).review(Solver::new(Effort::Deep), &mut |_| {})?
        } else {
            game.review(Solver::new(Effort::Standard), &mut |_| {})?
        };
        if self.game.json {
            return Ok(writeln!(out, "{}", as_json(&review))?);
        }
        writeln!(out, "guess  before   left  best    cost    luck")?;
        for played in &review.moves {
            write!(
                out,
                "{} {:7} {:6}  {}  {:.3}  {:+.3}",
                played.guess, played.before, played.left, played.best, played.cost, played.luck
            )?;
            let comment = played.comment.to_string();
            let notes = played
                .gave_up_sure_win
                .then_some("A win in six is no longer certain.")
                .into_iter()
                .chain([comment.as_str()]);
            writeln!(out, "{}", notes.flat_map(|note| ["  ", note]).collect::<String>())?;
        }
        let hunch: Vec<String> = review.hunch.iter().map(|played| played.guess.to_string()).collect();
        writeln!(
            out,
            "Expected {:.3} at the start. Skill {:.0}, luck {:+.3}.",
            review.expected, review.skill, review.luck
        )?;
        Ok(writeln!(out, "Hunch plays {}.", hunch.join(" "))?)
    }
}

/// A game of one board also has its `answer`, and each move's `colours`, by themselves.
fn as_json(review: &hunch_wordle::Review) -> Value {
    let mut report = in_english(json!(review));
    if let [answer] = review.answers[..] {
        report["answer"] = json!(answer);
        for game in ["moves", "hunch"] {
            for played in report[game].as_array_mut().into_iter().flatten() {
                played["colours"] = played["boards"][0].clone();
            }
        }
    }
    report
}
