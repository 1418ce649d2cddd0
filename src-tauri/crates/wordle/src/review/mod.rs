//! What each move of a finished game cost, and how lucky it was.
//!
//! Before a move, the game is expected to take some number of further guesses with the best play.
//! The move's **cost** is how much it raises that number. Its **luck** is how much the colours then
//! lower it. So a game's length is always what was expected at the start, plus costs, less luck.

mod commentary;
mod figures;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

pub use commentary::skill_score;
use commentary::{Facts, comment, luck_score};
use figures::{BoardColours, HunchMove};
pub use figures::{Review, ReviewedMove};
use hunch_messages::{Explain, Message, message};
use rayon::prelude::*;

use crate::game::GamePosition;
use crate::position::{IllegalGuess, Position};
use crate::solver::{
    Advice, Comparison, Solver, Standing, Stopped, estimate, estimate_guess, estimate_several,
};
use crate::word::Word;

/// The luck score of a game in which nothing was left to chance.
const EVEN_LUCK: u8 = 50;

/// Sees a review each time that its figures improve.
type Improved<'a> = &'a mut (dyn FnMut(&Review) + Send);

/// A game that could have been played.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    answers: Vec<Word>,
    /// The position before each move, and the one after the last.
    positions: Vec<GamePosition>,
    /// The moves, counted from zero, that were what the player had been advised.
    advised: Vec<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReviewError {
    Answer(Word),
    Boards(usize),
    Length(usize),
    PlayedOn,
    Guess(usize, IllegalGuess),
}

impl Explain for ReviewError {
    fn message(&self) -> Message {
        match self {
            Self::Answer(word) => message!("unreviewable-answer", word = word.to_string()),
            Self::Boards(boards) => message!("unreviewable-boards", boards = *boards),
            Self::Length(most) => message!("unreviewable-length", most = *most),
            Self::PlayedOn => message!("unreviewable-played-on"),
            Self::Guess(number, cause) => message!("unreviewable-guess", number = *number, cause),
        }
    }
}

impl PlayedGame {
    pub fn new(start: &GamePosition, answers: &[Word], guesses: &[Word]) -> Result<Self, ReviewError> {
        let format = start.format();
        if answers.len() != format.boards() {
            return Err(ReviewError::Boards(format.boards()));
        } else if let Some(&answer) = answers.iter().find(|&&answer| !start.boards()[0].can_be(answer)) {
            return Err(ReviewError::Answer(answer));
        } else if !(1..=format.rows()).contains(&guesses.len()) {
            return Err(ReviewError::Length(format.rows()));
        }
        let mut positions = vec![start.clone()];
        for (at, &guess) in guesses.iter().enumerate() {
            if positions[at].is_won() {
                return Err(ReviewError::PlayedOn);
            }
            positions[at].check(guess).map_err(|illegal| ReviewError::Guess(at + 1, illegal))?;
            positions.push(positions[at].after_playing(&[guess], answers));
        }
        Ok(Self { answers: answers.into(), positions, advised: Vec::new() })
    }

    /// Marks the moves for which `was_advised` holds, given the position and the guess. They cost
    /// nothing, even if the review's own search, or newer history, would now choose otherwise.
    pub fn with_advice(self, was_advised: impl Fn(&GamePosition, Word) -> bool) -> Self {
        let advised = self.turns().enumerate().filter(|&(_, (position, guess))| was_advised(position, guess));
        Self { advised: advised.map(|(at, _)| at).collect(), ..self }
    }

    /// From 0 to 99: the mean over the moves that could have gone otherwise. It needs no search.
    pub fn luck_score(&self) -> u8 {
        let moves = self.positions.windows(2).filter_map(|pair| luck_score(&pair[0], &pair[1]));
        commentary::mean(moves).unwrap_or(EVEN_LUCK)
    }

