//! How near the search for openers comes to the best, under a history that the book was not made for.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use hunch_wordle::solver::{Effort, LOST_GAME, OpenerSearch, Rating, Solver, sort_openers};
use hunch_wordle::today::{BUNDLED_THROUGH, History};
use hunch_wordle::{Position, ROWS, Word, WordList};
use rand::prelude::*;
use rayon::prelude::*;
use xshell::Shell;

/// So many of the openers that lead on `classic` are rated, and then so many of the best of those deeply.
const LEADERS: usize = 250;
const RATED_DEEPLY: usize = 6;
const MADE_UP_DAYS: usize = 330;

pub fn compare_with_leaders(sh: &Shell, shared: &Path) -> Result<()> {
    let totals = sh.read_file(shared.join("wordle/opener_totals_2309x14855.tsv"))?;
    let row = |line: &str| {
        let mut cells = line.split('\t');
        let opener: Word = cells.next()?.parse().ok()?;
        Some((cells.next()?.parse::<u32>().ok()?, opener))
    };
    let mut leaders: Vec<(u32, Word)> = totals.lines().filter_map(row).collect();
    leaders.sort_unstable();
    leaders.truncate(LEADERS);

    let list = made_up_history().list(BUNDLED_THROUGH + 1 + MADE_UP_DAYS as u32);
    for familiar in [false, true] {
        let start = Position::new(&list, false).advising_familiar(familiar);
        let (one_thread, began) = (rayon::ThreadPoolBuilder::new().num_threads(1).build()?, Instant::now());
        let found =
            one_thread.install(|| OpenerSearch::new(start.clone()).run(Solver::new(Effort::Standard)))?[0];
        println!(
            "Familiar {familiar}: the search finds {} at {:.4} in {:.1?}",
            found.guess,
            price(found),
            began.elapsed()
        );

        let rate = |openers: Vec<Word>, effort| -> Result<Vec<Rating>> {
            let rate = |&opener| Ok(Solver::new(effort).without_book().rate(&start, opener)?.ratings[0]);
            let mut ratings = openers.par_iter().map(rate).collect::<Result<Vec<_>>>()?;
            sort_openers(&mut ratings);
            Ok(ratings)
        };
        let allowed = leaders.iter().map(|&(_, opener)| opener).filter(|&opener| start.may_advise(opener));
        let rated = rate(allowed.collect(), Effort::Standard)?;
        let best =
            rate(rated.iter().take(RATED_DEEPLY).map(|rating| rating.guess).collect(), Effort::Deep)?[0];
        println!("The best of {} leaders is {} at {:.4}", rated.len(), best.guess, price(best));
    }
    Ok(())
}

/// Unused words of the 2,309, drawn by lot.
fn made_up_history() -> History {
    let used = History::default().last_uses();
    let mut unused: Vec<Word> =
        WordList::classic().words().iter().copied().filter(|word| !used.contains_key(word)).collect();
    unused.shuffle(&mut StdRng::seed_from_u64(1));
    History::new((BUNDLED_THROUGH + 1..).zip(unused).take(MADE_UP_DAYS))
}

/// The mean, with lost games at the price that the solver puts on them.
fn price(rating: Rating) -> f64 {
    rating.expected + rating.loss_chance * (LOST_GAME - ROWS as u64) as f64
}
