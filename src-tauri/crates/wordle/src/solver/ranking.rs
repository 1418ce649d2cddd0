//! The top of a search, where guesses are wanted with their ratings.

use super::node::Node;
use super::rating::Rating;
use super::search::{NO_CEILING, Search};
use super::set::{Candidate, weight};
use super::{FORBIDDEN_LOSS, SHOWN, Stopped};
use crate::Word;

/// So many guesses are listed for each that is rated, since many of them are the same move.
const LISTED_FOR_EACH_RATED: usize = 24;
/// Every word counts in a set whose likeliest words are as few as this.
const FEWEST_WORDS_THAT_STAND_FOR_ALL: usize = 30;
/// A guess that is within so many guesses of the best on the likeliest words is rated on all of them.
const NEAR: f64 = 0.015;

impl Search<'_> {
    /// Where no game may be lost, an exact search has no need to find the least bad way to lose.
    fn ceiling(&self, node: Node) -> u64 {
        if self.is_exact() && node.stakes.loss == FORBIDDEN_LOSS { FORBIDDEN_LOSS } else { NO_CEILING }
    }

    /// `None` if the guess can lose and must not. Only an exact search says that.
    pub fn rate_guess(&self, node: Node, guess: Word) -> Result<Option<Rating>, Stopped> {
        let cost = self.rate(node, guess, self.ceiling(node))?;
        (cost < self.ceiling(node)).then(|| self.rating(node, guess, cost)).transpose()
    }

    /// `None` if every guess can lose and must not. Only an exact search says that.
    pub fn best_guess(&self, node: Node) -> Result<Option<Rating>, Stopped> {
        let bound = self.solve(node, self.ceiling(node))?;
        let guess = bound.guess().filter(|_| bound.cost < self.ceiling(node));
        guess.map(|guess| self.rating(node, guess, bound.cost)).transpose()
    }

    /// `found`, unless another guess costs less than its guess does. Its cost must be that of some real strategy.
    pub fn best_of_all(&self, node: Node, found: Rating) -> Result<Rating, Stopped> {
        let rival = self.choose(node, 0, found.cost, Some(found.guess))?;
        match rival.guess() {
            Some(guess) if self.rate(node, found.guess, rival.cost + 1)? > rival.cost => {
                self.rating(node, guess, rival.cost)
            }
            _ => Ok(found),
        }
    }

    /// The best guess that a narrow search finds, and up to `count - 1` runners-up.
    pub fn rank_narrowly(&self, node: Node, count: usize) -> Result<Vec<Rating>, Stopped> {
        // On a set too large for a table, each guess is dear to rate.
        let spare = if node.table.is_some() { 3 * self.width } else { self.width - 1 };
        let mut guesses = self.most_promising(node, SHOWN + spare)?;
        // The rare words take most of the time and seldom change the order, so it is found without them.
        let likeliest = likeliest(node.set);
        let mut finalists = guesses.len();
        if 2 * likeliest.len() <= node.set.len() && likeliest.len() > FEWEST_WORDS_THAT_STAND_FOR_ALL {
            let ranked = self.cheapest(Node { set: likeliest, ..node }, &guesses, SHOWN)?;
            let near = ranked[0].0 + (NEAR * weight(likeliest) as f64) as u64;
            finalists = ranked.partition_point(|&(cost, _)| cost <= near);
            guesses = ranked.into_iter().map(|(_, guess)| guess).collect();
        }
        let mut best = self.cheapest(node, &guesses[..finalists], 1)?;
        let mut ratings = vec![self.rating(node, best[0].1, best[0].0)?];
        if count > 1 {
            // This work is not counted, so that the best guess is the same with runners-up and without.
            let unmetered = Search { budget: None, ..*self };
            guesses.retain(|&guess| guess != best[0].1);
            best = unmetered.cheapest(node, &guesses, count - 1)?;
            ratings.extend(unmetered.ratings(node, best)?);
        }
        Ok(ratings)
    }

    /// The `count` best of the `tried` most promising guesses, best first.
    pub fn rank(&self, node: Node, count: usize, tried: usize) -> Result<Vec<Rating>, Stopped> {
        self.ratings(node, self.cheapest(node, &self.most_promising(node, tried)?, count)?)
    }

    fn most_promising(&self, node: Node, count: usize) -> Result<Vec<Word>, Stopped> {
        if node.is_trivial() {
            let may_play = self.may_play(node.set);
            return Ok(node
                .set
                .iter()
                .map(|word| word.word)
                .filter(|&word| may_play(word))
                .take(count)
                .collect());
        }
        Ok(node.first_guesses(self.moves(node, NO_CEILING, LISTED_FOR_EACH_RATED * count)?.0, count))
    }

    /// The `count` guesses that cost least, each with its cost, best first.
    fn cheapest(&self, node: Node, guesses: &[Word], count: usize) -> Result<Vec<(u64, Word)>, Stopped> {
        let mut best: Vec<(u64, Word)> = Vec::new();
        for &guess in guesses {
            let ceiling = best.get(count - 1).map_or(self.ceiling(node), |&(cost, _)| cost);
            let cost = self.rate(Node { share: 0.0, ..node }, guess, ceiling)?;
            if cost < ceiling {
                best.insert(best.partition_point(|&(better, _)| better <= cost), (cost, guess));
            }
        }
        best.truncate(count);
        Ok(best)
    }

    fn ratings(&self, node: Node, costs: Vec<(u64, Word)>) -> Result<Vec<Rating>, Stopped> {
        costs.into_iter().map(|(cost, guess)| self.rating(node, guess, cost)).collect()
    }
}

/// The fewest words that have all but a hundredth of the set's weight.
fn likeliest(set: &[Candidate]) -> &[Candidate] {
    let mut left = weight(set) - weight(set) / 100;
    let is_needed = |word: &&Candidate| {
        let before = left;
        left = left.saturating_sub(word.weight.into());
        before > 0
    };
    &set[..set.iter().take_while(is_needed).count()]
}
