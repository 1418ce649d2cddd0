//! A row of songs in order of year, and the gaps in it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Song;
use crate::game::Dealt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SongCard")]
pub struct Card {
    pub title: String,
    pub artist: String,
    pub year: u16,
    /// A small picture, as a `data:` address.
    pub cover: Option<String>,
}

/// A place in a row. Gap 0 is before its first card, and gap 1 is after that card.
pub type Gap = usize;

impl Card {
    /// `None` if the song has no year.
    pub fn of(Dealt { song, cover, .. }: &Dealt) -> Option<Self> {
        // A tail such as "2011 Remaster" would put a second year on the card.
        Some(Self {
            title: song.title.name(),
            artist: song.artist.clone(),
            year: song.year?,
            cover: cover.clone(),
        })
    }

    pub(super) fn is_of(&self, song: &Song) -> bool {
        self.title == song.title.name() && self.artist == song.artist
    }
}

/// The gaps of a row where a song of this year is right. It fits on either side of a card of the same year.
pub fn right_gaps(years: &[u16], year: u16) -> RangeInclusive<Gap> {
    years.partition_point(|&held| held < year)..=years.partition_point(|&held| held <= year)
}
