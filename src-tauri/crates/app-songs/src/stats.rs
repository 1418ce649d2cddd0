//! The quiz's stats page.

use std::sync::Arc;

use hunch_app_base::Result;
use hunch_app_base::calendar::{Calendar, charted};
use serde::Serialize;
use ts_rs::TS;

use crate::play::solo::Games;
use crate::play::solo::records::LongestRow;
use crate::queries::SongStore;
use crate::queries::rounds::{DayOfRounds, PlayedSong};
use crate::queries::songs::identity::Identity;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongStats {
    rounds: u32,
    won: u32,
    daily_streak: u32,
    /// By date: the percentage of songs named, and the seconds that naming one took.
    accuracy: Vec<(String, f64)>,
    speed: Vec<(String, f64)>,
    longest_rows: Vec<LongestRow>,
    missed: Vec<PlayedSong>,
    banned: Vec<PlayedSong>,
}

pub struct Stats {
    store: SongStore,
    calendar: Calendar,
    games: Arc<Games>,
}

impl Stats {
    pub(crate) fn new(store: SongStore, calendar: Calendar, games: Arc<Games>) -> Self {
        Self { store, calendar, games }
    }

    pub fn view(&self) -> Result<SongStats> {
        let today = self.calendar.today();
        let days = self.store.days_of_rounds()?;
        let by_day = |value: fn(&DayOfRounds) -> Option<f64>| {
            charted(days.iter().map(|day| (day.day, value(day))), today)
        };
        Ok(SongStats {
            rounds: days.iter().map(|day| day.rounds).sum(),
            won: days.iter().map(|day| day.won).sum(),
            daily_streak: hunch_quiz::streak(&self.store.daily_results()?, today),
            accuracy: by_day(|day| Some(100.0 * f64::from(day.won) / f64::from(day.rounds))),
            speed: by_day(|day| day.seconds),
            longest_rows: self.games.longest_rows(),
            missed: self.store.missed_most()?,
            banned: self.store.bans()?,
        })
    }

    pub fn unban(&self, song: Identity) -> Result<SongStats> {
        self.store.unban(song)?;
        self.view()
    }
}
