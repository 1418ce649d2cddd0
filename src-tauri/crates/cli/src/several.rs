//! `solve` and `play` on several boards.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use hunch_wordle::solver::{Effort, Solver, Standing};
use hunch_wordle::{Feedback, Format, GamePosition, Position, Word};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

/// Reads the value of `--boards`.
pub fn format(boards: &str) -> Result<Format> {
    boards
        .parse()
        .ok()
        .and_then(Format::with_boards)
        .filter(|format| format.boards() > 1)
        .context("a game has 2, 4 or 8 boards")
}

pub fn solve(start: GamePosition, moves: &[String], as_json: bool, out: &mut impl Write) -> Result<()> {
    let game = moves
        .iter()
        .try_fold(start, |game, typed| after_move(&game, typed).with_context(|| typed.clone()))?;
    let counts: Vec<usize> = game.boards().iter().map(Position::count).collect();
    let mut report = json!({ "candidates": counts.iter().sum::<usize>(), "boards": counts, "best": null, "expected": 0.0, "proven": true });
    let mut text = String::new();
    if let Some((at, board)) = game.boards().iter().enumerate().find(|(_, board)| board.count() == 0) {
        eprintln!("No word fits board {}. Check move {}.", at + 1, board.suspect_row().unwrap_or(0) + 1);
        for fix in board.corrections().iter().take(5) {
            eprintln!("With {} as move {}, {} would.", fix.clue, fix.row + 1, fix.words[0]);
        }
    } else if game.is_won() {
        text += "The game is won.\n";
    } else {
        ensure!(!game.is_over(), "after {} moves there is no guess left", game.format().rows());
        let advice = Solver::new(Effort::Standard).advise_several(&game)?;
        let (reason, is_proven) = (game.reason(advice.guess), advice.standing == Standing::Proven);
        let standing = if is_proven { "proven" } else { "best found" };
        text += &format!(
            "{}\n{reason}\n{:.2} further guesses on average ({standing}).\n",
            advice.guess, advice.expected
        );
        report["best"] = json!(advice.guess);
        report["expected"] = json!(advice.expected);
        report["proven"] = json!(is_proven);
        // The field is one clause, without the "It" that begins each sentence.
        let clause = reason.to_string().replace(". It ", ", and ");
        report["reason"] = json!(clause.trim_start_matches("It ").trim_end_matches('.'));
    }
    Ok(if as_json { writeln!(out, "{report}") } else { write!(out, "{text}") }?)
}

/// A move has colours for every board, or for just those that are open. A solved board's are passed over.
fn after_move(game: &GamePosition, typed: &str) -> Result<GamePosition> {
    ensure!(!game.is_won(), "it comes after the winning move");
    let (guess, colours) = typed.split_once(':').context("it is not a move such as crane:BYBBG,GBBBB")?;
    let guess = game.boards()[0].list().alphabet().word(guess)?;
    game.check(guess)?;
    let colours: Vec<&str> = colours.split(',').collect();
    let (boards, open) = (game.boards().len(), game.open_boards().count());
    ensure!(
        [boards, open].contains(&colours.len()),
        "it needs colours for {boards} boards, and has {}",
        colours.len()
    );
    let mut feedbacks = vec![Feedback::WIN; boards];
    for (rank, (board, _)) in game.open_boards().enumerate() {
        let typed = colours[if colours.len() == boards { board } else { rank }];
        feedbacks[board] = Feedback::from_letters(typed)
            .with_context(|| format!("board {} needs five colours (B grey, Y yellow, G green)", board + 1))?;
    }
    Ok(game.after(guess, |board| Some(feedbacks[board])))
}

pub fn play(start: &GamePosition, games: &[String], as_json: bool, out: &mut impl Write) -> Result<()> {
    let games: Vec<Vec<Word>> = games.iter().map(|typed| answers_of(start, typed)).collect::<Result<_>>()?;
    let solver = Solver::new(Effort::Standard);
    let opener = solver.advise_several(start)?.guess;
    let bar = ProgressBar::new(games.len() as u64);
    let played = games
        .par_iter()
        .map(|answers| solver.play_several(&start.after_playing(&[opener], answers), answers));
    let played: Vec<Vec<Word>> = played.inspect(|_| bar.inc(1)).collect::<Result<_, _>>()?;
    bar.finish_and_clear();
    for (answers, guesses) in games.iter().zip(played) {
        let plain = guesses.iter().map(Word::to_string).collect::<Vec<_>>().join(" ");
        writeln!(
            out,
            "{}",
            if as_json { json!({ "answers": answers, "guesses": guesses }).to_string() } else { plain }
        )?;
    }
    Ok(())
}

fn answers_of(start: &GamePosition, typed: &str) -> Result<Vec<Word>> {
    let board = &start.boards()[0];
    let answers: Vec<Word> =
        typed.split(',').map(|answer| crate::play::answer(board, answer)).collect::<Result<_>>()?;
    if answers.len() != start.boards().len() {
        bail!("'{typed}' is not {} answers joined by commas", start.boards().len());
    }
    Ok(answers)
}
