//! Rates opening guesses with the solver, for each bundled list in both modes, in any and in familiar words.
//! It also proves the best of all openers on `classic`, and on `today` in normal mode with any word.

use std::time::Instant;

use anyhow::{Result, ensure};
use hunch_wordle::solver::{self, Effort, Rating, SHOWN, Solver, Standing};
use hunch_wordle::today::History;
use hunch_wordle::{Language, Position, Word, WordList};
use rayon::prelude::*;
use xshell::Shell;

/// Openers that people play, so that their reviews need no search.
const COMMON: &str = "adieu audio stare raise arise crane slate crate trace salet tarse house about train least \
    irate heart great steam tears later share roast soare roate saint slant plate stale ocean canoe media arose \
    aisle alone dream earth story table water mouse ouija";

/// How many openers a list's section of the book rates.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    /// For a list that few play.
    Few,
    Promising,
    /// The promising ones and those that English players use, with the leaders searched deeply.
    Thorough,
}

pub fn rebuild(sh: &Shell) -> Result<()> {
    let book = [
        sections("classic", &WordList::classic(), Breadth::Thorough)?,
        sections("today", &History::default().list(0), Breadth::Thorough)?,
        sections("all", &WordList::all(), Breadth::Few)?,
    ];
    Ok(sh.write_file("data/openers.tsv", book.concat())?)
}

pub fn rebuild_for_languages(sh: &Shell) -> Result<()> {
    let book =
        Language::ALL.iter().map(|language| sections(language.code(), &language.list(), Breadth::Promising));
    Ok(sh.write_file("data/languages/openers.tsv", book.collect::<Result<String>>()?)?)
}

fn sections(name: &str, list: &WordList, breadth: Breadth) -> Result<String> {
    let mut book = String::new();
    for (hard, familiar) in [(false, false), (true, false), (false, true), (true, true)] {
        eprintln!("Rating openers for {name}, hard: {hard}, familiar: {familiar}");
        let start = Position::new(list, hard).advising_familiar(familiar);
        let mut ratings = rate(&start, breadth)?;
        let mut mark = "";
        if list.must_win() || breadth == Breadth::Thorough && !hard && !familiar {
            add_proven_best(&start, &mut ratings)?;
            mark = solver::PROVEN_MARK;
        }
        book += &(solver::write_section(name, &start, ratings) + mark);
    }
    Ok(book)
}

fn add_proven_best(start: &Position, ratings: &mut Vec<Rating>) -> Result<()> {
    let began = Instant::now();
    let advice = Solver::new(Effort::Proof).advise(start, 1, &mut |_| {})?;
    ensure!(advice.standing == Standing::Proven, "no opener always wins");
    let best = advice.ratings[0];
    eprintln!("Proved {} best in {:.0?}", best.guess, began.elapsed());
    ratings.retain(|rating| rating.guess != best.guess);
    ratings.push(best);
    solver::sort_openers(ratings);
    Ok(())
}

/// Rates the openers that look best one step ahead, exactly where the list must always be won.
/// Best first.
fn rate(start: &Position, breadth: Breadth) -> Result<Vec<Rating>> {
    let list = start.list();
    let count = match breadth {
        Breadth::Few => 6,
        Breadth::Promising => 12,
        Breadth::Thorough => 30,
    };
    let mut openers = solver::promising_openers(start, count);
    if breadth == Breadth::Thorough {
        openers.extend(COMMON.split_whitespace().map(str::parse::<Word>).collect::<Result<Vec<_>, _>>()?);
    }
    openers.sort();
    openers.dedup();
    let solver = Solver::new(if list.must_win() { Effort::Proof } else { Effort::Standard }).without_book();
    let ratings = openers.par_iter().map(|&opener| Ok(solver.rate(start, opener)?.ratings[0]));
    let mut ratings = ratings.collect::<Result<Vec<_>>>()?;
    solver::sort_openers(&mut ratings);
    // The leaders are closer together than a standard search can tell.
    if breadth == Breadth::Thorough && !list.must_win() {
        let solver = Solver::new(Effort::Deep).without_book();
        let leaders = ratings.iter_mut().filter(|rating| start.may_advise(rating.guess)).take(SHOWN + 1);
        leaders.collect::<Vec<_>>().into_par_iter().try_for_each(|rating| {
            solver.rate(start, rating.guess).map(|advice| *rating = advice.ratings[0])
        })?;
        solver::sort_openers(&mut ratings);
    }
    Ok(ratings)
}
