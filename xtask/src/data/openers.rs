//! Rates opening guesses with the solver, for each bundled list in both modes.

use anyhow::Result;
use hunch_wordle::solver::{self, Effort, Rating, Solver, Standing};
use hunch_wordle::today::History;
use hunch_wordle::{Position, Word, WordList};
use rayon::prelude::*;
use xshell::Shell;

/// Openers that people play, so that their reviews need no search.
const COMMON: &str = "adieu audio stare raise arise crane slate crate trace salet tarse house about train least \
    irate heart great steam tears later share roast soare roate saint slant plate stale ocean canoe media arose \
    aisle alone dream earth story table water mouse ouija";

pub fn rebuild(sh: &Shell) -> Result<()> {
    let mut book = String::new();
    for (name, list) in
        [("classic", WordList::classic()), ("today", History::default().list(0)), ("all", WordList::all())]
    {
        for hard in [false, true] {
            eprintln!("Rating openers for {name}, {} mode", if hard { "hard" } else { "normal" });
            let start = Position::new(&list, hard);
            let (ratings, is_proven) = rate(&start, list.must_win(), name != "all")?;
            book += &solver::write_section(name, &start, ratings, is_proven);
        }
    }
    Ok(sh.write_file("data/openers.tsv", book)?)
}

/// The ratings of a shortlist, and whether every opener has been shown to be no better than its best.
fn rate(start: &Position, prove: bool, with_common: bool) -> Result<(Vec<Rating>, bool)> {
    let mut openers = solver::promising_openers(start, if with_common { 24 } else { 6 });
    if with_common {
        openers.extend(COMMON.split_whitespace().map(str::parse::<Word>).collect::<Result<Vec<_>, _>>()?);
    }
    let solver = Solver::new(if prove { Effort::Proof } else { Effort::Standard }).without_book();
    let mut is_proven = false;
    if prove {
        let advice = solver.advise(start, 1, &mut |_| {})?;
        openers.push(advice.ratings[0].guess);
        is_proven = advice.standing == Standing::Proven;
    }
    openers.sort();
    openers.dedup();
    let ratings = openers.par_iter().map(|&opener| Ok(solver.rate(start, opener)?.ratings[0]));
    Ok((ratings.collect::<Result<_>>()?, is_proven))
}
