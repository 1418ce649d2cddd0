//! Past answers, and the player's own Wordle games.

use std::ops::Deref;
use std::sync::Arc;

use hunch_store::{Result, Store, StoreError, change_one};
use hunch_wordle::Word;
use rusqlite::Params;

/// The answer that the daily game `?1` gave its day, unless the NYT has confirmed it.
const CLAIMED_BY_GAME: &str =
    "NOT confirmed AND (day, word) = (SELECT day, answer FROM wordles WHERE id = ?1 AND daily AND game = '')";
/// The same, for the daily game of the day `?1` that has the name `?2`. Only English Wordle gives any.
const CLAIMED_ON_DAY: &str = "NOT confirmed AND (day, word) = (SELECT day, answer FROM wordles WHERE day = ?1 AND game = ?2 AND daily AND game = '')";

pub type WordleId = u32;

#[derive(Clone, Debug)]
pub struct PastWordle {
    /// Zero until it is stored.
    pub id: WordleId,
    /// Which language and how many boards. It is empty for English Wordle.
    pub game: String,
    pub daily: bool,
    pub day: u32,
    /// Both are separated by spaces. An answer that was never known is a question mark.
    pub answer: String,
    pub guesses: String,
    pub hard: bool,
    /// The name of the list of possible answers that it is reviewed with.
    pub answers: String,
    /// Both are there once the game has been reviewed.
    pub skill: Option<f64>,
    pub luck: Option<f64>,
}

/// The store, with Wordle's queries.
#[derive(Clone)]
pub struct WordleStore(pub Arc<Store>);

impl Deref for WordleStore {
    type Target = Arc<Store>;

    fn deref(&self) -> &Arc<Store> {
        &self.0
    }
}

impl WordleStore {
    pub fn answers(&self, confirmed_only: bool) -> Result<Vec<(u32, Word)>> {
        let rows =
            self.query("SELECT day, word FROM answers WHERE confirmed >= ?", [confirmed_only], |row| {
                Ok((row.get(0)?, row.get::<_, String>(1)?))
            })?;
        Ok(rows.into_iter().filter_map(|(day, word)| Some((day, word.parse().ok()?))).collect())
    }

    pub fn confirm_answer(&self, day: u32, word: Word) -> Result<()> {
        self.execute("REPLACE INTO answers VALUES (?, ?, 1)", (day, word.to_string()))
    }

    /// Sets or takes back what a board says the day's answer was. The NYT's word stands.
    pub fn claim_answer(&self, day: u32, word: Option<Word>) -> Result<()> {
        self.transact(|db| {
            db.execute("DELETE FROM answers WHERE day = ? AND NOT confirmed", [day])?;
            Ok(word.iter().try_for_each(|word| {
                db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, 0)", (day, word.to_string()))
                    .map(drop)
            })?)
        })
    }

    /// A daily game replaces the one of its day. If that is the same game, its scores stay.
    pub fn record_wordle(&self, past: &PastWordle) -> Result<()> {
        let PastWordle { game, daily, day, answer, guesses, hard, answers, .. } = past;
        let sql = "INSERT INTO wordles (daily, day, answer, guesses, hard, answers, game)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET (answer, guesses, hard, answers, skill, luck) = (?3, ?4, ?5, ?6, NULL, NULL)
             WHERE (answer, guesses, hard, answers) != (?3, ?4, ?5, ?6)";
        self.transact(|db| {
            if *daily {
                db.execute(
                    &format!("DELETE FROM answers WHERE {CLAIMED_ON_DAY} AND word != ?3"),
                    (day, game, answer),
                )?;
            }
            Ok(db.execute(sql, (daily, day, answer, guesses, hard, answers, game)).map(drop)?)
        })
    }

    /// Adds a review's figures to its game, if the store still has that game.
    pub fn score_wordle(&self, past: &PastWordle, skill: f64, luck: f64) -> Result<()> {
        let PastWordle { game, daily, day, answer, guesses, hard, answers, .. } = past;
        let sql = "UPDATE wordles SET skill = ?, luck = ?
             WHERE (game, daily, answer, guesses, hard, answers) = (?, ?, ?, ?, ?, ?) AND (NOT daily OR day = ?)";
        self.execute(sql, (skill, luck, game, daily, answer, guesses, hard, answers, day))
    }

    /// Moves a daily game to another day, in place of any there. What it said of its day's answer goes with it.
    pub fn redate_wordle(&self, &PastWordle { id, ref game, .. }: &PastWordle, day: u32) -> Result<()> {
        self.transact(|db| {
            db.execute(&format!("DELETE FROM answers WHERE {CLAIMED_ON_DAY}"), (day, game))?;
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

    pub fn daily_wordle(&self, game: &str, day: u32) -> Result<Option<PastWordle>> {
        Ok(self.wordles_where("daily AND game = ? AND day = ?", (game, day))?.pop())
    }

    /// A daily game of the very same words on another day.
    pub fn twin_of_wordle(&self, past: &PastWordle) -> Result<Option<PastWordle>> {
        let condition = "daily AND game = ? AND day != ? AND answer = ? AND guesses = ?";
        Ok(self.wordles_where(condition, (&past.game, past.day, &past.answer, &past.guesses))?.pop())
    }

    fn wordles_where(&self, condition: &str, params: impl Params + Clone) -> Result<Vec<PastWordle>> {
        let sql = format!(
            "SELECT id, game, daily, day, answer, guesses, hard, answers, skill, luck FROM wordles WHERE {condition}"
        );
        self.query(&sql, params, |row| {
            let (id, game, daily, day, answer, guesses, hard, answers, skill, luck) = row.try_into()?;
            Ok(PastWordle { id, game, daily, day, answer, guesses, hard, answers, skill, luck })
        })
    }
}

impl PastWordle {
    /// A daily game in normal mode, before any review. It has an answer for each board.
    pub fn new(game: String, day: u32, answers: &[Option<Word>], guesses: &[Word]) -> Self {
        let answers = answers.iter().map(|answer| answer.map_or_else(|| "?".into(), String::from));
        Self {
            id: 0,
            game,
            daily: true,
            day,
            answer: answers.collect::<Vec<_>>().join(" "),
            guesses: guesses.iter().map(Word::to_string).collect::<Vec<_>>().join(" "),
            hard: false,
            answers: "today".into(),
            skill: None,
            luck: None,
        }
    }

    /// Whether it has the same words as another.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.guesses, &self.answer) == (&other.guesses, &other.answer)
    }

    pub fn boards(&self) -> usize {
        self.answer.split(' ').count()
    }

    pub fn boards_solved(&self) -> usize {
        self.answer.split(' ').filter(|&answer| self.guesses.split(' ').any(|guess| guess == answer)).count()
    }

    /// How many guesses it took, if it was won.
    pub fn score(&self) -> Option<usize> {
        (self.boards_solved() == self.boards()).then(|| self.guesses.split(' ').count())
    }
}
