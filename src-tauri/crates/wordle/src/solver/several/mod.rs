//! Advice for several boards.
//!
//! Each board takes one guess that solves it, so only the other guesses can be saved. They are called
//! misses here, and a guess's cost is the misses that are expected from it on, plus a price for losing.
//!
//! With one board open, the one-board search does the work. With few words left, `endgame` tries
//! everything. Otherwise `shortlist` picks some guesses, and `trials` plays each on a sample of games.

mod endgame;
mod shortlist;
mod trials;
mod worlds;

use std::sync::atomic::Ordering::Relaxed;

use super::set::{Candidate, renumbered, weight};
use super::{Comparison, Solver, Standing, Stopped, Worth, book};
use crate::game::GamePosition;
use crate::{Position, Word};

/// The search minds the words that hold this much of a board's chance. With at most one guess to
/// spare, it minds nearly all.
const MINDED_SHARE: f64 = 0.98;
const MINDED_SHARE_WHEN_TIGHT: f64 = 0.999;
/// What a game that is lost already is played on with, as on one board.
const SPARE_WHEN_LOST: usize = 5;
/// How many guesses go on from the shortlist to the trials.
const TRIED: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct SeveralAdvice {
    pub guess: Word,
    /// Further guesses on average, this one included. A board that is hidden, or that no word fits, counts one.
    pub expected: f64,
    pub standing: Standing,
}

/// What the searches know of a game.
struct Situation<'a> {
    game: &'a GamePosition,
    /// The minded words of each open board, likeliest first.
    sets: Vec<Vec<Candidate>>,
    /// How many more misses the game allows.
    spare: usize,
}

/// A guess, and the misses that are expected with it.
#[derive(Clone, Copy)]
struct Choice {
    guess: Word,
    misses: f64,
    loss_chance: f64,
    cost: f64,
}

/// Advice from one step ahead, which is quick in any position. The game must have a solvable board.
pub fn estimate_several(game: &GamePosition) -> SeveralAdvice {
    let situation = Situation::new(game);
    situation.advice(trials::best(&situation, &situation.promising(1)), Standing::Estimate)
}

impl Solver<'_> {
    /// The best guess found. The game must have a solvable board.
    pub fn advise_several(&self, game: &GamePosition) -> Result<SeveralAdvice, Stopped> {
        let situation = Situation::new(game);
        if let [(_, only)] = game.solvable_boards().collect::<Vec<_>>()[..] {
            return self.advise_only_board(&situation, only);
        }
        let is_whole =
            game.solvable_boards().zip(&situation.sets).all(|((_, board), set)| board.count() == set.len());
        let advice = match endgame::best(&situation) {
            Some(choice) => {
                situation.advice(choice, if is_whole { Standing::Proven } else { Standing::BestFound })
            }
            None => {
                situation.advice(trials::best(&situation, &situation.promising(TRIED)), Standing::BestFound)
            }
        };
        if self.cancel.load(Relaxed) { Err(Stopped) } else { Ok(advice) }
    }

    /// The guesses that the advice plays from `game` on, past the limit if it must. Each board must be
    /// able to have its answer.
    pub fn play_several(&self, game: &GamePosition, answers: &[Word]) -> Result<Vec<Word>, Stopped> {
        let mut game = game.clone();
        while !game.is_won() {
            game = game.after_playing(&[self.advise_several(&game)?.guess], answers);
        }
        Ok(game.guesses().into())
    }

    /// The advice and `guess`, rated by one method so that they can be compared.
    pub(crate) fn compare_several(&self, game: &GamePosition, guess: Word) -> Result<Comparison, Stopped> {
        let (advice, situation) = (self.advise_several(game)?, Situation::new(game));
        let [best, played] = if guess == advice.guess {
            [Worth { guess, expected: advice.expected, loss_chance: 0.0 }; 2]
        } else if let [(_, only)] = game.solvable_boards().collect::<Vec<_>>()[..] {
            let rate =
                |guess| self.rate(&situation.alone(only), guess).map(|advice| Worth::from(advice.ratings[0]));
            let others = (game.unsolved() - 1) as f64;
            [rate(advice.guess)?, rate(guess)?]
                .map(|worth| Worth { expected: worth.expected + others, ..worth })
        } else {
            let both = [advice.guess, guess];
            let choices =
                endgame::rate(&situation, &both).unwrap_or_else(|| trials::rate_each(&situation, &both));
            [choices[0], choices[1]].map(|Choice { guess, misses, loss_chance, .. }| Worth {
                guess,
                expected: game.unsolved() as f64 + misses,
                loss_chance,
            })
        };
        Ok(Comparison { best, played, is_estimate: false })
    }

    fn advise_only_board(&self, situation: &Situation, board: &Position) -> Result<SeveralAdvice, Stopped> {
        let hidden = situation.game.unsolved() - 1;
        let advice = self.best(&situation.alone(board))?;
        Ok(SeveralAdvice {
            guess: advice.ratings[0].guess,
            expected: advice.ratings[0].expected + hidden as f64,
            standing: if hidden == 0 { advice.standing } else { Standing::BestFound },
        })
    }
}

impl<'a> Situation<'a> {
    fn new(game: &'a GamePosition) -> Self {
        let spare = game.spare_guesses().unwrap_or(SPARE_WHEN_LOST);
        let share = if spare <= 1 { MINDED_SHARE_WHEN_TIGHT } else { MINDED_SHARE };
        Self {
            game,
            sets: game.solvable_boards().map(|(_, board)| likeliest_words(board, share)).collect(),
            spare,
        }
    }

    /// A board as a game of its own, with the guesses that the other boards leave it.
    fn alone(&self, board: &Position) -> Position {
        board.clone().with_rows(board.clues().len() + self.spare + 1)
    }

    /// The guesses that advice may name on some board.
    fn legal_guesses(&self) -> Vec<Word> {
        let mut guesses =
            self.game.solvable_boards().next().map_or_else(Vec::new, |(_, board)| board.legal_guesses());
        for (_, board) in self.game.solvable_boards().skip(1).filter(|(_, board)| board.advises_familiar) {
            guesses.extend(board.list.vocabulary().likely_enough(board.candidates.iter().copied()));
        }
        guesses
    }

    fn promising(&self, count: usize) -> Vec<Word> {
        // A word that has to be played anyway tells the most when it is played first.
        if let Some(sure) = self.sets.iter().find(|set| set.len() == 1) {
            return vec![sure[0].word];
        }
        let openers = book::advice(&self.game.boards()[0], count).map(|advice| advice.ratings);
        match openers {
            Some(openers) => openers.iter().map(|rating| rating.guess).collect(),
            None => shortlist::best(&self.sets, &self.legal_guesses(), count),
        }
    }

    fn advice(&self, choice: Choice, standing: Standing) -> SeveralAdvice {
        SeveralAdvice { guess: choice.guess, expected: self.game.unsolved() as f64 + choice.misses, standing }
    }
}

/// The fewest words that hold `share` of a board's chance, and any as likely as those.
fn likeliest_words(board: &Position, share: f64) -> Vec<Candidate> {
    let mut set = renumbered(board.candidates.iter().copied());
    let (needed, mut held) = (share * weight(&set) as f64, 0.0);
    let last = set.iter().find(|word| {
        held += f64::from(word.weight);
        held >= needed
    });
    let lightest = last.map_or(0, |word| word.weight);
    set.retain(|word| word.weight >= lightest);
    set
}
