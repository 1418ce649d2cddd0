//! Decides which searches to run on a position, and how much work each may take.
//!
//! A narrow search comes first, so that there is always a real strategy to show. Then an exact search
//! tries for a proof. If its work runs out, wider and wider searches improve on the first, and a last
//! exact search tries to rule out every other guess.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::budgets::{Budgets, FOR_ADVICE, FOR_EQUAL_WORDS, FOR_ONE_GUESS, to_rule_out_rivals};
use super::memo::Memo;
use super::node::Node;
use super::rating::Rating;
use super::search::{EVERY_GUESS, NO_CEILING, Search};
use super::set::{Candidate, renumbered};
use super::table::{Keep, Table};
use super::{Advice, Effort, Progress, Standing, Stopped, root};
use crate::{Position, Word};

const WIDER_SEARCHES: [usize; 4] = [3, 8, 20, 60];
/// A narrow search chooses among at most so many guesses, which is more than English has.
const MOST_GUESSES_IN_NARROW_SEARCH: usize = 16_000;
/// Up to this size, one table for the position is quicker than a table for each group of a guess.
const MOST_WORDS_RATED_IN_ONE_TABLE: usize = 400;
/// A proof takes at least so many times the work of the narrowest search, so one that could not finish is not begun.
const PROOF_TIMES_NARROWEST: u64 = 4;
const MEMO_BYTES: usize = 40_000_000;
const MEMO_BYTES_IN_PROOF: usize = 700_000_000;

pub struct Passes<'a> {
    position: &'a Position,
    effort: Effort,
    cancel: &'a AtomicBool,
    progress: &'a (dyn Fn(Progress) + Sync),
    set: Vec<Candidate>,
    guesses: Vec<Word>,
    fewer_guesses: Vec<Word>,
    table: OnceLock<Table>,
}

/// One search's ratings, best first.
type Ratings = Result<Vec<Rating>, Stopped>;

/// When the wider searches run. The advice is the same either way.
enum Widening<'f> {
    /// Once the proof has failed. The function sees each result on the way.
    AfterProof(&'f mut dyn FnMut(&Advice)),
    /// At the same time as the proof, if one of rayon's threads is free.
    BesideProof,
}

impl<'a> Passes<'a> {
    pub fn new(
        position: &'a Position,
        effort: Effort,
        cancel: &'a AtomicBool,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        let mut guesses = position.legal_guesses();
        guesses.retain(|&guess| !position.advises_familiar || position.list.vocabulary().is_familiar(guess));
        let step = guesses.len().div_ceil(MOST_GUESSES_IN_NARROW_SEARCH).max(1);
        let fewer_guesses = guesses.iter().copied().step_by(step).collect();
        let set = renumbered(position.candidates.iter().copied());
        Self { position, effort, cancel, progress, set, guesses, fewer_guesses, table: OnceLock::new() }
    }

    /// The best guess and up to `count - 1` runners-up.
    pub fn advise(&self, count: usize, improved: &mut dyn FnMut(&Advice)) -> Result<Advice, Stopped> {
        let budgets = self.budgets(FOR_ADVICE);
        let prove = |search: &Search, node: Node, found: &[Rating]| {
            let Some(best) = search.best_guess(node)? else { return Ok(Vec::new()) };
            if count == 1 {
                return Ok(vec![best]);
            }
            // Exact figures for the runners-up can cost far more than the proof, and it stands without them.
            search.budget.inspect(|budget| budget.store(budgets.runners_up, Relaxed));
            let others = search.rank(node, count, 4 * (count - 1)).unwrap_or_else(|Stopped| found.into());
            let others = others.into_iter().filter(|other| !node.is_same_move(other.guess, best.guess));
            Ok(std::iter::once(best).chain(others).take(count).collect())
        };
        let narrow = |search: &Search, node: Node| search.rank_narrowly(node, count);
        self.settle(self.run(budgets, true, &narrow, &prove, Widening::AfterProof(improved))?)
    }

