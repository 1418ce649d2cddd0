//! What each move of a finished game cost, and how lucky it was.
//!
//! Before a move, the game is expected to take some number of further guesses with the best play.
//! The move's **cost** is how much it raises that number. Its **luck** is how much the colours then
//! lower it. So a game's length is always what was expected at the start, plus costs, less luck.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::feedback::{Clue, Colour};
use crate::list::WordList;
use crate::position::{IllegalGuess, Position, ROWS};
use crate::solver::{Advice, SHOWN, Solver, Standing, Stopped, estimate, estimate_guess};
use crate::word::{LENGTH, Word};

/// A game that could have been played.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    answer: Word,
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    /// The game that the advice plays. Empty until the moves are rated.
    pub hunch: Vec<HunchMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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
        Ok(Self { answer, positions })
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
            // Openers are dear to rate, and the book knows which is best.
            let count = if at == 0 { 1 } else { SHOWN };
            let (best, rated) = if at == 0 && !position.list.must_win() {
                // Its figures come from a deeper search, which would make any other opener look worse.
                let rate = |guess| solver.without_book().rate(position, guess);
                rayon::join(|| rate(ratings[0].0.ratings[0].guess), || rate(clue.guess))
            } else {
                rayon::join(
                    || solver.advise(position, count, &mut |_| {}),
                    || solver.rate(position, clue.guess),
                )
            };
            let best = best?;
            let played = match best.ratings.iter().find(|rating| rating.guess == clue.guess) {
                Some(&rating) => Advice { ratings: vec![rating], ..best },
                None => rated?,
            };
            advised.insert(position.clues().into(), best.ratings[0].guess);
            ratings[at] = (best, played);
        }
        let mut review = self.compile(&ratings);
        for (at, (position, clue)) in
            turns().enumerate().filter(|&(at, _)| ratings[at].1.ratings[0].loss_chance > 0.0)
        {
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

    /// `ratings` holds, for each move, the advice and the rating of what was played.
    fn compile(&self, ratings: &[(Advice, Advice)]) -> Review {
        let end = &self.positions[ratings.len()];
        // A gamble can be quicker on average than the advice, which also minds the risk of losing.
        // It then costs nothing.
        let mut expected: Vec<f64> = ratings
            .iter()
            .map(|(best, played)| best.ratings[0].expected.min(played.ratings[0].expected))
            .collect();
        expected.push(if end.is_won() { 0.0 } else { estimate(end, 1).ratings[0].expected });

        let reviewed = |(at, (advice, rated)): (usize, &(Advice, Advice))| {
            let (best, played, clue) = (advice.ratings[0], rated.ratings[0], self.clues()[at]);
            let estimated = [advice, rated].iter().any(|advice| advice.standing == Standing::Estimate);
            let cost = played.expected - expected[at];
            ReviewedMove {
                guess: clue.guess,
                colours: clue.feedback.colours(),
                before: self.positions[at].count(),
                left: self.positions[at + 1].count(),
                best: if cost == 0.0 && played.loss_chance <= best.loss_chance {
                    clue.guess
                } else {
                    best.guess
                },
                cost,
                luck: played.expected - 1.0 - expected[at + 1],
                skill: 100.0 * (1.0 - cost).max(0.0),
                estimated,
                gave_up_sure_win: false,
                ignored: self.positions[at].ignored_clue(clue.guess),
            }
        };
        let moves: Vec<ReviewedMove> = ratings.iter().enumerate().map(reviewed).collect();
        Review {
            answer: self.answer,
            won: end.is_won(),
            expected: expected[0],
            unfinished: expected[moves.len()],
            skill: moves.iter().map(|played| played.skill).sum::<f64>() / moves.len() as f64,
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
    let list = WordList::new(position.chances().map(|(word, _)| word))
        .accepting(position.list.guesses().iter().copied());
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
            format!("{squares} skill {:.0}, luck {:+.2}\n", played.skill, played.luck)
        });
        format!(
            "{heading} {score}/6\n{}Skill {:.0}, luck {:+.2}, by Hunch",
            rows.collect::<String>(),
            self.skill,
            self.luck
        )
    }
}
