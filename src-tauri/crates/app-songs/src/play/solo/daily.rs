//! The result of the day's song. There is one a day, whatever music is chosen.

use hunch_app_base::calendar::date_of;
use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::SongStore;

#[derive(Clone, Serialize, TS)]
pub struct DailyResult {
    streak: u32,
    /// Text to copy, which does not give the song away.
    share: Message,
}

impl DailyResult {
    /// `None` if that day's song has not been played to its end.
    pub fn of(store: &SongStore, day: u32) -> Option<Self> {
        let (lists, squares) = store.or_report(store.daily(day))?;
        let streak = hunch_quiz::streak(&store.or_report(store.daily_results()), day);
        let played = store.or_report(store.lists_among(&lists)).into_iter();
        let names = Message::joined(played.map(|list| list.name), " + ");
        let heading = message!("share-daily", date = Message::date(date_of(day)));
        let share = Message::joined(
            [heading, names, Message::plain(squares), message!("share-daily-streak", streak)],
            "\n",
        );
        Some(Self { streak, share })
    }
}
