//! Which words a player may have played, when only their colours and the answer are known.

use std::collections::{HashMap, HashSet};

use crate::feedback::{Clue, Feedback};
use crate::position::Position;
use crate::word::Word;

/// Every guess that gets these colours, with the familiar words first.
pub fn words_giving(start: &Position, feedback: Feedback, answer: Word) -> Vec<Word> {
    let guesses = start
        .list
        .guesses()
        .iter()
        .copied()
        .chain(Some(answer).filter(|&word| !start.list.guesses().contains(&word)));
    let mut words: Vec<Word> = guesses.filter(|&guess| Clue { guess, feedback }.fits(answer)).collect();
    words.sort_by_key(|&word| !start.list.vocabulary().is_familiar(word));
    words
}

/// A word for each row that a player could well have chosen. The error is a row that no word gives.
///
/// People play familiar words that fit their clues so far, and they favour common letters.
pub fn likely_guesses(start: &Position, grid: &[Feedback], answer: Word) -> Result<Vec<Clue>, usize> {
    let mut frequencies: HashMap<char, u64> = HashMap::new();
    for (word, weight) in start.list.weights() {
        word.chars()
            .into_iter()
            .for_each(|letter| *frequencies.entry(letter).or_default() += u64::from(weight));
    }
    let commonness = |word: Word| {
        HashSet::from(word.chars()).iter().filter_map(|letter| frequencies.get(letter)).sum::<u64>()
    };
    let mut clues: Vec<Clue> = Vec::new();
    for (row, &feedback) in grid.iter().enumerate() {
        let position = start.after(&clues);
        let appeal = |&word: &Word| {
            let is_allowed = position.check(word).is_ok();
            let is_new = clues.iter().all(|clue| clue.guess != word);
            let fits = clues.iter().all(|clue| clue.fits(word));
            (is_allowed, is_new, start.list.vocabulary().is_familiar(word), fits, commonness(word))
        };
        let guess = words_giving(start, feedback, answer).into_iter().max_by_key(appeal).ok_or(row)?;
        clues.push(Clue { guess, feedback });
    }
    Ok(clues)
}
