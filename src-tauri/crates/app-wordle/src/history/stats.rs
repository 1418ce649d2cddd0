//! Wordle's stats page.

use std::ops::RangeInclusive;

use hunch_app_base::calendar::{charted, date_of};
use hunch_app_base::{Dialogs, Failure, Result};
use hunch_wordle::{ROWS, skill_score};
use serde::Serialize;
use ts_rs::TS;

use crate::game::parts::ScreenParts;
use crate::history::past_games::result_of;
use crate::history::queries::{PastWordle, WordleId};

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
    /// Such as "CRANE in 3".
    result: String,
    /// From 0 to 99, once it has been reviewed.
    skill: Option<u8>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Tally {
    /// The fewest guesses that can win.
    fewest: usize,
    /// Games won in that many guesses and in each number more, then games lost.
    spread: Vec<u32>,
    streak: u32,
    best_streak: u32,
    /// Dates and skills.
    skill: Vec<(String, f64)>,
}

pub struct Stats {
    parts: ScreenParts,
    dialogs: Dialogs,
}

impl Stats {
    pub(crate) fn new(parts: ScreenParts, dialogs: Dialogs) -> Self {
        Self { parts, dialogs }
    }

    pub fn view(&self) -> Result<WordleStats> {
        let (today, key) = (self.parts.calendar.today(), self.parts.words.key());
        let games = self.parts.store.wordles()?.into_iter().filter(|past| past.game == key);
        let (mut daily, practice): (Vec<_>, Vec<_>) = games.partition(|game| game.daily);
        let games = daily.iter().rev().chain(practice.iter().rev()).map(|game| self.listed(game)).collect();
        // A day after today was played under a wrong clock, and does not count.
        daily.retain(|game| game.day <= today);
        let scores =
            self.parts.words.game().format.map_or(1..=ROWS, |format| format.boards()..=format.rows());
        let [daily, practice] = [daily, practice].map(|games| Tally::new(&games, today, scores.clone()));
        Ok(WordleStats { daily, practice, games })
    }

    /// The games of every language, and of any number of boards.
    pub fn export(&self) -> Result<()> {
        let table = to_csv(&self.parts.store.wordles()?).map_err(Failure::file)?;
        self.dialogs.save("hunch-wordle-history.csv", &table)
    }

    fn listed(&self, game: &PastWordle) -> PastGame {
        PastGame {
            id: game.id,
            daily: game.daily,
            date: date_of(game.day).to_string(),
            result: result_of(&self.parts, game),
            skill: game.skill.map(skill_score),
        }
    }
}

impl Tally {
    /// `scores` are the numbers of guesses that a game can be won in.
    fn new(games: &[PastWordle], today: u32, scores: RangeInclusive<usize>) -> Self {
        // A daily streak also ends with a day that was not played.
        let has_gap = |game: &PastWordle, next_day: u32| game.daily && game.day + 1 < next_day;
        let (fewest, most) = scores.into_inner();
        let mut spread = vec![0; most - fewest + 2];
        let (mut streak, mut best_streak) = (0, 0);
        for (at, game) in games.iter().enumerate() {
            spread[game.score().map_or(most + 1, |score| score.clamp(fewest, most)) - fewest] += 1;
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
        Self { fewest, spread, streak, best_streak, skill }
    }
}

fn to_csv(games: &[PastWordle]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["date", "game", "hard", "answer", "score", "guesses", "skill", "luck", "variant"])?;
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
            &game.game,
        ))?;
    }
    Ok(table.into_inner().map_err(|error| error.into_error())?)
}
