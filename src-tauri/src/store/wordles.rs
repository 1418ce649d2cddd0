//! Past answers, and the player's own Wordle games.

use hunch_wordle::Word;

use super::database::Store;
use super::error::Result;

#[derive(Clone, Debug)]
pub struct PastWordle {
    pub daily: bool,
    pub day: u32,
    pub answer: String,
    /// Separated by spaces.
    pub guesses: String,
    pub hard: bool,
    /// Both are there once the game has been reviewed.
    pub skill: Option<f64>,
    pub luck: Option<f64>,
}

impl Store {
    pub fn answers(&self, confirmed_only: bool) -> Result<Vec<(u32, Word)>> {
        let rows =
            self.query("SELECT day, word FROM answers WHERE confirmed >= ?", [confirmed_only], |row| {
                Ok((row.get(0)?, row.get::<_, String>(1)?))
            })?;
        Ok(rows.into_iter().filter_map(|(day, word)| Some((day, word.parse().ok()?))).collect())
    }

    pub fn confirm_answer(&self, day: u32, word: Word) -> Result<()> {
        self.execute("REPLACE INTO answers VALUES (?, ?, 1)", (day, word.as_str()))
    }

    /// Sets or takes back what a board says the day's answer was. The NYT's word stands.
    pub fn claim_answer(&self, day: u32, word: Option<Word>) -> Result<()> {
        self.transact(|db| {
            db.execute("DELETE FROM answers WHERE day = ? AND NOT confirmed", [day])?;
            Ok(word.iter().try_for_each(|word| {
                db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, 0)", (day, word.as_str())).map(drop)
            })?)
        })
    }

    /// A daily game replaces the one of its day.
    pub fn record_wordle(&self, game: &PastWordle) -> Result<()> {
        let sql = "REPLACE INTO wordles (daily, day, answer, guesses, hard, skill, luck) VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.execute(
            sql,
            (game.daily, game.day, &game.answer, &game.guesses, game.hard, game.skill, game.luck),
        )
    }

    /// Adds a review's figures to its day's game or the latest practice game, if it is still that game.
    pub fn score_wordle(&self, game: &PastWordle, skill: f64, luck: f64) -> Result<()> {
        let sql = "UPDATE wordles SET skill = ?, luck = ? WHERE guesses = ?
             AND id = (SELECT max(id) FROM wordles WHERE daily = ? AND (NOT daily OR day = ?))";
        self.execute(sql, (skill, luck, &game.guesses, game.daily, game.day))
    }

    /// Oldest first: daily games by their day, then practice games in the order played.
    pub fn wordles(&self) -> Result<Vec<PastWordle>> {
        self.query(
            "SELECT daily, day, answer, guesses, hard, skill, luck FROM wordles ORDER BY NOT daily, daily * day, id",
            (),
            |row| {
                row.try_into().map(|(daily, day, answer, guesses, hard, skill, luck)| PastWordle {
                    daily,
                    day,
                    answer,
                    guesses,
                    hard,
                    skill,
                    luck,
                })
            },
        )
    }
}

impl PastWordle {
    /// Before any review.
    pub fn new(daily: bool, day: u32, answer: Word, guesses: &[Word], hard: bool) -> Self {
        let guesses = guesses.iter().map(Word::as_str).collect::<Vec<_>>().join(" ");
        Self { daily, day, answer: answer.into(), guesses, hard, skill: None, luck: None }
    }

    /// How many guesses it took, if it was won.
    pub fn score(&self) -> Option<usize> {
        self.guesses.ends_with(&self.answer).then(|| self.guesses.split(' ').count())
    }
}
