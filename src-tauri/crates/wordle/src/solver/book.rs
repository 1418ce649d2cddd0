//! The ratings of opening guesses, the only thing that is worked out ahead of time.
//!
//! `cargo xtask data openers` writes them with this solver. Each section is headed by a fingerprint
//! of its list, so figures are never taken for exact on a list that has changed.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Mutex, PoisonError};

use super::{Advice, Effort, LOST_GAME, Rating, SHOWN, Solver, Standing, Stopped};
use crate::{Position, Word};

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
    /// Whether the figures were found under just the weights of the position.
    is_for_its_weights: bool,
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

fn section(position: &Position, depth: Depth) -> Option<Section> {
    if !position.clues().is_empty() {
        return None;
    }
    let wanted = heading("", position);
    let mode = wanted.rsplit_once('\t')?.0;
    let sections = || BOOK.split("# ").filter_map(|section| section.split_once('\n'));
    let (standing, rows) = match sections().find(|(heading, _)| heading.ends_with(&wanted)) {
        Some((_, rows)) if rows.ends_with(PROVEN_MARK) => (Standing::Proven, rows),
        Some((_, rows)) => (Standing::BestFound, rows),
        None if !position.openers.is_empty() => {
            return Some(Section {
                ratings: position.openers.to_vec(),
                standing: Standing::BestFound,
                is_for_its_weights: false,
            });
        }
        // Until there has been a search under the new weights of `today`, those of the book stand in.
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
        let (expected, loss_chance) =
            match cells.next().zip(cells.next()).filter(|_| depth == Depth::Standard) {
                Some((expected, loss_chance)) => (expected.parse().ok()?, loss_chance.parse().ok()?),
                None => (expected, loss_chance),
            };
        Some(Rating { guess, expected, total, worst, loss_chance, cost })
    };
    let ratings = rows.lines().filter_map(rating).collect();
    Some(Section { ratings, standing, is_for_its_weights: standing != Standing::Estimate })
}

impl Section {
    fn rating_of(&self, guess: Word) -> Option<Rating> {
        self.ratings.iter().find(|rating| rating.guess == guess).copied()
    }
}

pub fn advice(position: &Position, count: usize) -> Option<Advice> {
    // The book also rates rare openers that people play, for their reviews.
    let may_advise = |opener| !position.advises_familiar || position.list.vocabulary().is_familiar(opener);
    let Section { mut ratings, standing, .. } = section(position, Depth::Deepest)?;
    ratings.retain(|rating| may_advise(rating.guess));
    ratings.truncate(count);
    Some(Advice { ratings, standing })
}

pub fn rating(position: &Position, guess: Word) -> Option<Advice> {
    let section = section(position, Depth::Deepest)?;
    let rating = section.rating_of(guess)?;
    let standing = match section.standing {
        Standing::Estimate => Standing::Estimate,
        _ if rating.total.is_some() => Standing::Proven,
        _ if position.list.must_win() => Standing::NoSureWin,
        _ => Standing::BestFound,
    };
    Some(Advice { ratings: vec![rating], standing })
}

/// The openers that advice shows, if they have had more than the standard effort.
pub fn widely_searched(position: &Position) -> Option<Vec<Rating>> {
    let shown = advice(position, SHOWN).filter(|advice| advice.standing != Standing::Estimate)?.ratings;
    let standard = section(position, Depth::Standard)?;
    let is_wider = !standard.is_for_its_weights || standard.rating_of(shown[0].guess) != Some(shown[0]);
    is_wider.then_some(shown)
}

/// An opener's rating under the position's own weights, as the standard effort finds it. That takes a `search`
/// only the first time, since a player tends to keep to one opener.
pub fn standard_rating(
    position: &Position,
    guess: Word,
    search: impl FnOnce() -> Result<Rating, Stopped>,
) -> Result<Rating, Stopped> {
    const MOST_REMEMBERED: usize = 200;
    static SEARCHED: Mutex<BTreeMap<(String, Word), Rating>> = Mutex::new(BTreeMap::new());
    let searched = || SEARCHED.lock().unwrap_or_else(PoisonError::into_inner);

    let key = (heading("", position), guess);
    let in_book =
        || section(position, Depth::Standard).filter(|section| section.is_for_its_weights)?.rating_of(guess);
    let remembered = searched().get(&key).copied();
    let rating = remembered.or_else(in_book).map_or_else(search, Ok)?;
    let mut searched = searched();
    if searched.len() == MOST_REMEMBERED {
        searched.clear();
    }
    searched.insert(key, rating);
    Ok(rating)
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
        let worst = worst.unwrap_or_default();
        let _ = write!(text, "{guess}\t{cost}\t{expected}\t{worst}\t{loss_chance}");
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
