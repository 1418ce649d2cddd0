//! What each move of a finished game cost, and how lucky it was.
//!
//! Before a move, the game is expected to take some number of further guesses with the best play.
//! The move's **cost** is how much it raises that number. Its **luck** is how much the colours then
//! lower it. So a game's length is always what was expected at the start, plus costs, less luck.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::commentary::{Facts, comment, luck_score, skill_score};
use crate::feedback::{Clue, Colour};
use crate::position::{IllegalGuess, Position, ROWS};
use crate::solver::{Advice, Rating, Solver, Standing, Stopped, estimate, estimate_guess};
use crate::word::{LENGTH, Word};

/// The luck score of a game in which nothing was left to chance.
const EVEN_LUCK: u8 = 50;

/// A game that could have been played.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    answer: Word,
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
    /// The moves, counted from zero, that were what the player had been advised.
    advised: Vec<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    #[error("'{0}' is not among this list's answers")]
    Answer(Word),
    #[error("a game has one to six guesses")]
    Length,
    #[error("there are guesses after the winning one")]
    PlayedOn,
    #[error("guess {0}: {1}")]
    Guess(usize, IllegalGuess),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub answer: Word,
    pub won: bool,
    /// Guesses expected at the start.
    pub expected: f64,
    /// Guesses still expected after the last move: none, if it won.
    pub unfinished: f64,
    pub moves: Vec<ReviewedMove>,
    /// The mean of the moves' skill.
    pub skill: f64,
    /// The sum of the moves' luck.
    pub luck: f64,
    /// From 0 to 99. Luck is the mean over the moves that could have gone otherwise.
    pub skill_score: u8,
    pub luck_score: u8,
    /// The game that the advice plays. Empty until the moves are rated.
    pub hunch: Vec<HunchMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    pub guess: Word,
    pub colours: [Colour; LENGTH],
    pub before: usize,
    pub left: usize,
    pub best: Word,
    pub cost: f64,
    pub luck: f64,
    /// 100 for a best move, and 0 for one that costs a whole guess.
    pub skill: f64,
    /// The figures are from one step ahead, and are still being worked out.
    pub estimated: bool,
    /// A win in six was certain before this move, and is not after it.
    pub gave_up_sure_win: bool,
    pub ignored: Option<String>,
    /// From 0 to 99.
    pub skill_score: u8,
    /// From 0 to 99: how often the colours would have been worse. `None` if no others were possible.
    pub luck_score: Option<u8>,
    /// The move, and how it turned out, in plain words.
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HunchMove {
    pub guess: Word,
    pub colours: [Colour; LENGTH],
    pub left: usize,
}

impl PlayedGame {
    pub fn new(start: &Position, answer: Word, guesses: &[Word]) -> Result<Self, ReviewError> {
        if !start.can_be(answer) {
            return Err(ReviewError::Answer(answer));
        } else if !(1..=ROWS).contains(&guesses.len()) {
            return Err(ReviewError::Length);
        } else if guesses[..guesses.len() - 1].contains(&answer) {
            return Err(ReviewError::PlayedOn);
        }
        let mut positions = vec![start.clone()];
        for (at, &guess) in guesses.iter().enumerate() {
            positions[at].check(guess).map_err(|illegal| ReviewError::Guess(at + 1, illegal))?;
            positions.push(positions[at].after(&[Clue::new(guess, answer)]));
        }
        Ok(Self { answer, positions, advised: Vec::new() })
    }

    /// Marks the moves for which `was_advised` holds, given the position and the guess. They cost
    /// nothing, even if the review's own search, or newer history, would now choose otherwise.
    pub fn with_advice(mut self, was_advised: impl Fn(&Position, Word) -> bool) -> Self {
        let guesses = self.clues().iter().map(|clue| clue.guess).enumerate();
        self.advised = guesses
            .filter(|&(at, guess)| was_advised(&self.positions[at], guess))
            .map(|(at, _)| at)
            .collect();
        self
    }

    fn clues(&self) -> &[Clue] {
        self.positions[self.positions.len() - 1].clues()
    }

    /// Reviews the game. `improved` sees estimates at once, then each move as it is worked out.
    pub fn review(&self, solver: Solver, improved: &mut dyn FnMut(&Review)) -> Result<Review, Stopped> {
        let turns = || self.positions.iter().zip(self.clues());
        let mut ratings: Vec<_> = turns()
            .map(|(position, clue)| (estimate(position, 1), estimate_guess(position, clue.guess)))
            .collect();
        let mut advised = HashMap::new();
        // Late moves are quick to work out, so they go first.
        for (at, (position, clue)) in turns().enumerate().rev() {
            improved(&self.compile(&ratings));
            let (best, rated) = solver.compare(position, clue.guess)?;
            let played = match best.ratings.iter().find(|rating| rating.guess == clue.guess) {
                Some(&rating) => Advice { ratings: vec![rating], ..best },
                None => rated,
            };
            let chosen = if self.advised.contains(&at) { clue.guess } else { best.ratings[0].guess };
            advised.insert(position.clues().into(), chosen);
            ratings[at] = (best, played);
        }
        let mut review = self.compile(&ratings);
        for (at, (position, clue)) in turns().enumerate().filter(|&(at, _)| {
            ratings[at].1.ratings[0].loss_chance > 0.0 && !self.follows_advice(at, &ratings[at].0)
        }) {
            review.moves[at].gave_up_sure_win = gives_up_sure_win(solver, position, clue.guess)?;
        }
        improved(&review);
        let mut position = self.positions[0].clone();
        for clue in solver.play(&self.positions[0], self.answer, &mut advised)? {
            position = position.after(&[clue]);
            review.hunch.push(HunchMove {
                guess: clue.guess,
                colours: clue.feedback.colours(),
                left: position.count(),
            });
        }
        Ok(review)
    }

