//! Past answers, and the player's own Wordle games.

use std::ops::Deref;
use std::sync::Arc;

use hunch_store::{Result, Store, StoreError, change_one, json};
use hunch_wordle::Word;
use rusqlite::{Params, Row};

use crate::game::{Answers, Rules};
use crate::history::past_game::{PastWordle, Scores, WordleId};

/// Stands for an answer that was never known.
const UNKNOWN: &str = "?";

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
    /// The days and answers that the NYT has told, oldest first.
    pub fn confirmed_answers(&self) -> Result<Vec<(u32, Word)>> {
        self.answers("SELECT day, word FROM answers WHERE confirmed ORDER BY day")
    }

    /// Each day's answer: the NYT's, or else that of the player's game, or else one that an older format noted.
    pub fn known_answers(&self) -> Result<Vec<(u32, Word)>> {
        self.answers(
            "SELECT day, word, max(trust) FROM (
                SELECT day, word, 2 * confirmed AS trust FROM answers
                UNION ALL SELECT day, answer, 1 FROM wordles WHERE daily AND game = ''
            ) GROUP BY day",
        )
    }

    fn answers(&self, sql: &str) -> Result<Vec<(u32, Word)>> {
        let rows = self.query(sql, (), |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
        Ok(rows.into_iter().filter_map(|(day, word)| Some((day, word.parse().ok()?))).collect())
    }

    pub fn confirm_answer(&self, day: u32, word: Word) -> Result<()> {
        self.execute("REPLACE INTO answers VALUES (?, ?, 1)", (day, word.to_string()))
    }

    /// Adds a game, or changes the one that has its id. A daily game replaces any other of its day.
    pub fn save_wordle(&self, past: &PastWordle) -> Result<WordleId> {
        let sql = "REPLACE INTO wordles (id, game, daily, day, answer, guesses, colours, hard, answers, skill, luck, luck_score)
             VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let PastWordle { id, variant, daily, day, rules, scores, .. } = past;
        let (answer, guesses, colours) = (past.answers_as_text(), past.guesses_as_text(), json(&past.given));
        let (skill, luck) = scores.map(|scores| (scores.skill, scores.guesses_saved)).unzip();
        let list = list_name(rules.answers);
        let values = (
            id,
            variant,
            daily,
            day,
            &answer,
            &guesses,
            &colours,
            rules.hard,
            list,
            skill,
            luck,
            past.luck_score(),
        );
        self.transact(|db| Ok(db.query_one(sql, values, |row| row.get(0))?))
    }

    /// Sets a game's scores, unless the game has been changed or deleted since it was read.
    pub fn score_wordle(&self, past: &PastWordle, scores: Scores) -> Result<()> {
        let sql = "UPDATE wordles SET skill = ?, luck = ?, luck_score = ? WHERE (id, day, answer, guesses, hard) = (?, ?, ?, ?, ?)";
        let Scores { skill, guesses_saved, luck_score } = scores;
        let (answer, guesses) = (past.answers_as_text(), past.guesses_as_text());
        self.execute(
            sql,
            (skill, guesses_saved, luck_score, past.id, past.day, &answer, &guesses, past.rules.hard),
        )
    }

    pub fn delete_wordle(&self, id: WordleId) -> Result<()> {
        self.transact(|db| change_one(db, "DELETE FROM wordles WHERE id = ?", [id]))
    }

    /// The games of every variant.
    pub fn wordles(&self) -> Result<Vec<PastWordle>> {
        self.wordles_where("1", ())
    }

    pub fn wordles_of(&self, variant: &str) -> Result<Vec<PastWordle>> {
        self.wordles_where("game = ?", [variant])
    }

    pub fn wordle(&self, id: WordleId) -> Result<PastWordle> {
        self.wordles_where("id = ?", [id])?.pop().ok_or(StoreError::Gone)
    }

    pub fn daily_wordle(&self, variant: &str, day: u32) -> Result<Option<PastWordle>> {
        Ok(self.wordles_where("daily AND game = ? AND day = ?", (variant, day))?.pop())
    }

    /// A daily game of the very same words on another day.
    pub fn twin_of_wordle(&self, past: &PastWordle) -> Result<Option<PastWordle>> {
        let condition = "daily AND game = ? AND day != ? AND answer = ? AND guesses = ?";
        Ok(self
            .wordles_where(
                condition,
                (&past.variant, past.day, past.answers_as_text(), past.guesses_as_text()),
            )?
            .pop())
    }

    /// Oldest first: daily games by their day, then practice games in the order played.
    fn wordles_where(&self, condition: &str, params: impl Params + Clone) -> Result<Vec<PastWordle>> {
        self.query(
            &format!("SELECT * FROM wordles WHERE {condition} ORDER BY NOT daily, daily * day, id"),
            params,
            read_wordle,
        )
    }
}

impl PastWordle {
    /// As the store and the export have them: separated by spaces.
    pub fn answers_as_text(&self) -> String {
        let answers = self.answers.iter().map(|answer| answer.map_or_else(|| UNKNOWN.into(), String::from));
        answers.collect::<Vec<_>>().join(" ")
    }

    pub fn guesses_as_text(&self) -> String {
        self.guesses.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn read_wordle(row: &Row) -> rusqlite::Result<PastWordle> {
    let text = |column| row.get::<_, String>(column);
    let (list, luck_score) = (text("answers")?, row.get("luck_score")?);
    let answers = [Answers::Classic, Answers::All].into_iter().find(|&answers| list_name(answers) == list);
    let figures: Option<(f64, f64)> = Option::zip(row.get("skill")?, row.get("luck")?);
    Ok(PastWordle {
        id: row.get("id")?,
        variant: text("game")?,
        daily: row.get("daily")?,
        day: row.get("day")?,
        answers: text("answer")?.split(' ').map(Word::from_letters).collect(),
        guesses: text("guesses")?.split(' ').filter_map(Word::from_letters).collect(),
        // If these are damaged, the colours still follow from the answers.
        given: serde_json::from_str(&text("colours")?).unwrap_or_default(),
        rules: Rules { hard: row.get("hard")?, answers: answers.unwrap_or_default() },
        scores: figures.map(|(skill, guesses_saved)| Scores { skill, guesses_saved, luck_score }),
    })
}

fn list_name(answers: Answers) -> &'static str {
    match answers {
        Answers::Today => "today",
        Answers::Classic => "classic",
        Answers::All => "all",
    }
}
