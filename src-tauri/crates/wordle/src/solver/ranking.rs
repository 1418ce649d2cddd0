//! The top of a search, where several guesses are wanted in order rather than just the best.

use super::rating::{self, Rating};
use super::search::{EVERY_GUESS, NO_CEILING, Node, Search};
use super::{FORBIDDEN_LOSS, Stopped};
use crate::Word;

impl Search<'_> {
    /// Where no game may be lost, an exact search has no need to find the least bad way to lose.
    fn ceiling(&self, node: Node) -> u64 {
        if self.width == EVERY_GUESS && node.stakes.loss == FORBIDDEN_LOSS {
            FORBIDDEN_LOSS
        } else {
            NO_CEILING
        }
    }

    pub fn rank_one(&self, node: Node, guess: Word) -> Result<Vec<Rating>, Stopped> {
        let cost = self.rate(node, guess, self.ceiling(node))?;
        (cost < self.ceiling(node)).then(|| self.rating(node, guess, cost)).into_iter().collect()
    }

    /// The `count` best of the most promising guesses. An exact search also
    /// makes sure that no other guess beats the first.
    pub fn rank(&self, node: Node, count: usize) -> Result<Vec<Rating>, Stopped> {
        let is_exact = self.width == EVERY_GUESS;
        self.with_table_if(node.stakes.left > 1 && node.set.len() > 2, node, |node| {
            let tried = if is_exact { 4 * (count - 1) } else { count + 3 * self.width };
            let guesses: Vec<Word> = match node.table {
                _ if tried == 0 => Vec::new(),
                // Nothing beats naming one of the last two words, or the likeliest on the last row.
                _ if node.stakes.left == 1 || node.set.len() <= 2 => {
                    let may_play = self.may_play(node.set);
                    node.set.iter().map(|word| word.word).filter(|&word| may_play(word)).take(count).collect()
                }
                None => rating::promising(node, self.guesses, tried),
                Some(_) => {
                    let moves = self.moves(node, NO_CEILING, 24 * tried)?.0;
                    moves
                        .into_iter()
                        .filter(node.unlike_earlier_moves())
                        .take(tried)
                        .map(|next| next.guess)
                        .collect()
                }
            };
            let mut best: Vec<(u64, Word)> = Vec::new();
            for guess in guesses {
                let ceiling = best.get(count - 1).map_or(self.ceiling(node), |&(cost, _)| cost);
                let cost = self.rate(Node { share: 0.0, ..node }, guess, ceiling)?;
                if cost < ceiling {
                    best.insert(best.partition_point(|&(better, _)| better <= cost), (cost, guess));
                }
            }
            if is_exact {
                let ceiling = best.first().map_or(self.ceiling(node), |&(cost, _)| cost);
                let bound = self.solve(node, ceiling)?;
                best.splice(
                    ..0,
                    bound.guess().filter(|_| bound.cost < ceiling).map(|guess| (bound.cost, guess)),
                );
            }
            best.into_iter().take(count).map(|(cost, guess)| self.rating(node, guess, cost)).collect()
        })
    }

    fn with_table_if<T>(
        &self,
        needed: bool,
        node: Node,
        work: impl FnOnce(Node) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if needed { self.with_table(node, work) } else { work(node) }
    }
}
