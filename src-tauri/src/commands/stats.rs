//! The two stats pages, and the past answers that Wordle's shows the age of.

use hunch_quiz::SongKey;
use hunch_wordle::ROWS;
use serde::Serialize;
use ts_rs::TS;

use crate::app::Shared;
use crate::calendar::date_of;
use crate::error::{Failure, Result};
use crate::store::{DayOfRounds, Known, PastWordle};
use crate::wordle::nyt;

/// How many of the latest games or days a chart shows.
const CHARTED: usize = 30;

#[derive(Serialize, TS)]
pub struct WordleStats {
    daily: Tally,
    practice: Tally,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// Games won in one to six guesses, then games lost.
    spread: [u32; ROWS + 1],
    streak: u32,
    best_streak: u32,
    /// Dates and skills.
    skill: Vec<(String, f64)>,
}

#[derive(Serialize, TS)]
pub struct PastAnswers {
    /// The history is complete up to this date.
    through: String,
    missing: usize,
}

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

impl Tally {
    /// A daily streak also ends with a day that was not played.
    fn new(games: &[PastWordle], today: u32) -> Self {
        let mut tally = Self { spread: [0; ROWS + 1], streak: 0, best_streak: 0, skill: Vec::new() };
        let mut previous = 0;
        for game in games {
            tally.spread[game.score().map_or(ROWS, |score| score.min(ROWS) - 1)] += 1;
            let before = if game.daily && game.day != previous + 1 { 0 } else { tally.streak };
            tally.streak = if game.score().is_some() { before + 1 } else { 0 };
            (tally.best_streak, previous) = (tally.best_streak.max(tally.streak), game.day);
        }
        if games.last().is_some_and(|game| game.daily && game.day + 1 < today) {
            tally.streak = 0;
        }
        Self { skill: latest(games.iter().map(|game| (game.day, game.skill))), ..tally }
    }
}

fn latest(values: impl Iterator<Item = (u32, Option<f64>)>) -> Vec<(String, f64)> {
    let values: Vec<(u32, f64)> = values.filter_map(|(day, value)| Some((day, value?))).collect();
    values[values.len().saturating_sub(CHARTED)..]
        .iter()
        .map(|&(day, value)| (date_of(day).to_string(), value))
        .collect()
}

#[tauri::command]
pub async fn wordle_stats(app: Shared<'_>) -> Result<WordleStats> {
    let (daily, practice): (Vec<_>, Vec<_>) = app.store.wordles()?.into_iter().partition(|game| game.daily);
    Ok(WordleStats { daily: Tally::new(&daily, app.today()), practice: Tally::new(&practice, app.today()) })
}

#[tauri::command]
pub async fn export_wordles(app: Shared<'_>) -> Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["date", "game", "hard", "answer", "score", "guesses", "skill", "luck"])?;
    for game in app.store.wordles()? {
        let (kind, score) = (
            if game.daily { "daily" } else { "practice" },
            game.score().map_or("X".into(), |score| score.to_string()),
        );
        let [skill, luck] = [game.skill, game.luck].map(|figure| figure.map(|figure| format!("{figure:.2}")));
        table.serialize((
            date_of(game.day),
            kind,
            game.hard,
            game.answer,
            score,
            game.guesses,
            skill,
            luck,
        ))?;
    }
    app.save_as("hunch-wordle-history.csv", &table.into_inner()?)
}

#[tauri::command]
pub async fn past_answers(app: Shared<'_>) -> Result<PastAnswers> {
    let missing = nyt::missing(&app)?;
    let through = date_of(missing.first().copied().unwrap_or(app.today()).saturating_sub(1));
    Ok(PastAnswers { through: through.to_string(), missing: missing.len() })
}

#[tauri::command]
pub async fn update_answers(app: Shared<'_>) -> Result<()> {
    app.history.start_alone()?.until_cancelled(nyt::update(&app)).await?
}

#[tauri::command]
pub async fn stop_update(app: Shared<'_>) -> Result<()> {
    app.history.cancel();
    Ok(())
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
