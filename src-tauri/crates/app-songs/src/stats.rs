//! The quiz's stats page.

use std::sync::Arc;

use hunch_app_base::calendar::{Calendar, charted};
use hunch_app_base::{LanguageInUse, Result};
use hunch_sources::starter;
use serde::Serialize;
use ts_rs::TS;

use crate::play::solo::Games;
use crate::play::solo::records::LongestRow;
use crate::queries::SongStore;
use crate::queries::lists::list_rows::STARTER;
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
    language: LanguageInUse,
}

impl Stats {
    pub(crate) fn new(
        store: SongStore,
        calendar: Calendar,
        games: Arc<Games>,
        language: LanguageInUse,
    ) -> Self {
        Self { store, calendar, games, language }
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
            missed: self.with_tunes_translated(self.store.missed_most()?),
            banned: self.with_tunes_translated(self.store.bans()?),
        })
    }

    pub fn unban(&self, song: Identity) -> Result<SongStats> {
        self.store.unban(song)?;
        self.view()
    }

    /// The store has a tune's English title.
    fn with_tunes_translated(&self, mut songs: Vec<PlayedSong>) -> Vec<PlayedSong> {
        for tune in starter::songs() {
            let (identity, title) = (Identity::of_entry(STARTER, &tune), tune.song.title.as_str());
            if let Some(song) = songs.iter_mut().find(|song| song.identity == identity && song.title == title)
            {
                song.title = starter::translated(tune, self.language.get()).title.as_str().into();
            }
        }
        songs
    }
}