    /// Reviews the game. On one board, `improved` sees estimates at once, then each move as it is worked out.
    pub fn review(&self, solver: Solver, improved: Improved) -> Result<Review, Stopped> {
        let is_one_board = self.end().only_board().is_some();
        let comparisons = if is_one_board {
            self.compare_on_one_board(solver, improved)?
        } else {
            let turns: Vec<_> = self.turns().collect();
            turns
                .par_iter()
                .map(|&(game, guess)| solver.compare_several(game, guess))
                .collect::<Result<_, _>>()?
        };
        let mut review = self.compile(&comparisons);
        for (at, (game, guess)) in self.turns().enumerate() {
            let is_risk_of_own =
                comparisons[at].played.loss_chance > 0.0 && self.best_guess(at, &comparisons) != guess;
            if let Some(board) = game.only_board().filter(|_| is_risk_of_own) {
                review.moves[at].gave_up_sure_win = gives_up_sure_win(solver, board, guess)?;
            }
        }
        improved(&review);
        review.hunch = self.advices_game(solver, &comparisons)?;
        Ok(review)
    }

    fn end(&self) -> &GamePosition {
        &self.positions[self.positions.len() - 1]
    }

    /// Each guess, with the position in which it was played.
    fn turns(&self) -> impl Iterator<Item = (&GamePosition, Word)> {
        self.positions.iter().zip(self.end().guesses().iter().copied())
    }

    fn compare_on_one_board(&self, solver: Solver, improved: Improved) -> Result<Vec<Comparison>, Stopped> {
        let turns: Vec<_> = self.turns().map(|(game, guess)| (&game.boards()[0], guess)).collect();
        let estimated = |&(board, guess)| comparison(&estimate(board, 1), &estimate_guess(board, guess));
        let estimates: Vec<Comparison> = turns.iter().map(estimated).collect();
        improved(&self.compile(&estimates));

        let so_far = Mutex::new((estimates, improved));
        let work_out = |(at, &(board, guess)): (usize, &(&Position, Word))| {
            let (best, rated) = solver.compare(board, guess)?;
            let compared = comparison(&best, if best.ratings[0].guess == guess { &best } else { &rated });
            let (comparisons, improved) = &mut *so_far.lock().unwrap_or_else(PoisonError::into_inner);
            comparisons[at] = compared;
            improved(&self.compile(comparisons));
            Ok(compared)
        };
        turns.par_iter().enumerate().with_max_len(1).map(work_out).collect()
    }

    /// The advice for a move. If the player followed the advice of the time, that stands.
    fn best_guess(&self, at: usize, comparisons: &[Comparison]) -> Word {
        let Comparison { best, played, .. } = comparisons[at];
        if self.advised.contains(&at) { played.guess } else { best.guess }
    }

    /// The game that the advice plays against the same answers.
    fn advices_game(&self, solver: Solver, comparisons: &[Comparison]) -> Result<Vec<HunchMove>, Stopped> {
        let advised = self
            .turns()
            .enumerate()
            .map(|(at, (game, _))| (game.guesses(), self.best_guess(at, comparisons)));
        let advised: HashMap<&[Word], Word> = advised.collect();
        let (mut game, mut moves) = (self.positions[0].clone(), Vec::new());
        while !game.is_won() {
            let guess = match (advised.get(game.guesses()), game.only_board()) {
                (Some(&guess), _) => guess,
                (None, Some(board)) => solver.choose(board)?,
                (None, None) => solver.advise_several(&game)?.guess,
            };
            let next = game.after_playing(&[guess], &self.answers);
            moves.push(HunchMove {
                guess,
                boards: colours_of_move(&game, &next),
                left: words_left(&game, &next),
            });
            game = next;
        }
        Ok(moves)
    }