    /// Tries to prove which guess is best, given the best found. That is often far easier than finding
    /// its exact cost, for which every rare word must be settled. A list with a total needs that cost.
    pub fn settle(&self, advice: Advice) -> Result<Advice, Stopped> {
        let is_worth_trying = !self.position.list.must_win() && Table::fits(&self.set, &self.guesses);
        if advice.standing != Standing::BestFound || !is_worth_trying {
            return Ok(advice);
        }
        let budget = AtomicU64::new(to_rule_out_rivals(self.position, self.effort));
        let proven = self.search(EVERY_GUESS, Some(&budget), true, &|search, node| {
            let best = search.best_of_all(node, advice.ratings[0])?;
            let others = advice.ratings.iter().filter(|other| !node.is_same_move(other.guess, best.guess));
            Ok(std::iter::once(best).chain(others.copied()).take(advice.ratings.len()).collect())
        });
        self.unless_cancelled(proven.map_or(advice, |ratings| Advice { ratings, standing: Standing::Proven }))
    }

    /// The best guess alone, before any attempt to [`Self::settle`] it.
    pub fn best(&self) -> Result<Advice, Stopped> {
        let prove = |search: &Search, node: Node, _: &[Rating]| Ok(Vec::from_iter(search.best_guess(node)?));
        let narrow = |search: &Search, node: Node| search.rank_narrowly(node, 1);
        self.run(self.budgets(FOR_ADVICE), true, &narrow, &prove, Widening::BesideProof)
    }

    pub fn rate(&self, guess: Word) -> Result<Advice, Stopped> {
        let rate = |search: &Search, node: Node| Ok(Vec::from_iter(search.rate_guess(node, guess)?));
        let in_one_table = self.set.len() <= MOST_WORDS_RATED_IN_ONE_TABLE;
        self.run(
            self.budgets(FOR_ONE_GUESS),
            in_one_table,
            &rate,
            &|search, node, _| rate(search, node),
            Widening::AfterProof(&mut |_| {}),
        )
    }

    /// Whether some strategy wins every game, beginning with `guess` if one is given. `None` if that is not
    /// settled within the budget. The list must be one that has to be won.
    pub fn always_wins(&self, guess: Option<Word>) -> Result<Option<bool>, Stopped> {
        let wins = |search: &Search, node: Node| {
            let rating =
                guess.map_or_else(|| search.best_guess(node), |guess| search.rate_guess(node, guess))?;
            Ok(rating.is_some_and(|rating| rating.total.is_some()))
        };
        let in_one_table = guess.is_none() || self.set.len() <= MOST_WORDS_RATED_IN_ONE_TABLE;
        // Any strategy that wins will do, and a narrow search nearly always finds one.
        for width in [1, WIDER_SEARCHES[0]] {
            if self.search(width, None, in_one_table, &wins)? {
                return Ok(Some(true));
            }
        }
        let budget = AtomicU64::new(self.budgets(FOR_EQUAL_WORDS).proof);
        self.unless_cancelled(self.search(EVERY_GUESS, Some(&budget), in_one_table, &wins).ok())
    }

    /// One narrow search with no limit on its work. Several guesses that are rated so share one table.
    pub fn rate_at_width(&self, guess: Word, width: usize) -> Result<Rating, Stopped> {
        self.search(width, None, true, &|search, node| {
            search.rating(node, guess, search.rate(node, guess, NO_CEILING)?)
        })
    }

