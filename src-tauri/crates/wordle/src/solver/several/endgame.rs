//! The exact search of an endgame, over every world and every guess that splits the words differently.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::worlds::{self, MOST_BOARDS, World};
use super::{Choice, Situation};
use crate::solver::set::{Candidate, shape};
use crate::solver::table::survey;
use crate::{Feedback, Word};

const MOST_WORLDS: usize = 400;
/// The search is given up after so many worlds have been sorted into groups.
const MOST_WORK: usize = 600_000;
/// A loss counts as this many misses, so that no saving is worth a risk.
const LOSS_COST: f64 = 10_000.0;
/// Sums of weights differ by rounding, and a difference this small is a tie.
const TIE: f64 = 1e-9;

struct Guess {
    word: Word,
    /// Its feedback to each word of each board, one board after another.
    feedbacks: Vec<u8>,
    may_be_advised: bool,
}

struct Endgame {
    /// The boards' own words first, in the order of `feedbacks`, and then the others.
    guesses: Vec<Guess>,
    /// Where each board's words begin among them.
    starts: Vec<usize>,
    own_words: usize,
    work_left: Cell<usize>,
    /// The same guesses in another order lead to the same point, which is then solved only once.
    solved: RefCell<FxHashMap<PointKey, Cost>>,
}

/// A point's answers in each world, its unsolved boards and its spare guesses.
type PointKey = (Vec<[u16; MOST_BOARDS]>, u8, Option<usize>);

/// A point of the game, with the worlds that are still possible there.
#[derive(Clone, Copy)]
struct Point<'a> {
    worlds: &'a [World],
    /// A bit for each board.
    unsolved: u8,
    /// `None` once the game is lost.
    spare: Option<usize>,
}

/// Summed over a point's worlds by their weights.
#[derive(Clone, Copy, Default)]
struct Cost {
    misses: f64,
    losses: f64,
}

/// `None` if there are too many words, or the search takes too long.
pub fn best(situation: &Situation) -> Option<Choice> {
    let worlds = worlds::all(&situation.sets, MOST_WORLDS)?;
    let endgame = Endgame::new(situation);
    let point = Point::first(situation, &worlds);
    let (guess, cost) = endgame.solve(point, |guess| guess.may_be_advised)?;
    Some(cost.of_choice(guess.word, point))
}

/// The exact worth of each guess. `None` as for [`best`].
pub fn rate(situation: &Situation, guesses: &[Word]) -> Option<Vec<Choice>> {
    let worlds = worlds::all(&situation.sets, MOST_WORLDS)?;
    let (endgame, point) = (Endgame::new(situation), Point::first(situation, &worlds));
    let rate = |&word: &Word| {
        let feedbacks =
            situation.sets.iter().flatten().map(|answer| Feedback::of(word, answer.word).0).collect();
        let mut cost =
            endgame.cost_of(&Guess { word, feedbacks, may_be_advised: false }, point, f64::INFINITY)?;
        // A guess that tells nothing is a miss in every world, after which the game goes on as before.
        if cost.misses.is_infinite() {
            let further = endgame.least_cost(Point { spare: situation.spare.checked_sub(1), ..point })?;
            let losses = if situation.spare == 0 { point.weight() } else { further.losses };
            cost = Cost { misses: point.weight() + further.misses, losses };
        }
        Some(cost.of_choice(word, point))
    };
    guesses.iter().map(rate).collect()
}

impl Endgame {
    fn new(situation: &Situation) -> Self {
        let words: Vec<Candidate> = situation.sets.concat();
        let lengths = situation.sets.iter().map(Vec::len);
        let starts = lengths.scan(0, |next, length| Some(std::mem::replace(next, *next + length))).collect();
        let own = words.iter().map(|own| Guess {
            word: own.word,
            feedbacks: words.iter().map(|answer| Feedback::of(own.word, answer.word).0).collect(),
            may_be_advised: situation.game.solvable_boards().any(|(_, board)| board.may_advise(own.word)),
        });
        let mut guesses: Vec<Guess> = own.collect();
        let mut shapes = FxHashSet::default();
        survey(&words, &situation.legal_guesses(), |word, rows, lane| {
            let feedbacks = rows.iter().map(|row| row.0[lane]);
            if shapes.insert(shapes_on(&situation.sets, feedbacks.clone())) {
                guesses.push(Guess { word, feedbacks: feedbacks.collect(), may_be_advised: true });
            }
        });
        Self {
            guesses,
            starts,
            own_words: words.len(),
            work_left: MOST_WORK.into(),
            solved: RefCell::default(),
        }
    }

