//! The result of the day's song.

use serde::Serialize;
use ts_rs::TS;

use crate::calendar::date_of;
use crate::store::{ListId, Store};

#[derive(Clone, Serialize, TS)]
pub struct DailyResult {
    streak: u32,
    /// Text to copy, which does not give the song away.
    share: String,
}

/// `None` if these lists' song has not been played on that day.
pub fn result(store: &Store, day: u32, lists: &[ListId]) -> Option<DailyResult> {
    let squares = store.or_report(store.daily_squares(day, lists))?;
    let streak = hunch_quiz::streak(&store.or_report(store.daily_results()), day);
    let played = store.or_report(store.lists()).into_iter().filter(|list| lists.contains(&list.id));
    let names = played.map(|list| list.name).collect::<Vec<_>>().join(" + ");
    let share = format!("Hunch daily song, {}\n{names}\n{squares}\nStreak: {streak}", date_of(day));
    Some(DailyResult { streak, share })
}
