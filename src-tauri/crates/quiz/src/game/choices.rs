//! The right answer among plausible wrong ones.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Question;
use crate::{Judge, Song, Verdict};

/// When songs are ranked by likeness, a different genre counts as this many years apart.
const YEARS_LIKE_ANOTHER_GENRE: u16 = 8;
/// How many years apart two songs count as, if only one of them has a year.
const UNKNOWN_YEARS_APART: u16 = 15;
/// The years on offer are taken from one span of this length, if possible.
const ERA_YEARS: u16 = 15;
/// The years on offer are at least this far apart if possible, since few people can tell one year from the
/// next.
const YEARS_APART: u16 = 2;

/// `count` answers to the question in a random order, or fewer if `others` have too few. The song must
/// have an answer.
pub fn choices(
    question: Question,
    song: &Song,
    others: &[Song],
    count: usize,
    rng: &mut impl Rng,
) -> Vec<String> {
    if let (Question::Year, Some(year)) = (question, song.year) {
        return years(year, others, count, rng);
    }
    let mut by_likeness: Vec<&Song> =
        others.iter().filter(|other| question.answer(other).is_some()).collect();
    // One German title among English ones would give a German song away.
    by_likeness.sort_by_key(|other| (other.language != song.language, unlikeness(song, other)));
    let mut picked = vec![song];
    for other in by_likeness {
        let is_distinct = |picked: &&Song| {
            !is_also_right(question, picked, other) && !is_also_right(question, other, picked)
        };
        if picked.len() < count && picked.iter().all(is_distinct) {
            picked.push(other);
        }
    }
    picked.shuffle(rng);
    picked.iter().filter_map(|song| Some(question.answer(song)?.name())).collect()
}

/// Whether the answer about `other` would also be right about `song`.
fn is_also_right(question: Question, song: &Song, other: &Song) -> bool {
    let names = match question {
        Question::Title => other.other_names.iter().chain([&other.title]).map(|title| title.core()).collect(),
        _ => Vec::from_iter(question.answer(other).map(|answer| answer.name())),
    };
    names.iter().any(|name| Judge::new(false).verdict(question, song, name) == Verdict::Right)
}

fn unlikeness(song: &Song, other: &Song) -> u16 {
    let years_apart = match (song.year, other.year) {
        (Some(ours), Some(theirs)) => ours.abs_diff(theirs),
        (None, None) => 0,
        _ => UNKNOWN_YEARS_APART,
    };
    let shares_a_genre = song.genres.iter().any(|genre| other.genres.contains(genre));
    years_apart.saturating_add(if shares_a_genre { 0 } else { YEARS_LIKE_ANOTHER_GENRE })
}

/// The wrong years are taken from other songs, so that the right one does not stand out by its position or
/// its decade.
fn years(right: u16, others: &[Song], count: usize, rng: &mut impl Rng) -> Vec<String> {
    let era_start = right.saturating_sub(rng.random_range(0..ERA_YEARS));
    let mut offered: Vec<u16> = others.iter().filter_map(|other| other.year).collect();
    offered.shuffle(rng);
    offered.sort_by_key(|year| !(era_start..era_start.saturating_add(ERA_YEARS)).contains(year));
    // If other songs give too few years, earlier ones fill up. A later year could be in the future.
    let earlier: Vec<u16> = (0..right).rev().take(ERA_YEARS.into()).collect();

    let mut picked = vec![right];
    for (years, least_gap) in [(&offered, YEARS_APART), (&offered, 1), (&earlier, YEARS_APART)] {
        for &year in years {
            if picked.len() < count && picked.iter().all(|other| other.abs_diff(year) >= least_gap) {
                picked.push(year);
            }
        }
    }
    picked.sort_unstable();
    picked.iter().map(u16::to_string).collect()
}
