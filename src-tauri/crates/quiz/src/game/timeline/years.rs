//! Whether some songs' years make a game of Timeline, and the order that spreads them.

use std::collections::{BTreeSet, HashMap};

/// With fewer different years, most songs would fit beside a card of their own year.
const FEWEST_YEARS: usize = 12;
/// Few people can tell songs apart that are closer together than this.
const NARROWEST_SPAN: u16 = 15;
/// The span of years is cut into this many periods. One song is dealt from each period before a second from
/// any.
const PERIODS: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YearsLack {
    TooFew,
    TooNarrow,
}

pub fn lack_of(years: impl IntoIterator<Item = u16>) -> Option<YearsLack> {
    let years: Vec<u16> = years.into_iter().collect();
    let different = BTreeSet::from_iter(&years);
    let span = different.first().zip(different.last()).map_or(0, |(&first, &last)| last - first);
    if years.len() >= FEWEST_YEARS && span < NARROWEST_SPAN {
        return Some(YearsLack::TooNarrow);
    }
    (different.len() < FEWEST_YEARS).then_some(YearsLack::TooFew)
}

/// Orders shuffled songs so that their years spread. Music that is mostly recent still deals its old songs.
pub fn spread<T>(songs: Vec<T>, year_of: impl Fn(&T) -> u16) -> Vec<T> {
    let first = songs.iter().map(&year_of).min().unwrap_or(0);
    let last = songs.iter().map(&year_of).max().unwrap_or(0);
    let period = (last - first) / PERIODS + 1;
    let by_year = one_of_each_in_turn(songs, &year_of);
    one_of_each_in_turn(by_year, |song| (year_of(song) - first) / period)
}

/// The first song of each kind, then the second of each, and so on. Otherwise the order stays.
fn one_of_each_in_turn<T>(songs: Vec<T>, kind_of: impl Fn(&T) -> u16) -> Vec<T> {
    let mut seen: HashMap<u16, usize> = HashMap::new();
    let mut numbered = Vec::new();
    for song in songs {
        let count = seen.entry(kind_of(&song)).or_default();
        *count += 1;
        numbered.push((*count, song));
    }
    numbered.sort_by_key(|&(count, _)| count);
    numbered.into_iter().map(|(_, song)| song).collect()
}
