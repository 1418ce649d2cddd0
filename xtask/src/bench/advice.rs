//! How quick and how good the advice is.

use std::collections::HashMap;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use hunch_wordle::solver::{self, Effort, Rating, SHOWN, Solver};
use hunch_wordle::today::{self, History, LastUse};
use hunch_wordle::{Clue, PlayedGame, Position, ROWS, Word, WordList};
use xshell::Shell;

use super::percentile;

/// The last day that the frozen fit may know of.
const FROZEN: &str = "2024-11-07";

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

pub fn response_times() -> Result<()> {
    let (classic, all) = (WordList::classic(), WordList::all());
    let own = WordList::new(all.words().iter().copied());
    for (name, list) in [
        ("classic", &classic),
        ("today", &History::default().list(0)),
        ("all", &all),
        ("a file of 14,855", &own),
    ] {
        let mut times = Vec::new();
        for hard in [false, true] {
            let mut boards = vec![Vec::new()];
            for opener in ["salet", "adieu", "fuzzy", "qajaq"] {
                let opener: Word = opener.parse()?;
                boards.extend(
                    classic.words().iter().step_by(100).map(|&answer| vec![Clue::new(opener, answer)]),
                );
            }
            let first_advice = |clues: &Vec<Clue>| {
                milliseconds(|| drop(solver::estimate(&Position::new(list, hard).after(clues), SHOWN)))
            };
            times.extend(boards.iter().map(first_advice));
        }
        println!(
            "First advice on {name}: slowest of {} positions {:.0} ms",
            times.len(),
            percentile(times.clone(), 1.0)
        );
    }

    for name in ["classic", "today"] {
        let (mut first, mut whole) = (Vec::new(), Vec::new());
        let openers = ["adieu", "audio", "stare", "raise", "crane", "slate"].into_iter().cycle();
        for (opener, &answer) in openers.zip(classic.words().iter().step_by(23)) {
            let list = if name == "today" {
                History::default().before(today::BUNDLED_THROUGH + 1, answer).list(0)
            } else {
                classic.clone()
            };
            let start = Position::new(&list, false);
            // A plodding game: the last word that fits, or any wrong word, until the sixth row wins.
            let (mut guesses, mut position): (Vec<Word>, _) = (Vec::new(), start.clone());
            while guesses.len() < ROWS - 1 {
                let fitting = position.chances().map(|(word, _)| word).filter(|&word| word != answer).last();
                let guess =
                    if guesses.is_empty() { opener.parse()? } else { fitting.unwrap_or("qajaq".parse()?) };
                position = position.after(&[Clue::new(guess, answer)]);
                guesses.push(guess);
            }
            guesses.push(answer);
            let Ok(game) = PlayedGame::new(&start, answer, &guesses) else { continue };
            let (began, mut shown) = (Instant::now(), None);
            game.review(Solver::new(Effort::Standard), &mut |_| shown = shown.or(Some(began.elapsed())))?;
            whole.push(1000.0 * began.elapsed().as_secs_f64());
            first.push(1000.0 * shown.unwrap_or_default().as_secs_f64());
        }
        let count = whole.len();
        println!(
            "{count} six-guess reviews on {name}: first figures within {:.0} ms, 95% done in {:.0} ms",
            percentile(first, 1.0),
            percentile(whole, 0.95)
        );
    }
    Ok(())
}

/// The length of the advice's game against each answer.
fn game_lengths(start: &Position, opener: Word, answers: &[Word]) -> Result<HashMap<Word, usize>> {
    let games = Solver::new(Effort::Standard).play_each(start, opener, answers)?;
    Ok(games.into_iter().map(|(answer, clues)| (answer, clues.len())).collect())
}

fn report(name: &str, answers: &[Word], lengths: &HashMap<Word, usize>) {
    let mean = answers.iter().map(|answer| lengths[answer]).sum::<usize>() as f64 / answers.len() as f64;
    let lost: Vec<_> = answers.iter().filter(|answer| lengths[answer] > ROWS).collect();
    println!(
        "{name}: {} games, mean {mean:.3}, {} lost {:?}",
        answers.len(),
        lost.len(),
        &lost[..lost.len().min(8)]
    );
}

pub fn real_days(sh: &Shell, shared: &Path) -> Result<()> {
    let (mut known, mut later) = (Vec::new(), Vec::new());
    for line in sh.read_file(shared.join("wordle/past_answers.tsv"))?.lines().skip(1) {
        if let [_, date, answer] = line.split('\t').collect::<Vec<_>>()[..] {
            if date <= FROZEN { &mut known } else { &mut later }.push(answer.parse::<Word>()?);
        }
    }
    let list = today::weigh(
        &crate::data::likeness::fit(sh, &known)?,
        &known.iter().map(|&word| (word, LastUse::Undated)).collect(),
        0,
    );
    // Old answers are drawn evenly from those old enough to come again.
    let mut old = known.iter().step_by(20);
    let with_repeats: Vec<Word> = later
        .iter()
        .enumerate()
        .map(|(day, new)| *(day % 9 == 8).then(|| old.next()).flatten().unwrap_or(new))
        .collect();
    let classic = WordList::classic();
    let outside: Vec<Word> = later.iter().copied().filter(|word| !classic.words().contains(word)).collect();

    // The shipped book knows of later days, so the opener is chosen afresh, in the same way.
    let start = Position::new(&list, false);
    let openers = crate::data::openers::rate(&start, &list, true)?;
    println!("The opener is {}.", openers[0].guess);
    let lengths = game_lengths(&start, openers[0].guess, &[&later[..], &with_repeats].concat())?;
    report("Real days", &later, &lengths);
    report("Of those, outside the 2,309", &outside, &lengths);
    report("With every ninth day an old answer", &with_repeats, &lengths);
    for Rating { guess, .. } in &openers[1..SHOWN] {
        report(
            &format!("Real days from the runner-up {guess}"),
            &later,
            &game_lengths(&start, *guess, &later)?,
        );
    }
    Ok(())
}

pub fn losses() -> Result<()> {
    let start = Position::new(&History::default().list(0), false);
    let words: Vec<Word> = start.chances().map(|(word, _)| word).collect();
    let opener = solver::estimate(&start, 1).ratings[0].guess;
    println!("The opener is {opener}.");
    let lengths = game_lengths(&start, opener, &words)?;
    report("The 4,000 likeliest words", &words[..4000], &lengths);
    report("All accepted words", &words, &lengths);
    println!(
        "The likeliest word lost is number {:?}.",
        words.iter().position(|word| lengths[word] > ROWS).map(|at| at + 1)
    );
    Ok(())
}
