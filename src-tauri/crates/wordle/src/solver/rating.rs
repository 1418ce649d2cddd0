//! What a guess is worth, in terms that a player can use.

use serde::{Deserialize, Serialize};

use super::listing::{appraise_each, promising};
use super::moves::{Move, Stakes};
use super::node::Node;
use super::search::{NO_CEILING, Search};
use super::set::{Split, renumbered, weight};
use super::{FORBIDDEN_LOSS, Stopped, root};
use crate::{Feedback, Position, Word};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub guess: Word,
    /// Further guesses on average, this one included. A lost game plays on, trying its words in turn.
    pub expected: f64,
    /// Further guesses summed over the words, where every game must be won and is.
    pub total: Option<u64>,
    /// The most further guesses that any word takes. Not known of an estimate.
    pub worst: Option<u32>,
    /// The chance of not winning within six.
    pub loss_chance: f64,
    /// What the search minimises.
    pub(super) cost: u64,
}

/// What a review needs to know of a guess, on any number of boards.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub guess: Word,
    /// Further guesses on average, this one included.
    pub expected: f64,
    pub loss_chance: f64,
}

/// The best guess in a position, and the one that was played there.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub best: Worth,
    pub played: Worth,
    /// The figures are from one step ahead.
    pub is_estimate: bool,
}

impl From<Rating> for Worth {
    fn from(Rating { guess, expected, loss_chance, .. }: Rating) -> Self {
        Self { guess, expected, loss_chance }
    }
}

/// A strategy's games, added up by weight.
#[derive(Default)]
struct Games {
    guesses: u64,
    lost: u64,
    longest: u32,
}

impl Search<'_> {
    /// Plays out the strategy that the search has found to cost `cost` after `guess`.
    pub fn rating(&self, node: Node, guess: Word, cost: u64) -> Result<Rating, Stopped> {
        let mut games = Games::default();
        self.play_out(node, guess, 1, &mut games)?;
        let all = weight(node.set) as f64;
        Ok(Rating {
            guess,
            expected: games.guesses as f64 / all,
            total: (node.stakes.loss == FORBIDDEN_LOSS && games.lost == 0).then_some(games.guesses),
            worst: Some(games.longest),
            loss_chance: games.lost as f64 / all,
            cost,
        })
    }

    fn play_out(&self, node: Node, guess: Word, turn: u32, games: &mut Games) -> Result<(), Stopped> {
        games.guesses += weight(node.set);
        games.longest = games.longest.max(turn);
        for group in Split::new(node.set, |word| Feedback::of(guess, word.word)).groups() {
            let child = node.child(guess, group);
            if child.stakes.left == 0 {
                games.lost += weight(child.set);
                games.guesses += child
                    .set
                    .iter()
                    .zip(1..)
                    .map(|(word, extra)| u64::from(word.weight) * extra)
                    .sum::<u64>();
                games.longest = games.longest.max(turn + child.set.len() as u32);
            } else {
                let next = self.solve(child, NO_CEILING)?.guess().expect("with no ceiling a set is solved");
                self.play_out(child, next, turn + 1, games)?;
            }
        }
        Ok(())
    }
}

pub fn likely_best(position: &Position, count: usize) -> Vec<Rating> {
    /// On the last row there may be thousands of words, and only the likeliest are worth naming.
    const MOST_CHECKED: usize = 100;
    const FINALISTS: usize = 128;
    let set = renumbered(position.candidates.iter().copied());
    let node = root(position, &set);
    let guesses = if set.len() <= 2 || node.stakes.left == 1 {
        set.iter()
            .map(|word| word.word)
            .take(MOST_CHECKED)
            .filter(|&word| position.may_advise(word))
            .take(count)
            .collect()
    } else {
        node.first_guesses(promising(node, &position.legal_guesses(), count.max(FINALISTS)), count)
    };
    one_step(position, &guesses)
}

/// Each guess's rating from one step ahead.
pub fn one_step(position: &Position, guesses: &[Word]) -> Vec<Rating> {
    let set = renumbered(position.candidates.iter().copied());
    let (unhurried, all) = (Stakes { left: u8::MAX, loss: 0 }, weight(&set).max(1) as f64);
    let rating = |Move { guess, estimate, .. }| Rating {
        guess,
        expected: f64::from(estimate) / all,
        total: None,
        worst: None,
        loss_chance: 0.0,
        cost: estimate as u64,
    };
    appraise_each(unhurried, &set, guesses).into_iter().map(rating).collect()
}
