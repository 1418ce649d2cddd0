//! Rates guesses by playing each in many worlds.
//!
//! A trial plays the guess, and then each answer that has become known, since those cost nothing and
//! tell about the other boards. It stops when no answer is known, and estimates the rest.

use std::collections::HashMap;

use super::worlds::{self, World};
use super::{Choice, Situation};
use crate::solver::moves::CROWDING;
use crate::solver::set::{Candidate, Split, weight};
use crate::{Feedback, Word};

const WORLDS: usize = 600;
/// Openers differ by so little that it takes this many worlds to tell them apart.
const OPENING_WORLDS: usize = 12_000;
/// A board whose likeliest word has this chance is played as if it were known.
const NEARLY_KNOWN: f64 = 0.8;
/// While one board is being solved its guesses also sort out the others, which then take this share
/// of the misses that they would take alone. Each further board takes less again.
const SHARE_OF_NEXT_BOARD: f64 = 0.3;
const SHARE_FALL: f64 = 0.6;
/// A loss counts as this many misses. The chance of one is only estimated here, so a higher price would
/// let the estimate's errors decide.
const LOSS_COST: f64 = 10.0;

/// A board in a trial.
struct Open {
    answer: Word,
    words: Vec<Candidate>,
}

pub fn best(situation: &Situation, guesses: &[Word]) -> Choice {
    let choices = rate_each(situation, guesses).into_iter();
    choices.min_by(|a, b| a.cost.total_cmp(&b.cost)).expect("some guess is legal")
}

/// Every guess is played in the same worlds.
pub fn rate_each(situation: &Situation, guesses: &[Word]) -> Vec<Choice> {
    let sets = &situation.sets;
    let is_choosing_an_opener = situation.game.guesses().is_empty() && guesses.len() > 1;
    let count = if is_choosing_an_opener { OPENING_WORLDS } else { WORLDS };
    let worlds = worlds::all(sets, count).unwrap_or_else(|| worlds::sample(sets, count));
    guesses.iter().map(|&guess| rate(situation, &worlds, guess)).collect()
}

fn rate(situation: &Situation, worlds: &[World], guess: Word) -> Choice {
    let splits: Vec<Split> =
        situation.sets.iter().map(|set| Split::new(set, |word| Feedback::of(guess, word.word))).collect();
    let groups: Vec<HashMap<Feedback, &[Candidate]>> =
        splits.iter().map(|split| split.groups().collect()).collect();
    let (mut misses, mut losses, mut total) = (0.0, 0.0, 0.0);
    for world in worlds {
        let unsolved = situation.sets.iter().enumerate().filter_map(|(board, set)| {
            let answer = set[usize::from(world.answers[board])].word;
            Some(Open { answer, words: groups[board].get(&Feedback::of(guess, answer))?.to_vec() })
        });
        let mut boards: Vec<Open> = unsolved.collect();
        let missed = usize::from(boards.len() == groups.len()) + play_known_answers(&mut boards);
        let to_come = misses_to_come(&boards);
        misses += world.weight * (missed as f64 + to_come);
        losses += world.weight
            * situation.spare.checked_sub(missed).map_or(1.0, |spare| loss_chance(to_come, spare));
        total += world.weight;
    }
    Choice {
        guess,
        misses: misses / total,
        loss_chance: losses / total,
        cost: (misses + LOSS_COST * losses) / total,
    }
}

/// Gives how many of them missed after all.
fn play_known_answers(boards: &mut Vec<Open>) -> usize {
    let is_known =
        |board: &&Open| f64::from(board.words[0].weight) >= NEARLY_KNOWN * weight(&board.words) as f64;
    let mut missed = 0;
    while let Some(guess) = boards.iter().find(is_known).map(|board| board.words[0].word) {
        let before = boards.len();
        boards.retain(|board| board.answer != guess);
        missed += usize::from(boards.len() == before);
        for board in boards.iter_mut().filter(|board| board.words.len() > 1) {
            let shown = Feedback::of(guess, board.answer);
            board.words.retain(|word| Feedback::of(guess, word.word) == shown);
        }
    }
    missed
}

fn misses_to_come(boards: &[Open]) -> f64 {
    let mut alone: Vec<f64> = boards.iter().map(|board| misses_alone(&board.words)).collect();
    alone.sort_by(f64::total_cmp);
    let later_shares = std::iter::successors(Some(SHARE_OF_NEXT_BOARD), |share| Some(share * SHARE_FALL));
    let Some((easiest, others)) = alone.split_first() else { return 0.0 };
    // The hardest of the others is the likeliest to be unsettled when its turn comes.
    easiest + others.iter().rev().zip(later_shares).map(|(misses, share)| misses * share).sum::<f64>()
}

fn misses_alone(words: &[Candidate]) -> f64 {
    let by_rank = CROWDING.iter().chain(std::iter::repeat(&CROWDING[CROWDING.len() - 1]));
    let crowding: f32 =
        words.iter().zip(by_rank).map(|(word, crowding)| f32::from(word.weight) * crowding).sum();
    f64::from(crowding) / weight(words) as f64
}

/// Roughly the chance of more than `spare` misses, where `expected` are expected. It falls steeply with
/// each guess to spare.
fn loss_chance(expected: f64, spare: usize) -> f64 {
    (expected / (spare + 1) as f64).powi(3 * spare as i32 + 1).min(1.0)
}
