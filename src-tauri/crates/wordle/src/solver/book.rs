//! The ratings of opening guesses, the only thing that is worked out ahead of time.
//!
//! `cargo xtask data openers` writes them with this solver. Each section is headed by a fingerprint
//! of its list, so figures are never taken for exact on a list that has changed.

use std::fmt::Write;

use super::memo::Key;
use super::{Advice, Rating, Standing};
use crate::{Position, Word};

const BOOK: &str = include_str!("../../../../../data/openers.tsv");

struct Section {
    ratings: Vec<Rating>,
    /// Never proven, since the book holds only a shortlist of openers.
    standing: Standing,
}

fn heading(name: &str, position: &Position) -> String {
    let mut words = position.candidates.clone();
    words.sort_unstable();
    let numbers = words.iter().map(|&(word, weight)| word.packed() << 16 | u64::from(weight));
    let rules = [position.list.guesses().len() as u64, position.list.must_win().into(), super::LOST_GAME];
    format!(
        "{name}\t{}\t{:016x}",
        if position.is_hard() { "hard" } else { "normal" },
        Key::of(numbers.chain(rules)).short()
    )
}

fn section(position: &Position) -> Option<Section> {
    if !position.clues().is_empty() {
        return None;
    }
    let wanted = heading("", position);
    let mode = wanted.rsplit_once('\t')?.0;
    let sections = || BOOK.split("# ").filter_map(|section| section.split_once('\n'));
    let (standing, rows) = match sections().find(|(heading, _)| heading.ends_with(&wanted)) {
        Some((_, rows)) => (Standing::BestFound, rows),
        // New history moves the weights of `today` only a little.
        None if position.candidates.first()?.1 > 1
            && position.count() == position.list.guesses().len()
            && position.count() > 10_000 =>
        {
            (
                Standing::Estimate,
                sections().find(|(heading, _)| heading.starts_with(&format!("today{mode}")))?.1,
            )
        }
        None => return None,
    };
    let rating = |row: &str| {
        let mut cells = row.split('\t');
        let (guess, cost, expected) =
            (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
        let (worst, loss_chance) = (cells.next()?.parse().ok(), cells.next()?.parse().ok()?);
        let total = (position.list.must_win() && loss_chance == 0.0).then_some(cost);
        Some(Rating { guess, expected, total, worst, loss_chance, cost })
    };
    Some(Section { ratings: rows.lines().filter_map(rating).collect(), standing })
}

pub fn advice(position: &Position, count: usize) -> Option<Advice> {
    let Section { mut ratings, standing } = section(position)?;
    ratings.truncate(count);
    Some(Advice { ratings, standing })
}

pub fn rating(position: &Position, guess: Word) -> Option<Advice> {
    let section = section(position)?;
    let rating = section.ratings.into_iter().find(|rating| rating.guess == guess)?;
    let standing = match section.standing {
        Standing::Estimate => Standing::Estimate,
        _ if rating.total.is_some() => Standing::Proven,
        _ if position.list.must_win() => Standing::NoSureWin,
        _ => Standing::BestFound,
    };
    Some(Advice { ratings: vec![rating], standing })
}

/// Puts the best first.
pub fn sort_openers(ratings: &mut [Rating]) {
    ratings.sort_by_key(|rating| (rating.cost, rating.guess));
}

/// A section of the book, from sorted ratings.
pub fn write_section(name: &str, position: &Position, ratings: Vec<Rating>) -> String {
    let mut text = format!("# {}\n", heading(name, position));
    for Rating { guess, cost, expected, worst, loss_chance, .. } in ratings {
        let _ = writeln!(text, "{guess}\t{cost}\t{expected}\t{}\t{loss_chance}", worst.unwrap_or_default());
    }
    text
}

/// The openers that look best one step ahead, whatever the book says.
pub fn promising_openers(position: &Position, count: usize) -> Vec<Word> {
    super::rating::likely_best(position, count).into_iter().map(|rating| rating.guess).collect()
}
