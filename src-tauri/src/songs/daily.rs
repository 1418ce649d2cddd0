//! The result of the day's song.

use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::calendar::date_of;
use crate::store::ListId;

#[derive(Clone, Serialize, TS)]
pub struct DailyResult {
    pub streak: u32,
    /// Text to copy, which does not give the song away.
    pub share: String,
}

/// `None` if these lists' song has not been played on that day.
pub fn result(app: &App, day: u32, lists: &[ListId]) -> Option<DailyResult> {
    let squares = app.or_notice(app.store.daily_squares(day, lists))?;
    let streak = hunch_quiz::streak(&app.or_notice(app.store.daily_results()), day);
    let names: Vec<String> = app
        .or_notice(app.store.lists())
        .into_iter()
        .filter(|list| lists.contains(&list.id))
        .map(|list| list.name)
        .collect();
    Some(DailyResult {
        streak,
        share: format!(
            "Hunch daily song, {}\n{}\n{squares}\nStreak: {streak}",
            date_of(day),
            names.join(" + ")
        ),
    })
}
