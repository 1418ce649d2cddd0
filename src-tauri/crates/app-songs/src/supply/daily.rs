//! The day's song: the round while it is unfinished, and its result. There is one a day, whatever is ticked.

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_quiz::SongKey;
use hunch_quiz::game::Penalties;
use hunch_store::Document;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::songs::identity::Identity;
use crate::queries::{ListId, SongStore};

#[derive(Clone, Serialize, TS)]
pub struct DailyResult {
    streak: u32,
    /// Text to copy, which does not give the song away.
    share: String,
}

/// Kept from the song's first note, so that leaving it neither loses it nor starts it afresh.
#[derive(Clone, Serialize, Deserialize)]
pub struct DailyRound {
    pub day: u32,
    pub lists: Vec<ListId>,
    pub song: Identity,
    #[serde(rename = "spent")]
    pub penalties: Penalties,
}

pub struct Daily {
    store: SongStore,
    calendar: Calendar,
    round: Document<Option<DailyRound>>,
}

impl Daily {
    pub fn new(store: SongStore, calendar: Calendar) -> Self {
        Self { round: Document::new(&store, "daily song"), store, calendar }
    }

    /// That day's round, if its song has been heard.
    pub fn round_of(&self, day: u32) -> Option<DailyRound> {
        self.round.get().filter(|round| round.day == day)
    }

    pub fn todays_round(&self) -> Option<DailyRound> {
        self.round_of(self.calendar.today())
    }

    /// `None` if its entry has left every list.
    pub fn song_of(&self, round: &DailyRound) -> Option<SongKey> {
        self.store.or_report(self.store.key_of(round.song))
    }

    pub fn keep_round(&self, round: DailyRound) {
        self.round.with(|kept| *kept = Some(round));
    }

    /// `None` if that day's song has not been played to its end.
    pub fn result_of(&self, day: u32) -> Option<DailyResult> {
        let store = &self.store;
        let (lists, squares) = store.or_report(store.daily(day))?;
        let streak = hunch_quiz::streak(&store.or_report(store.daily_results()), day);
        let played = store.or_report(store.lists()).into_iter().filter(|list| lists.contains(&list.id));
        let names = played.map(|list| list.name).collect::<Vec<_>>().join(" + ");
        let share = format!("Hunch daily song, {}\n{names}\n{squares}\nStreak: {streak}", date_of(day));
        Some(DailyResult { streak, share })
    }

    pub fn todays_result(&self) -> Option<DailyResult> {
        self.result_of(self.calendar.today())
    }
}