    fn compile(&self, comparisons: &[Comparison]) -> Review {
        let best_move = |(at, Comparison { best, played, .. }): (usize, &Comparison)| {
            if self.best_guess(at, comparisons) == played.guess { *played } else { *best }
        };
        let best_moves: Vec<_> = comparisons.iter().enumerate().map(best_move).collect();
        // A gamble can be quicker on average than the advice, which also minds the risk of losing.
        // It then costs nothing.
        let quickest =
            best_moves.iter().zip(comparisons).map(|(best, both)| best.expected.min(both.played.expected));
        let expected: Vec<f64> = quickest.chain([guesses_to_come(self.end())]).collect();

        let reviewed = |(at, &Comparison { played, is_estimate, .. }): (usize, &Comparison)| {
            let (before, after, guess) = (&self.positions[at], &self.positions[at + 1], played.guess);
            let cost = played.expected - expected[at];
            let is_as_good = cost == 0.0 && played.loss_chance <= best_moves[at].loss_chance;
            let best = if is_as_good { guess } else { best_moves[at].guess };
            let (skill, luck_score) = (100.0 * (1.0 - cost).max(0.0), luck_score(before, after));
            let ignored = before.only_board().and_then(|board| board.ignored_clue(guess));
            ReviewedMove {
                comment: comment(&Facts {
                    before,
                    after,
                    guess,
                    best,
                    cost,
                    luck_score,
                    ignored: ignored.as_ref(),
                }),
                guess,
                boards: colours_of_move(before, after),
                before: words_left(before, before),
                left: words_left(before, after),
                best,
                cost,
                luck: played.expected - 1.0 - expected[at + 1],
                skill,
                skill_score: skill_score(skill),
                luck_score,
                estimated: is_estimate,
                gave_up_sure_win: false,
                ignored,
            }
        };
        let moves: Vec<ReviewedMove> = comparisons.iter().enumerate().map(reviewed).collect();
        let skill = moves.iter().map(|played| played.skill).sum::<f64>() / moves.len() as f64;
        Review {
            answers: self.answers.clone(),
            won: self.end().is_won(),
            expected: expected[0],
            unfinished: expected[moves.len()],
            skill,
            luck: moves.iter().map(|played| played.luck).sum(),
            skill_score: skill_score(skill),
            luck_score: commentary::mean(moves.iter().filter_map(|played| played.luck_score))
                .unwrap_or(EVEN_LUCK),
            moves,
            hunch: Vec::new(),
        }
    }
}

fn comparison(best: &Advice, played: &Advice) -> Comparison {
    Comparison {
        best: best.ratings[0].into(),
        played: played.ratings[0].into(),
        is_estimate: [best, played].iter().any(|advice| advice.standing == Standing::Estimate),
    }
}

fn guesses_to_come(game: &GamePosition) -> f64 {
    match game.only_board() {
        _ if game.is_won() => 0.0,
        Some(board) => estimate(board, 1).ratings[0].expected,
        None => estimate_several(game).expected,
    }
}

fn colours_of_move(before: &GamePosition, after: &GamePosition) -> BoardColours {
    let colours = |(before, after): (&Position, &Position)| {
        after.clues().get(before.clues().len()).map(|clue| clue.feedback.colours())
    };
    before.boards().iter().zip(after.boards()).map(colours).collect()
}

/// How many words fit in `game`, summed over the boards that were open `before`.
fn words_left(before: &GamePosition, game: &GamePosition) -> usize {
    before.open_boards().map(|(at, _)| game.boards()[at].count()).sum()
}

/// The advice may take a small risk for speed, so its own chance of losing proves nothing. This asks
/// a search that must win every game, where few enough words remain for that to be quick.
fn gives_up_sure_win(solver: Solver, position: &Position, guess: Word) -> Result<bool, Stopped> {
    if !position.list.must_win() && position.count() > 150 {
        return Ok(false);
    }
    let list = position.list.narrowed_to(position.chances().map(|(word, _)| word));
    let strict = Position::new(&list, position.is_hard()).after(position.clues());
    solver.gives_up_sure_win(&strict, guess)
}