    /// The best of the guesses that `may_play` allows here, and its cost.
    fn solve(&self, point: Point, may_play: impl Fn(&Guess) -> bool) -> Option<(&Guess, Cost)> {
        let answers_of = |board: usize| {
            point.worlds.iter().map(move |world| self.starts[board] + usize::from(world.answers[board]))
        };
        let is_known = |&board: &usize| answers_of(board).min() == answers_of(board).max();
        // A word that has to be played anyway is never worse for being played now.
        if let Some(known) = point.boards().find(is_known) {
            let guess = &self.guesses[answers_of(known).next()?];
            return Some((guess, self.cost_of(guess, point, f64::INFINITY)?));
        }
        let mut own: Vec<usize> = point.boards().flat_map(answers_of).collect();
        own.sort_unstable();
        own.dedup();
        let mut best: Option<(&Guess, Cost)> = None;
        let others = (self.own_words..self.guesses.len()).chain(0..self.own_words);
        for (tried, guess) in own.iter().copied().chain(others).map(|at| &self.guesses[at]).enumerate() {
            let ceiling = best.map_or(f64::INFINITY, |(_, cost)| cost.total() * (1.0 - TIE));
            // Any other guess is a miss in every world, and with none to spare it loses.
            if tried >= own.len() && (ceiling <= point.weight() || point.spare == Some(0) && best.is_some()) {
                break;
            }
            if may_play(guess) {
                let cost = self.cost_of(guess, point, ceiling)?;
                best = if cost.total() < ceiling { Some((guess, cost)) } else { best };
            }
        }
        best
    }

    fn least_cost(&self, point: Point) -> Option<Cost> {
        let key = (point.worlds.iter().map(|world| world.answers).collect(), point.unsolved, point.spare);
        if let Some(&cost) = self.solved.borrow().get(&key) {
            return Some(cost);
        }
        let (_, cost) = self.solve(point, |_| true)?;
        self.solved.borrow_mut().insert(key, cost);
        Some(cost)
    }

    /// The cost of playing a guess here, or something that is not under `ceiling` if it is not.
    fn cost_of(&self, guess: &Guess, point: Point, ceiling: f64) -> Option<Cost> {
        self.work_left.set(self.work_left.get().checked_sub(point.worlds.len())?);
        let shown = |world: &World| {
            let mut shown = [0; MOST_BOARDS];
            for board in point.boards() {
                shown[board] = guess.feedbacks[self.starts[board] + usize::from(world.answers[board])];
            }
            shown
        };
        let mut worlds = point.worlds.to_vec();
        worlds.sort_by_cached_key(|world| u64::from_le_bytes(shown(world)));
        let (mut cost, mut next_points) = (Cost::default(), Vec::new());
        for worlds in worlds.chunk_by(|a, b| shown(a) == shown(b)) {
            let won = point.boards().filter(|&board| shown(&worlds[0])[board] == Feedback::WIN.0);
            let unsolved = won.fold(point.unsolved, |unsolved, board| unsolved & !(1 << board));
            let mut next = Point { worlds, unsolved, ..point };
            if unsolved == point.unsolved {
                if worlds.len() == point.worlds.len() {
                    return Some(Cost { misses: f64::INFINITY, losses: 0.0 });
                }
                next.spare = point.spare.and_then(|spare| spare.checked_sub(1));
                cost.misses += next.weight();
                cost.losses += if point.spare == Some(0) { next.weight() } else { 0.0 };
            }
            // With one world left, every answer is known and nothing more is missed.
            if worlds.len() > 1 {
                next_points.push(next);
            }
        }
        for next in next_points {
            if cost.total() >= ceiling {
                break;
            }
            let further = self.least_cost(next)?;
            cost = Cost { misses: cost.misses + further.misses, losses: cost.losses + further.losses };
        }
        Some(cost)
    }
}

/// The same for guesses that split each board's words into the same groups.
fn shapes_on(sets: &[Vec<Candidate>], feedbacks: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut feedbacks = feedbacks.map(Feedback);
    sets.iter().flat_map(|set| shape(feedbacks.by_ref().take(set.len()))).collect()
}

impl<'a> Point<'a> {
    fn first(situation: &Situation, worlds: &'a [World]) -> Self {
        Self {
            worlds,
            unsolved: u8::MAX >> (MOST_BOARDS - situation.sets.len()),
            spare: Some(situation.spare),
        }
    }

    fn boards(self) -> impl Iterator<Item = usize> {
        (0..MOST_BOARDS).filter(move |board| self.unsolved & (1 << board) != 0)
    }

    fn weight(self) -> f64 {
        self.worlds.iter().map(|world| world.weight).sum()
    }
}

impl Cost {
    fn of_choice(self, guess: Word, point: Point) -> Choice {
        let weight = point.weight();
        Choice {
            guess,
            misses: self.misses / weight,
            loss_chance: self.losses / weight,
            cost: self.total() / weight,
        }
    }

    fn total(self) -> f64 {
        self.misses + LOSS_COST * self.losses
    }
}
