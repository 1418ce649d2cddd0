//! Wordle's stats page.

use std::sync::Arc;

use hunch_wordle::{ROWS, skill_score};
use serde::Serialize;
use ts_rs::TS;

use crate::calendar::{Calendar, charted, date_of};
use crate::dialogs::Dialogs;
use crate::failure::{Failure, Result};
use crate::store::{PastWordle, Store, WordleId};

#[derive(Serialize, TS)]
pub struct WordleStats {
    daily: Tally,
    practice: Tally,
    /// Daily games by their day, then practice games, each the latest first.
    games: Vec<PastGame>,
}

#[derive(Serialize, TS)]
struct PastGame {
    id: WordleId,
    daily: bool,
    date: String,
    answer: String,
    /// How many guesses it took. `None` if it was lost.
    score: Option<usize>,
    /// From 0 to 99, once it has been reviewed.
    skill: Option<u8>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Tally {
    /// Games won in one to six guesses, then games lost.
    spread: [u32; ROWS + 1],
    streak: u32,
    best_streak: u32,
    /// Dates and skills.
    skill: Vec<(String, f64)>,
}

pub struct Stats {
    store: Arc<Store>,
    calendar: Calendar,
    dialogs: Dialogs,
}

impl Stats {
    pub(super) fn new(store: Arc<Store>, calendar: Calendar, dialogs: Dialogs) -> Self {
        Self { store, calendar, dialogs }
    }

    pub fn view(&self) -> Result<WordleStats> {
        let today = self.calendar.today();
        let (mut daily, practice): (Vec<_>, Vec<_>) =
            self.store.wordles()?.into_iter().partition(|game| game.daily);
        let games = daily.iter().rev().chain(practice.iter().rev()).map(PastGame::from).collect();
        // A day after today was played under a wrong clock, and does not count.
        daily.retain(|game| game.day <= today);
        Ok(WordleStats { daily: Tally::new(&daily, today), practice: Tally::new(&practice, today), games })
    }

    pub fn export(&self) -> Result<()> {
        let table = to_csv(&self.store.wordles()?).map_err(Failure::file)?;
        self.dialogs.save("hunch-wordle-history.csv", &table)
    }
}

impl From<&PastWordle> for PastGame {
    fn from(game: &PastWordle) -> Self {
        Self {
            id: game.id,
            daily: game.daily,
            date: date_of(game.day).to_string(),
            answer: game.answer.clone(),
            score: game.score(),
            skill: game.skill.map(skill_score),
        }
    }
}

impl Tally {
    fn new(games: &[PastWordle], today: u32) -> Self {
        // A daily streak also ends with a day that was not played.
        let has_gap = |game: &PastWordle, next_day: u32| game.daily && game.day + 1 < next_day;
        let mut spread = [0; ROWS + 1];
        let (mut streak, mut best_streak) = (0, 0);
        for (at, game) in games.iter().enumerate() {
            spread[game.score().map_or(ROWS, |score| score.min(ROWS) - 1)] += 1;
            streak = if game.score().is_some() { streak + 1 } else { 0 };
            best_streak = best_streak.max(streak);
            if has_gap(game, games.get(at + 1).map_or(today, |next| next.day)) {
                streak = 0;
            }
        }
        let skill = charted(
            games.iter().map(|game| (game.day, game.skill.map(|skill| skill_score(skill).into()))),
            today,
        );
        Self { spread, streak, best_streak, skill }
    }
}

fn to_csv(games: &[PastWordle]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["date", "game", "hard", "answer", "score", "guesses", "skill", "luck"])?;
    for game in games {
        let kind = if game.daily { "daily" } else { "practice" };
        let score = game.score().map_or("X".into(), |score| score.to_string());
        let [skill, luck] = [game.skill, game.luck].map(|figure| figure.map(|figure| format!("{figure:.2}")));
        table.serialize((
            date_of(game.day),
            kind,
            game.hard,
            &game.answer,
            score,
            &game.guesses,
            skill,
            luck,
        ))?;
    }
    Ok(table.into_inner().map_err(|error| error.into_error())?)
}
