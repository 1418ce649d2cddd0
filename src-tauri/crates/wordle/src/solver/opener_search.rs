//! Searches for the best openers under weights that the book of openers was not made for.
//!
//! It is a knockout: each heat rates fewer openers than the last, and rates them better.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::book::sort_openers;
use super::rating::likely_best;
use super::{Rating, SHOWN, Solver, Stopped};
use crate::{Position, Word};

struct Heat {
    /// How many of the last heat's leaders take part.
    openers: usize,
    /// They are played against so many of the likeliest words.
    words: usize,
    /// How many guesses are tried at each later turn.
    width: usize,
}

/// A wider search than this changes an opener's mean by less than a thousandth of a guess.
pub const FINAL_WIDTH: usize = 20;

const HEATS: [Heat; 3] = [
    Heat { openers: 300, words: 2400, width: 1 },
    Heat { openers: 20, words: usize::MAX, width: 3 },
    Heat { openers: SHOWN, words: usize::MAX, width: FINAL_WIDTH },
];
/// In hard mode a narrow search loses many games that it need not, which says little about the opener.
const HEATS_IN_HARD_MODE: [Heat; 3] = [
    Heat { openers: 300, words: 2400, width: 3 },
    Heat { openers: 48, words: usize::MAX, width: 5 },
    Heat { openers: 8, words: usize::MAX, width: FINAL_WIDTH },
];

pub struct OpenerSearch {
    start: Position,
    /// By heat and opener. A search that was cancelled goes on from these.
    rated: Mutex<HashMap<(usize, Word), Rating>>,
}

impl OpenerSearch {
    pub fn new(start: Position) -> Self {
        Self { start, rated: Mutex::default() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The best openers, best first. It uses all of rayon's threads, and gives the same on any number.
    pub fn run(&self, solver: Solver) -> Result<Vec<Rating>, Stopped> {
        let heats = if self.start.is_hard() { HEATS_IN_HARD_MODE } else { HEATS };
        let mut leaders = likely_best(&self.start, heats[0].openers);
        for (number, heat) in heats.iter().enumerate() {
            leaders.truncate(heat.openers);
            let mut position = self.start.clone();
            position.candidates.truncate(heat.words);
            let passes = solver.passes(&position);
            let rate = |leader: &Rating| {
                let key = (number, leader.guess);
                let known = self.rated().get(&key).copied();
                let rating = known.map_or_else(|| passes.rate_at_width(leader.guess, heat.width), Ok)?;
                self.rated().insert(key, rating);
                Ok(rating)
            };
            leaders = leaders.par_iter().map(rate).collect::<Result<_, _>>()?;
            sort_openers(&mut leaders);
        }
        leaders.truncate(SHOWN);
        Ok(leaders)
    }

    fn rated(&self) -> MutexGuard<'_, HashMap<(usize, Word), Rating>> {
        self.rated.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
