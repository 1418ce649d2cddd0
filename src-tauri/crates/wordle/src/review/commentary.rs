//! A reviewed move in a player's terms: two scores from 0 to 99, and a sentence.

use hunch_messages::{Message, message};

use crate::feedback::{Clue, Feedback};
use crate::game::GamePosition;
use crate::position::Position;
use crate::word::Word;

const TOP_SCORE: f64 = 99.0;
// A move's cost in guesses, below which it is called each of these.
const AS_GOOD: f64 = 0.005;
const FINE: f64 = 0.1;
const FAIR: f64 = 0.3;
/// Luck scores this far from either end are remarked on.
const NOTABLE_LUCK: u8 = 25;

/// From a skill of 0 to 100. Only a move that is as good as the best gets 99.
pub fn skill_score(skill: f64) -> u8 {
    let is_best = skill > 100.0 * (1.0 - AS_GOOD);
    if is_best { TOP_SCORE as u8 } else { (skill / 100.0 * TOP_SCORE) as u8 }
}

/// A move's luck, as the mean over the open boards on which it could have got other colours. Solving a
/// board saves a whole guess, so the other boards' colours do not take from the luck of that.
pub(crate) fn luck_score(before: &GamePosition, after: &GamePosition) -> Option<u8> {
    let scores: Vec<(u8, bool)> = before
        .open_boards()
        .filter_map(|(at, board)| {
            let clue = *after.boards()[at].clues().last()?;
            Some((luck_on_board(board, clue)?, clue.wins()))
        })
        .collect();
    let of_a_hit = scores.iter().find(|(_, wins)| *wins).map(|&(score, _)| score);
    mean(scores.iter().map(|&(score, _)| score)).max(of_a_hit)
}

/// `None` if there are no scores.
pub(crate) fn mean(scores: impl Iterator<Item = u8>) -> Option<u8> {
    let scores: Vec<usize> = scores.map(usize::from).collect();
    scores.iter().sum::<usize>().checked_div(scores.len()).map(|mean| mean as u8)
}

/// How often this guess would have got worse colours than it did, counting a tie as half.
/// `None` if it could have got no others.
fn luck_on_board(position: &Position, clue: Clue) -> Option<u8> {
    let groups = position.split(clue.guess);
    // Colours are worse the more doubt they leave, as entropy measures it. A win leaves less than none.
    let doubt = |feedback: &Feedback, words: &[(Word, f64)]| {
        let total: f64 = words.iter().map(|(_, chance)| chance).sum();
        let entropy: f64 = words.iter().map(|(_, chance)| -chance / total * (chance / total).log2()).sum();
        (total, if *feedback == Feedback::WIN { -1.0 } else { entropy })
    };
    let (_, met) = doubt(&clue.feedback, groups.get(&clue.feedback).filter(|_| groups.len() > 1)?);
    let share_worse = |(chance, other): (f64, f64)| match other - met {
        1e-9.. => chance,
        ..-1e-9 => 0.0,
        _ => chance / 2.0,
    };
    let worse: f64 = groups.iter().map(|(feedback, words)| share_worse(doubt(feedback, words))).sum();
    Some((worse * TOP_SCORE).round() as u8)
}

/// What a comment is made from.
pub(crate) struct Facts<'a> {
    pub before: &'a GamePosition,
    pub after: &'a GamePosition,
    pub guess: Word,
    pub best: Word,
    pub cost: f64,
    pub luck_score: Option<u8>,
    /// The clue that shows that the guess could not be the answer.
    pub ignored: Option<&'a Message>,
}

pub(crate) fn comment(facts: &Facts) -> Message {
    Message::joined([choice(facts), outcome(facts)], " ")
}

fn choice(&Facts { before, guess, best, cost, ignored, .. }: &Facts) -> Message {
    let better = before.boards()[0].list.alphabet().capitals(best);
    match (cost, ignored) {
        (_, None) if best == guess => message!("move-best-of-all"),
        (_, Some(_)) if best == guess => message!("move-best-probe"),
        (0.0, _) => message!("move-riskier", better),
        (..AS_GOOD, _) => message!("move-as-good", better),
        (..FINE, None) => message!("move-fine", better),
        (..FINE, Some(_)) => message!("move-fine-probe", better),
        (..FAIR, _) => message!("move-fair", better),
        (_, None) => message!("move-poor", better),
        // Only here, where it was also a poor way to rule words out, is it a fault that it could not win.
        (_, Some(ignored)) => {
            message!("move-impossible", better, ignored)
        }
    }
}

fn outcome(&Facts { before, after, luck_score, .. }: &Facts) -> Message {
    let luck = match luck_score {
        Some(score) if score >= TOP_SCORE as u8 - NOTABLE_LUCK => "good",
        Some(..=NOTABLE_LUCK) => "bad",
        _ => "ordinary",
    };
    let solved = before.open_boards().find(|&(at, _)| after.boards()[at].is_won());
    match (after.only_board(), solved) {
        (Some(_), Some(_)) if luck == "good" => message!("move-lucky-hit"),
        (Some(_), Some(_)) => message!("move-hit"),
        (None, Some((at, _))) => message!("move-solved-board", luck, board = at + 1),
        (_, None) => words_left(after, luck),
    }
}

fn words_left(game: &GamePosition, luck: &str) -> Message {
    let counts = game.open_boards().map(|(_, board)| (board.likely_count(), board.count()));
    let (count, all) = counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    match (game.open_boards().count(), count == all) {
        (1, true) => message!("move-left", luck, count),
        (1, false) => message!("move-left-likely", luck, count),
        (boards, true) => message!("move-left-on-boards", luck, count, boards),
        (boards, false) => message!("move-left-likely-on-boards", luck, count, boards),
    }
}