    /// `exact` is given what `narrow` has found. It gives no rating if every way can lose and must not.
    fn run(
        &self,
        budgets: Budgets,
        in_one_table: bool,
        narrow: &(dyn Fn(&Search, Node) -> Ratings + Sync),
        exact: &(dyn Fn(&Search, Node, &[Rating]) -> Ratings + Sync),
        widening: Widening,
    ) -> Result<Advice, Stopped> {
        let search_narrowly = |width, budget| self.search(width, budget, in_one_table, narrow);
        let search_exactly = |budget, found: &[Rating]| {
            self.search(EVERY_GUESS, budget, in_one_table, &|search, node| exact(search, node, found))
        };
        if self.effort == Effort::Proof {
            let ratings = search_exactly(None, &[])?;
            return self.unless_cancelled(match ratings.is_empty() {
                true => Advice { ratings: search_narrowly(1, None)?, standing: Standing::NoSureWin },
                false => Advice { ratings, standing: Standing::Proven },
            });
        }
        let meter = AtomicU64::new(u64::MAX);
        let first = search_narrowly(1, Some(&meter))?;
        let first_work = u64::MAX - meter.load(Relaxed);
        let (for_proof, for_widening) = (AtomicU64::new(budgets.proof), AtomicU64::new(budgets.widening));

        // Gives the standing of the advice, and its ratings if they are proven.
        let prove = || {
            let may_finish = first_work * PROOF_TIMES_NARROWEST <= budgets.proof;
            match may_finish.then(|| search_exactly(Some(&for_proof), &first)) {
                Some(Ok(ratings)) if ratings.is_empty() => (Standing::NoSureWin, None),
                Some(Ok(ratings)) => {
                    // The wider searches are no longer needed, and stop when they find no work left.
                    for_widening.store(0, Relaxed);
                    (Standing::Proven, Some(ratings))
                }
                Some(Err(Stopped)) | None => (Standing::BestFound, None),
            }
        };
        let widen = |improved: &mut dyn FnMut(&[Rating])| {
            let (mut best, mut last_work) = (first.clone(), first_work);
            for width in WIDER_SEARCHES {
                let work_left = for_widening.load(Relaxed);
                if work_left == 0 || work_left < 2 * last_work {
                    break;
                }
                let Ok(ratings) = search_narrowly(width, Some(&for_widening)) else { break };
                last_work = work_left - for_widening.load(Relaxed);
                let is_settled = confirms(ratings[0], best[0]);
                if ratings[0].cost <= best[0].cost {
                    best = ratings;
                    improved(&best);
                }
                if is_settled && budgets.ends_when_settled {
                    break;
                }
            }
            best
        };
        let ((standing, proven), widened) = match widening {
            Widening::BesideProof => rayon::join(prove, || widen(&mut |_| {})),
            Widening::AfterProof(improved) => {
                improved(&Advice { ratings: first.clone(), standing: Standing::BestFound });
                let (standing, proven) = prove();
                let widened = widen(&mut |ratings| improved(&Advice { ratings: ratings.into(), standing }));
                ((standing, proven), widened)
            }
        };
        self.unless_cancelled(Advice { ratings: proven.unwrap_or(widened), standing })
    }

    /// `if_weighted` holds unless the list's words are equally likely.
    fn budgets(&self, if_weighted: Budgets) -> Budgets {
        if self.position.list.must_win() { FOR_EQUAL_WORDS } else { if_weighted }.at(self.effort)
    }

    fn search<T>(
        &self,
        width: usize,
        budget: Option<&AtomicU64>,
        in_one_table: bool,
        work: &dyn Fn(&Search, Node) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let Self { position, cancel, progress, .. } = *self;
        let is_proof = self.effort == Effort::Proof;
        let node = root(position, &self.set);
        let search = Search {
            guesses: if width == EVERY_GUESS { &self.guesses } else { &self.fewer_guesses },
            width,
            familiar: position.advises_familiar.then(|| position.list.vocabulary()),
            top: (node.stakes.left, self.set.len()),
            parallel: is_proof,
            cancel,
            progress,
            budget,
            memo: &Memo::new(if is_proof { MEMO_BYTES_IN_PROOF } else { MEMO_BYTES }),
        };
        if !in_one_table || node.is_trivial() || !Table::fits(&self.set, &self.guesses) {
            return work(&search, node);
        }
        // A table that serves a proof serves every search, so they all share it.
        let table = self.table.get_or_init(|| {
            let keep = if position.advises_familiar { Keep::Distinct } else { Keep::Undominated };
            Table::new(&self.set, &self.guesses, node.demands, keep)
        });
        work(&search, Node { table: Some(table), ..node })
    }

    /// A search that is cancelled stops just as one whose work has run out does, so this tells them apart.
    fn unless_cancelled<T>(&self, found: T) -> Result<T, Stopped> {
        if self.cancel.load(Relaxed) { Err(Stopped) } else { Ok(found) }
    }
}

/// Whether a wider search has found the same guess, at nearly the same cost. A still wider one then takes
/// twice the work, and almost never changes the guess.
fn confirms(wider: Rating, narrower: Rating) -> bool {
    const LEAST_GAIN: f64 = 0.005;
    wider.guess == narrower.guess && wider.cost as f64 > narrower.cost as f64 * (1.0 - LEAST_GAIN)
}
