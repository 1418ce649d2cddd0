//! The ratings of opening guesses, the only thing that is worked out ahead of time.
//!
//! `cargo xtask data openers` writes them with this solver. Each section is headed by a fingerprint
//! of its list, so figures are never taken for exact on a list that has changed.

use std::fmt::Write;

use super::rating::one_step;
use super::{Advice, Effort, LOST_GAME, Rating, Solver, Standing};
use crate::{Position, ROWS, Word};

const BOOK: &str = concat!(
    include_str!("../../../../../data/openers.tsv"),
    include_str!("../../../../../data/languages/openers.tsv")
);

/// The last line of a section whose first opener has been proven the best of all.
pub const PROVEN_MARK: &str = "proven\n";

/// Which figures to read of an opener that has had a deeper search than the others.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Deepest,
    Standard,
}

struct Section {
    ratings: Vec<Rating>,
    standing: Standing,
}

/// Written out here because the book keeps it, and a library's hash may change between versions.
fn fingerprint(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0x243F_6A88_85A3_08D3, |state, number| {
        let product = u128::from(state ^ number) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    })
}

fn heading(name: &str, position: &Position) -> String {
    let mut words = position.candidates.clone();
    words.sort_unstable();
    let numbers = words.iter().map(|&(word, weight)| word.packed() << 16 | u64::from(weight));
    let rules = [position.list.guesses().len() as u64, position.list.must_win().into(), LOST_GAME];
    format!(
        "{name}\t{}\t{}\t{:016x}",
        if position.is_hard() { "hard" } else { "normal" },
        if position.advises_familiar { "familiar" } else { "any" },
        fingerprint(numbers.chain(rules))
    )
}

/// Moving an opener's figures to new weights takes time, so only the `is_wanted` ones are read.
fn section(position: &Position, depth: Depth, is_wanted: impl Fn(Word) -> bool) -> Option<Section> {
    if !position.clues().is_empty() {
        return None;
    }
    let wanted = heading("", position);
    let mode = wanted.rsplit_once('\t')?.0;
    let sections = || BOOK.split("# ").filter_map(|section| section.split_once('\n'));
    let (standing, rows) = match sections().find(|(heading, _)| heading.ends_with(&wanted)) {
        Some((_, rows)) if rows.ends_with(PROVEN_MARK) => (Standing::Proven, rows),
        Some((_, rows)) => (Standing::BestFound, rows),
        // New history moves the weights of `today` only a little.
        None if position.list.alphabet().is_english()
            && position.candidates.first()?.1 > 1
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
        let one_step_then: f64 = cells.next()?.parse().ok()?;
        let (expected, loss_chance) =
            match cells.next().zip(cells.next()).filter(|_| depth == Depth::Standard) {
                Some((expected, loss_chance)) => (expected.parse().ok()?, loss_chance.parse().ok()?),
                None => (expected, loss_chance),
            };
        Some((Rating { guess, expected, total, worst, loss_chance, cost }, one_step_then))
    };
    let rated = rows.lines().filter_map(rating).filter(|(rating, _)| is_wanted(rating.guess));
    let ratings = match standing {
        Standing::Estimate => under_new_weights(position, rated),
        _ => rated.map(|(rating, _)| rating).collect(),
    };
    Some(Section { ratings, standing })
}

/// Moves each opener's figures by as much as its one-step estimate has moved since the book was made.
/// That is instant, and keeps what the book's deeper search knew.
fn under_new_weights(position: &Position, rated: impl Iterator<Item = (Rating, f64)>) -> Vec<Rating> {
    /// Costs are whole numbers, so a mean is kept in millionths.
    const UNIT: f64 = 1e6;
    let rated: Vec<(Rating, f64)> = rated.collect();
    let openers: Vec<Word> = rated.iter().map(|(rating, _)| rating.guess).collect();
    let adjusted = rated.into_iter().zip(one_step(position, &openers)).map(|((rating, then), now)| {
        let expected = rating.expected + now.expected - then;
        let cost = expected + rating.loss_chance * (LOST_GAME - ROWS as u64) as f64;
        Rating { expected, cost: (cost * UNIT) as u64, ..rating }
    });
    let mut ratings: Vec<Rating> = adjusted.collect();
    sort_openers(&mut ratings);
    ratings
}

pub fn advice(position: &Position, count: usize) -> Option<Advice> {
    // The book also rates rare openers that people play, for their reviews.
    let may_advise = |opener| !position.advises_familiar || position.list.vocabulary().is_familiar(opener);
    let Section { mut ratings, standing } = section(position, Depth::Deepest, may_advise)?;
    ratings.truncate(count);
    Some(Advice { ratings, standing })
}

pub fn rating(position: &Position, guess: Word) -> Option<Advice> {
    let section = section(position, Depth::Deepest, |opener| opener == guess)?;
    let rating = *section.ratings.first()?;
    let standing = match section.standing {
        Standing::Estimate => Standing::Estimate,
        _ if rating.total.is_some() => Standing::Proven,
        _ if position.list.must_win() => Standing::NoSureWin,
        _ => Standing::BestFound,
    };
    Some(Advice { ratings: vec![rating], standing })
}

/// An opener's mean and chance of losing as the standard effort finds them.
pub fn standard_rating(position: &Position, guess: Word) -> Option<Rating> {
    section(position, Depth::Standard, |opener| opener == guess)?.ratings.first().copied()
}

/// Puts the best first.
pub fn sort_openers(ratings: &mut [Rating]) {
    ratings.sort_by_key(|rating| (rating.cost, rating.guess));
}

/// A section of the book, from sorted ratings. Where a rating is not what the standard effort finds,
/// its row ends with the mean and the chance of losing that it does find.
pub fn write_section(name: &str, position: &Position, ratings: Vec<Rating>) -> String {
    let mut text = format!("# {}\n", heading(name, position));
    for Rating { guess, cost, expected, worst, loss_chance, .. } in ratings {
        let (worst, estimate) = (worst.unwrap_or_default(), one_step(position, &[guess])[0].expected);
        let _ = write!(text, "{guess}\t{cost}\t{expected}\t{worst}\t{loss_chance}\t{estimate:.5}");
        if !position.list.must_win()
            && let Ok(advice) = Solver::new(Effort::Standard).without_book().rate(position, guess)
            && let standard = advice.ratings[0]
            && standard.cost != cost
        {
            let _ = write!(text, "\t{}\t{}", standard.expected, standard.loss_chance);
        }
        text.push('\n');
    }
    text
}

/// The openers that look best one step ahead, whatever the book says.
pub fn promising_openers(position: &Position, count: usize) -> Vec<Word> {
    super::rating::likely_best(position, count).into_iter().map(|rating| rating.guess).collect()
}
