//! The quiz's stats page.

use hunch_quiz::SongKey;
use serde::Serialize;
use ts_rs::TS;

use super::chart::latest;
use crate::app::Shared;
use crate::error::{Failure, Result};
use crate::store::{DayOfRounds, Known};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongStats {
    rounds: u32,
    won: u32,
    daily_streak: u32,
    /// By date: the percentage of songs named, and the seconds that naming one took.
    accuracy: Vec<(String, f64)>,
    speed: Vec<(String, f64)>,
    missed: Vec<Known>,
    banned: Vec<Known>,
}

#[tauri::command]
pub async fn song_stats(app: Shared<'_>) -> Result<SongStats> {
    let days = app.store.days_of_rounds()?;
    let by_day =
        |value: fn(&DayOfRounds) -> Option<f64>| latest(days.iter().map(|day| (day.day, value(day))));
    Ok(SongStats {
        rounds: days.iter().map(|day| day.rounds).sum(),
        won: days.iter().map(|day| day.won).sum(),
        daily_streak: hunch_quiz::streak(&app.store.daily_results()?, app.today()),
        accuracy: by_day(|day| Some(100.0 * f64::from(day.won) / f64::from(day.rounds))),
        speed: by_day(|day| day.seconds),
        missed: app.store.missed_most()?,
        banned: app.store.bans()?,
    })
}

#[tauri::command]
pub async fn unban_song(app: Shared<'_>, key: String) -> Result<()> {
    Ok(app.store.unban(SongKey(key.parse().map_err(|_| Failure::OutOfTurn)?))?)
}
