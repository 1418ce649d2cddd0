//! How quick and how good the advice is.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use hunch_wordle::solver::{self, Effort, OpenerSearch, SHOWN, Solver, Standing};
use hunch_wordle::today::{self, History, LastUse};
use hunch_wordle::{Clue, Format, GamePosition, PlayedGame, Position, ROWS, Word, WordList};
use rand::prelude::*;
use rayon::prelude::*;
use xshell::Shell;

use super::percentile;

/// The last day that the frozen fit may know of.
const FROZEN: &str = "2024-11-07";
const DAYS_BETWEEN_SEARCHES: usize = 28;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

pub fn response_times() -> Result<()> {
    let (classic, all) = (WordList::classic(), WordList::all());
    // Any later answer makes the weights differ from those that the book of openers was made with.
    let next_day = today::BUNDLED_THROUGH + 2;
    let updated = History::new([(next_day - 1, "guano".parse()?)]).list(next_day);
    let own = WordList::new(all.words().iter().copied());
    for (name, list) in
        [("classic", &classic), ("today", &updated), ("all", &all), ("a file of 14,855", &own)]
    {
        let mut times = Vec::new();
        for (hard, familiar) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut boards = vec![Vec::new()];
            for opener in ["salet", "adieu", "fuzzy", "qajaq"] {
                let opener: Word = opener.parse()?;
                boards.extend(
                    classic.words().iter().step_by(100).map(|&answer| vec![Clue::new(opener, answer)]),
                );
            }
            let start = || Position::new(list, hard).advising_familiar(familiar);
            let first_advice =
                |clues: &Vec<Clue>| milliseconds(|| drop(solver::estimate(&start().after(clues), SHOWN)));
            times.extend(boards.iter().map(first_advice));
        }
        println!(
            "First advice on {name}: slowest of {} positions {:.0} ms",
            times.len(),
            percentile(times.clone(), 1.0)
        );
    }

    for (name, list, familiar) in [
        ("classic", &classic, false),
        ("today", &updated, false),
        ("today in familiar words", &updated, true),
    ] {
        let (mut first, mut whole) = (Vec::new(), Vec::new());
        let openers = ["adieu", "audio", "stare", "raise", "crane", "slate"];
        let empty =
            GamePosition::new(&Position::new(list, false).advising_familiar(familiar), Format::Wordle);
        let first_review = |opener: &str| {
            let game = PlayedGame::new(&empty, &[opener.parse()?], &[opener.parse()?]);
            Ok(milliseconds(|| {
                drop(game.map(|game| game.review(Solver::new(Effort::Standard), &mut |_| {})))
            }))
        };
        let unrated = openers.into_iter().map(first_review).collect::<Result<Vec<f64>>>()?;
        println!("Rating an opener for the first time on {name}: at most {:.0} ms", percentile(unrated, 1.0));
        for (opener, &answer) in openers.into_iter().cycle().zip(classic.words().iter().step_by(23)) {
            let start = Position::new(list, false).advising_familiar(familiar);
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
            let Ok(game) = PlayedGame::new(&GamePosition::new(&start, Format::Wordle), &[answer], &guesses)
            else {
                continue;
            };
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
    largest_own_list()
}

/// The accepted words, and then made-up ones that are each a letter away from one of those.
fn largest_own_list() -> Result<()> {
    const SIZE: usize = 50_000;
    let all = WordList::all();
    let mut words: BTreeSet<Word> = all.words().iter().copied().collect();
    let mut rng = StdRng::seed_from_u64(1);
    while words.len() < SIZE {
        let mut letters = all.words()[rng.random_range(0..all.words().len())].letters();
        letters[rng.random_range(0..letters.len())] = rng.random_range(b'a'..=b'z');
        words.insert(std::str::from_utf8(&letters)?.parse()?);
    }
    let (start, began) = (Position::new(&WordList::new(words), false), Instant::now());
    let advice = Solver::new(Effort::Standard).advise(&start, SHOWN, &mut |_| {})?;
    println!(
        "An own list of {SIZE} words: {:?} after {:.1} s",
        advice.standing,
        began.elapsed().as_secs_f64()
    );
    Ok(())
}

fn report(name: &str, games: &[(Word, usize)]) {
    let mean = games.iter().map(|(_, length)| length).sum::<usize>() as f64 / games.len() as f64;
    let lost: Vec<_> = games.iter().filter(|(_, length)| *length > ROWS).map(|(answer, _)| answer).collect();
    println!(
        "{name}: {} games, mean {mean:.3}, {} lost {:?}",
        games.len(),
        lost.len(),
        &lost[..lost.len().min(8)]
    );
}

/// Plays each day after the frozen one, knowing only the days before it.
pub fn real_days(sh: &Shell, shared: &Path) -> Result<()> {
    let (mut known, mut later) = (Vec::new(), Vec::new());
    for line in sh.read_file(shared.join("wordle/past_answers.tsv"))?.lines().skip(1) {
        if let [_, date, answer] = line.split('\t').collect::<Vec<_>>()[..] {
            if date <= FROZEN { &mut known } else { &mut later }.push(answer.parse::<Word>()?);
        }
    }
    let likeness = crate::data::likeness::fit(sh, &known)?;
    let list_on = |day: usize| {
        let dated = later[..day].iter().zip(0..).map(|(&word, earlier)| (word, LastUse::Puzzle(earlier)));
        today::weigh(
            &likeness,
            &known.iter().map(|&word| (word, LastUse::Undated)).chain(dated).collect(),
            day as u32,
        )
    };
    for (name, familiar) in [("any word", false), ("familiar words", true)] {
        let start_on = |day| Position::new(&list_on(day), false).advising_familiar(familiar);
        // The shipped book knows of later days, so the opener is searched for, as `play --from` does.
        let search = |day| Ok(OpenerSearch::new(start_on(day)).run(Solver::new(Effort::Standard))?[0].guess);
        let openers: Vec<Word> =
            (0..later.len()).step_by(DAYS_BETWEEN_SEARCHES).map(search).collect::<Result<_>>()?;
        let opener_on = |day: usize| openers[day / DAYS_BETWEEN_SEARCHES];
        let play = |(day, &answer): (usize, &Word)| {
            let mut advised = HashMap::from([(Vec::new(), opener_on(day))]);
            Ok((answer, Solver::new(Effort::Standard).play(&start_on(day), answer, &mut advised)?.len()))
        };
        let games: Vec<(Word, usize)> = later.par_iter().enumerate().map(play).collect::<Result<_>>()?;
        let names: BTreeSet<String> = openers.iter().map(Word::to_string).collect();
        report(&format!("Real days in {name}, from {names:?}"), &games);
        let outside: Vec<_> =
            games.into_iter().filter(|&(answer, _)| !today::is_original_answer(answer)).collect();
        report("Of those, outside the 2,309", &outside);
        let after_opener = |(day, &answer)| start_on(day).after(&[Clue::new(opener_on(day), answer)]);
        second_guesses(later.iter().enumerate().map(after_opener))?;
    }
    Ok(())
}

fn second_guesses(positions: impl Iterator<Item = Position>) -> Result<()> {
    let (mut proven, mut times) = (0, Vec::new());
    for position in positions {
        let began = Instant::now();
        let advice = Solver::new(Effort::Standard).advise(&position, SHOWN, &mut |_| {})?;
        times.push(1000.0 * began.elapsed().as_secs_f64());
        proven += usize::from(advice.standing == Standing::Proven);
    }
    let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
    let slowest = percentile(times, 1.0);
    println!(
        "Second guesses: {proven} of {count} proven, in {mean:.0} ms on average and {slowest:.0} at most"
    );
    Ok(())
}

pub fn losses() -> Result<()> {
    for familiar in [false, true] {
        let start = Position::new(&History::default().list(0), false).advising_familiar(familiar);
        let words: Vec<Word> = start.chances().map(|(word, _)| word).collect();
        let solver = Solver::new(Effort::Standard);
        let opener = solver.choose(&start)?;
        println!("In {} words, the opener is {opener}.", if familiar { "familiar" } else { "any" });
        let played = solver.play_each(&start, opener, &words)?;
        let games: Vec<(Word, usize)> = words.iter().map(|word| (*word, played[word].len())).collect();
        report("The 4,000 likeliest words", &games[..4000]);
        report("All accepted words", &games);
        let first_lost = games.iter().position(|(_, length)| *length > ROWS);
        println!("The likeliest word lost is number {:?}.", first_lost.map(|at| at + 1));
    }
    Ok(())
}
