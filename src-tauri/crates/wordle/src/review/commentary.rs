//! A reviewed move in a player's terms: two scores from 0 to 99, and a sentence.

use thousands::Separable;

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
    pub ignored: Option<&'a str>,
}

pub(crate) fn comment(facts: &Facts) -> String {
    format!("{} {}", choice(facts), outcome(facts))
}

fn choice(&Facts { before, guess, best, cost, ignored, .. }: &Facts) -> String {
    let better = before.boards()[0].list.alphabet().capitals(best);
    match (cost, ignored) {
        (_, None) if best == guess => "The best move.".into(),
        (_, Some(_)) if best == guess => "The best move, played to rule words out.".into(),
        (0.0, _) => format!("As quick as {better} on average, but riskier."),
        (..AS_GOOD, _) => format!("As good as {better}."),
        (..FINE, None) => format!("A fine move, nearly as good as {better}."),
        (..FINE, Some(_)) => format!("A fine way to rule words out, nearly as good as {better}."),
        (..FAIR, _) => format!("A fair move, though {better} was better."),
        (_, None) => format!("{better} was much better."),
        // Only here, where it was also a poor way to rule words out, is it a fault that it could not win.
        (_, Some(ignored)) => {
            format!("{better} was much better, and this could not be the answer: {ignored}.")
        }
    }
}

fn outcome(&Facts { before, after, luck_score, .. }: &Facts) -> String {
    let is_lucky = luck_score.is_some_and(|score| score >= TOP_SCORE as u8 - NOTABLE_LUCK);
    let is_unlucky = luck_score.is_some_and(|score| score <= NOTABLE_LUCK);
    let solved = before.open_boards().find(|&(at, _)| after.boards()[at].is_won());
    let result = match (after.only_board(), solved) {
        (Some(_), Some(_)) => return if is_lucky { "A lucky hit!" } else { "That was it!" }.into(),
        (None, Some((at, _))) => format!("solved board {}", at + 1),
        (_, None) => format!("left {}", words_left(after)),
    };
    match (is_lucky, is_unlucky) {
        (true, _) => format!("Luckily, it {result}."),
        (_, true) if solved.is_none() => format!("Unluckily, it {result}."),
        _ => format!("It {result}."),
    }
}

fn words_left(game: &GamePosition) -> String {
    let counts = game.open_boards().map(|(_, board)| (board.likely_count(), board.count()));
    let (likely, all) = counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    let words = match (likely, all) {
        (_, 1) => "just one word".into(),
        (1, _) => "just one likely word".into(),
        _ if likely == all => format!("{} words", all.separate_with_commas()),
        _ => format!("{} likely words", likely.separate_with_commas()),
    };
    match game.open_boards().count() {
        1 => words,
        boards => format!("{words} on {boards} boards"),
    }
}