    fn follows_advice(&self, at: usize, advice: &Advice) -> bool {
        self.advised.contains(&at) || advice.ratings[0].guess == self.clues()[at].guess
    }

    /// `ratings` holds, for each move, the advice and the rating of what was played.
    fn compile(&self, ratings: &[(Advice, Advice)]) -> Review {
        let end = &self.positions[ratings.len()];
        let best_move = |(at, (advice, played)): (usize, &(Advice, Advice))| {
            if self.follows_advice(at, advice) { played.ratings[0] } else { advice.ratings[0] }
        };
        let best_moves: Vec<Rating> = ratings.iter().enumerate().map(best_move).collect();
        // A gamble can be quicker on average than the advice, which also minds the risk of losing.
        // It then costs nothing.
        let mut expected: Vec<f64> = best_moves
            .iter()
            .zip(ratings)
            .map(|(best, (_, played))| best.expected.min(played.ratings[0].expected))
            .collect();
        expected.push(if end.is_won() { 0.0 } else { estimate(end, 1).ratings[0].expected });

        let reviewed = |(at, (advice, rated)): (usize, &(Advice, Advice))| {
            let (best, played, clue) = (best_moves[at], rated.ratings[0], self.clues()[at]);
            let estimated = [advice, rated].iter().any(|advice| advice.standing == Standing::Estimate);
            let cost = played.expected - expected[at];
            let is_as_good = cost == 0.0 && played.loss_chance <= best.loss_chance;
            let best = if is_as_good { clue.guess } else { best.guess };
            let (before, after) = (&self.positions[at], &self.positions[at + 1]);
            let (skill, luck_score) = (100.0 * (1.0 - cost).max(0.0), luck_score(before, clue));
            ReviewedMove {
                skill_score: skill_score(skill),
                luck_score,
                comment: comment(&Facts { before, after, clue, best, cost, luck_score }),
                guess: clue.guess,
                colours: clue.feedback.colours(),
                before: before.count(),
                left: after.count(),
                best,
                cost,
                luck: played.expected - 1.0 - expected[at + 1],
                skill,
                estimated,
                gave_up_sure_win: false,
                ignored: before.ignored_clue(clue.guess),
            }
        };
        let moves: Vec<ReviewedMove> = ratings.iter().enumerate().map(reviewed).collect();
        let skill = moves.iter().map(|played| played.skill).sum::<f64>() / moves.len() as f64;
        let lucks: Vec<usize> =
            moves.iter().filter_map(|played| played.luck_score).map(usize::from).collect();
        Review {
            skill_score: skill_score(skill),
            luck_score: lucks
                .iter()
                .sum::<usize>()
                .checked_div(lucks.len())
                .map_or(EVEN_LUCK, |mean| mean as u8),
            answer: self.answer,
            won: end.is_won(),
            expected: expected[0],
            unfinished: expected[moves.len()],
            skill,
            luck: moves.iter().map(|played| played.luck).sum(),
            moves,
            hunch: Vec::new(),
        }
    }
}

/// The advice may take a small risk for speed, so its own chance of losing proves nothing. This asks
/// a search that must win every game, where few enough words remain for that to be quick.
fn gives_up_sure_win(solver: Solver, position: &Position, guess: Word) -> Result<bool, Stopped> {
    if !position.list.must_win() && position.count() > 150 {
        return Ok(false);
    }
    let list = position.list.narrowed_to(position.chances().map(|(word, _)| word));
    let strict = Position::new(&list, position.is_hard()).after(position.clues());
    Ok(solver.rate(&strict, guess)?.standing == Standing::NoSureWin
        && solver.advise(&strict, 1, &mut |_| {})?.ratings[0].total.is_some())
}

impl Review {
    /// The review as text to share, without a letter of the game in it.
    pub fn summary(&self, heading: &str) -> String {
        let score = if self.won { self.moves.len().to_string() } else { "X".into() };
        let rows = self.moves.iter().map(|played| {
            let squares: String =
                played.colours.iter().map(|&colour| ['⬛', '🟨', '🟩'][colour as usize]).collect();
            let luck = played.luck_score.map(|luck| format!(", luck {luck}")).unwrap_or_default();
            format!("{squares} skill {}{luck}\n", played.skill_score)
        });
        format!(
            "{heading} {score}/6\n{}Skill {}, luck {}, by Hunch",
            rows.collect::<String>(),
            self.skill_score,
            self.luck_score
        )
    }
}
