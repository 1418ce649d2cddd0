//! Past answers, and the player's own Wordle games.

use hunch_wordle::Word;
use rusqlite::Params;

use super::database::Store;
use super::error::{Result, StoreError};
use super::list_rows::change_one;

/// The answer that the daily game `?1` gave its day, unless the NYT has confirmed it.
const CLAIMED_BY_GAME: &str =
    "NOT confirmed AND (day, word) = (SELECT day, answer FROM wordles WHERE id = ?1 AND daily)";
/// The same, for the daily game of the day `?1`.
const CLAIMED_ON_DAY: &str =
    "NOT confirmed AND (day, word) = (SELECT day, answer FROM wordles WHERE day = ?1 AND daily)";

pub type WordleId = u32;

#[derive(Clone, Debug)]
pub struct PastWordle {
    /// Zero until it is stored.
    pub id: WordleId,
    pub daily: bool,
    pub day: u32,
    pub answer: String,
    /// Separated by spaces.
    pub guesses: String,
    pub hard: bool,
    /// The name of the list of possible answers that it is reviewed with.
    pub answers: String,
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

    /// A daily game replaces the one of its day. If that is the same game, its scores stay.
    pub fn record_wordle(&self, game: &PastWordle) -> Result<()> {
        let PastWordle { daily, day, answer, guesses, hard, answers, .. } = game;
        let sql = "INSERT INTO wordles (daily, day, answer, guesses, hard, answers) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET (answer, guesses, hard, answers, skill, luck) = (?3, ?4, ?5, ?6, NULL, NULL)
             WHERE (answer, guesses, hard, answers) != (?3, ?4, ?5, ?6)";
        self.transact(|db| {
            if *daily {
                db.execute(
                    &format!("DELETE FROM answers WHERE {CLAIMED_ON_DAY} AND word != ?2"),
                    (day, answer),
                )?;
            }
            Ok(db.execute(sql, (daily, day, answer, guesses, hard, answers)).map(drop)?)
        })
    }

    /// Adds a review's figures to its game, if the store still has that game.
    pub fn score_wordle(&self, game: &PastWordle, skill: f64, luck: f64) -> Result<()> {
        let PastWordle { daily, day, answer, guesses, hard, answers, .. } = game;
        let sql = "UPDATE wordles SET skill = ?, luck = ?
             WHERE (daily, answer, guesses, hard, answers) = (?, ?, ?, ?, ?) AND (NOT daily OR day = ?)";
        self.execute(sql, (skill, luck, daily, answer, guesses, hard, answers, day))
    }

    /// Moves a daily game to another day, in place of any there. What it said of its day's answer goes with it.
    pub fn redate_wordle(&self, id: WordleId, day: u32) -> Result<()> {
        self.transact(|db| {
            db.execute(&format!("DELETE FROM answers WHERE {CLAIMED_ON_DAY}"), [day])?;
            db.execute(&format!("UPDATE OR IGNORE answers SET day = ?2 WHERE {CLAIMED_BY_GAME}"), (id, day))?;
            db.execute(&format!("DELETE FROM answers WHERE {CLAIMED_BY_GAME}"), [id])?;
            change_one(
                db,
                "UPDATE OR REPLACE wordles SET day = ?2, skill = NULL, luck = NULL WHERE id = ?1 AND daily",
                (id, day),
            )
        })
    }

    pub fn delete_wordle(&self, id: WordleId) -> Result<()> {
        self.transact(|db| {
            db.execute(&format!("DELETE FROM answers WHERE {CLAIMED_BY_GAME}"), [id])?;
            change_one(db, "DELETE FROM wordles WHERE id = ?", [id])
        })
    }

    /// Oldest first: daily games by their day, then practice games in the order played.
    pub fn wordles(&self) -> Result<Vec<PastWordle>> {
        self.wordles_where("1 ORDER BY NOT daily, daily * day, id", ())
    }

    pub fn wordle(&self, id: WordleId) -> Result<PastWordle> {
        self.wordles_where("id = ?", [id])?.pop().ok_or(StoreError::Gone)
    }

    pub fn daily_wordle(&self, day: u32) -> Result<Option<PastWordle>> {
        Ok(self.wordles_where("daily AND day = ?", [day])?.pop())
    }

    /// A daily game of the very same words on another day.
    pub fn twin_of_wordle(&self, game: &PastWordle) -> Result<Option<PastWordle>> {
        let condition = "daily AND day != ? AND answer = ? AND guesses = ?";
        Ok(self.wordles_where(condition, (game.day, &game.answer, &game.guesses))?.pop())
    }

    fn wordles_where(&self, condition: &str, params: impl Params + Clone) -> Result<Vec<PastWordle>> {
        let sql = format!(
            "SELECT id, daily, day, answer, guesses, hard, answers, skill, luck FROM wordles WHERE {condition}"
        );
        self.query(&sql, params, |row| {
            let (id, daily, day, answer, guesses, hard, answers, skill, luck) = row.try_into()?;
            Ok(PastWordle { id, daily, day, answer, guesses, hard, answers, skill, luck })
        })
    }
}

impl PastWordle {
    /// Before any review.
    pub fn daily(day: u32, answer: Word, guesses: &[Word], hard: bool, answers: &str) -> Self {
        let guesses = guesses.iter().map(Word::as_str).collect::<Vec<_>>().join(" ");
        Self {
            id: 0,
            daily: true,
            day,
            answer: answer.into(),
            guesses,
            hard,
            answers: answers.into(),
            skill: None,
            luck: None,
        }
    }

    pub fn practice(day: u32, answer: Word, guesses: &[Word], hard: bool) -> Self {
        Self { daily: false, ..Self::daily(day, answer, guesses, hard, "classic") }
    }

    /// How many guesses it took, if it was won.
    pub fn score(&self) -> Option<usize> {
        self.guesses.ends_with(&self.answer).then(|| self.guesses.split(' ').count())
    }
}
