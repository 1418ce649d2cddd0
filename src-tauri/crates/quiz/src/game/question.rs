//! What a round asks about its song, and how a typed answer to that is marked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, year};
use crate::{Judge, Song, Title, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    #[default]
    Title,
    Artist,
    Year,
    Film,
}

/// How good an answer is. It is the same in every game, and only what a right answer is worth differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub verdict: Verdict,
    /// How far out it is, if it is a typed year.
    pub years_out: Option<u16>,
}

impl Mark {
    /// For an answer that needs no judge: a choice, or one that the host has heard.
    pub(super) fn plain(is_right: bool) -> Self {
        Self { verdict: if is_right { Verdict::Right } else { Verdict::Wrong }, years_out: None }
    }

    pub fn is_right(self) -> bool {
        self.verdict == Verdict::Right
    }

    /// What it earns, where an exact answer is worth `full`.
    pub(super) fn share_of(self, full: u32) -> u32 {
        match self.years_out {
            Some(years_out) => year::share_of(full, years_out),
            None if self.is_right() => full,
            None => 0,
        }
    }
}

impl Question {
    pub fn mark(self, song: &Song, guess: &str, judge: Judge) -> Result<Mark, Refusal> {
        let (Self::Year, Some(right)) = (self, song.year) else {
            return Ok(Mark { verdict: judge.verdict(self, song, guess), years_out: None });
        };
        let years_out = year::read(guess, right).ok_or(Refusal::NotAYear)?.abs_diff(right);
        Ok(Mark { years_out: Some(years_out), ..Mark::plain(years_out <= year::NEAR_YEARS) })
    }

    /// `None` if the song has none. A year is known only where it can be trusted.
    pub fn answer(self, song: &Song) -> Option<Title> {
        match self {
            Self::Title => Some(song.title.clone()),
            Self::Artist => Title::new(&song.artist).filter(|_| song.has_named_artist()),
            Self::Year => Title::new(&song.year?.to_string()),
            Self::Film => Title::new(song.film.as_ref()?),
        }
    }

    /// Selects the variant of the message that gives the answer.
    pub(super) fn subject(self) -> &'static str {
        match self {
            Self::Title => "song",
            Self::Artist => "artist",
            Self::Year => "year",
            Self::Film => "film",
        }
    }
}
