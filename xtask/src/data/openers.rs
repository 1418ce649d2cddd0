//! Rates opening guesses with the solver, for each bundled list in both modes, in any and in familiar words.

use anyhow::Result;
use hunch_wordle::solver::{self, Effort, Rating, SHOWN, Solver};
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
        for (hard, familiar) in [(false, false), (true, false), (false, true), (true, true)] {
            eprintln!("Rating openers for {name}, hard: {hard}, familiar: {familiar}");
            let start = Position::new(&list, hard).advising_familiar(familiar);
            book += &solver::write_section(name, &start, rate(&start, &list, name != "all")?);
        }
    }
    Ok(sh.write_file("data/openers.tsv", book)?)
}

/// Rates the openers that look best one step ahead, exactly where the list must always be won.
/// Best first.
pub fn rate(start: &Position, list: &WordList, with_common: bool) -> Result<Vec<Rating>> {
    let mut openers = solver::promising_openers(start, if with_common { 30 } else { 6 });
    if with_common {
        openers.extend(COMMON.split_whitespace().map(str::parse::<Word>).collect::<Result<Vec<_>, _>>()?);
    }
    openers.sort();
    openers.dedup();
    let solver = Solver::new(if list.must_win() { Effort::Proof } else { Effort::Standard }).without_book();
    let ratings = openers.par_iter().map(|&opener| Ok(solver.rate(start, opener)?.ratings[0]));
    let mut ratings = ratings.collect::<Result<Vec<_>>>()?;
    solver::sort_openers(&mut ratings);
    // The leaders are closer together than a standard search can tell.
    if with_common && !list.must_win() {
        let solver = Solver::new(Effort::Deep).without_book();
        let leaders = ratings.iter_mut().filter(|rating| start.may_advise(rating.guess)).take(SHOWN + 1);
        leaders.collect::<Vec<_>>().into_par_iter().try_for_each(|rating| {
            solver.rate(start, rating.guess).map(|advice| *rating = advice.ratings[0])
        })?;
        solver::sort_openers(&mut ratings);
    }
    Ok(ratings)
}
