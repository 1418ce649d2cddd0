//! Wordle's stats page, and the past answers that it shows the age of.

use hunch_wordle::ROWS;
use serde::Serialize;
use ts_rs::TS;

use super::chart::latest;
use crate::app::Shared;
use crate::calendar::date_of;
use crate::error::Result;
use crate::store::PastWordle;
use crate::wordle::nyt;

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
