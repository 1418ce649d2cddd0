//! Wordle's stats page.

use std::ops::RangeInclusive;

use hunch_app_base::Result;
use hunch_app_base::calendar::{charted, date_of};
use hunch_messages::Message;
use serde::Serialize;
use ts_rs::TS;

use crate::history::past_game::{PastWordle, WordleId};
use crate::variant::parts::ScreenParts;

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
    result: Message,
    /// `None` until it has been reviewed.
    scores: Option<SkillAndLuck>,
}

/// Both are from 0 to 99.
#[derive(Clone, Copy, PartialEq, Serialize, TS)]
pub struct SkillAndLuck {
    pub skill: u8,
    pub luck: u8,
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
    /// The means of the games that have been reviewed.
    usual: Option<SkillAndLuck>,
    /// Dates and skills.
    skill: Vec<(String, f64)>,
}

impl WordleStats {
    pub(crate) fn of(parts: &ScreenParts) -> Result<Self> {
        parts.fill_in_luck()?;
        let (today, format) = (parts.calendar.today(), parts.format());
        let games = parts.store.wordles_of(&parts.words.variant().key())?;
        let (mut daily, practice): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.daily);
        let listed = |game: &PastWordle| PastGame {
            id: game.id,
            daily: game.daily,
            date: date_of(game.day).to_string(),
            result: game.result(&parts.words),
            scores: SkillAndLuck::of(game),
        };
        let games = daily.iter().rev().chain(practice.iter().rev()).map(listed).collect();
        // A day after today was played under a wrong clock, and does not count.
        daily.retain(|game| game.day <= today);
        let [daily, practice] =
            [daily, practice].map(|games| Tally::new(&games, today, format.boards()..=format.rows()));
        Ok(Self { daily, practice, games })
    }
}

impl SkillAndLuck {
    pub fn of(game: &PastWordle) -> Option<Self> {
        Some(Self { skill: game.skill_score()?, luck: game.luck_score()? })
    }

    /// `None` if none of the games has been reviewed.
    pub fn mean(games: &[PastWordle]) -> Option<Self> {
        let scored: Vec<Self> = games.iter().filter_map(Self::of).collect();
        let mean = |figure: fn(&Self) -> u8| {
            (scored.iter().map(|scores| f64::from(figure(scores))).sum::<f64>() / scored.len() as f64).round()
                as u8
        };
        (!scored.is_empty())
            .then(|| Self { skill: mean(|scores| scores.skill), luck: mean(|scores| scores.luck) })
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
        let skill = charted(games.iter().map(|game| (game.day, game.skill_score().map(f64::from))), today);
        Self { fewest, spread, streak, best_streak, usual: SkillAndLuck::mean(games), skill }
    }
}
