//! A game in the stats.

use std::collections::BTreeMap;

use hunch_app_base::calendar::date_of;
use hunch_messages::{Message, message};
use hunch_wordle::{Feedback, Rows, Word, skill_score};

use crate::game::{Game, Owner, Rules};
use crate::variant::Variant;
use crate::variant::words::Words;

pub type WordleId = u32;

#[derive(Clone, Debug)]
pub struct PastWordle {
    /// Zero until it is stored. No other game ever gets the same one.
    pub id: WordleId,
    /// The key of its variant.
    pub variant: String,
    /// Otherwise it was practice.
    pub daily: bool,
    pub day: u32,
    /// For each board. `None` if the player never knew it.
    pub answers: Vec<Option<Word>>,
    pub guesses: Vec<Word>,
    /// The colours that the player gave each row, by board. The others follow from the answers.
    pub given: Vec<BTreeMap<usize, Feedback>>,
    pub rules: Rules,
    /// `None` until it has been reviewed.
    pub scores: Option<Scores>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    /// From 0 to 100.
    pub skill: f64,
    pub guesses_saved: f64,
    /// From 0 to 99. Games from format 5 and earlier lack it until it is first wanted.
    pub luck_score: Option<u8>,
}

impl PastWordle {
    pub fn of(game: &Game, day: u32, variant: &Variant) -> Self {
        Self {
            id: 0,
            variant: variant.key(),
            daily: game.owner != Owner::Practice,
            day,
            answers: game.answers(variant.format),
            guesses: game.rows.guesses(),
            given: game.rows.given(),
            rules: game.rules,
            scores: None,
        }
    }

    pub fn as_game(&self) -> Game {
        Game {
            rules: self.rules,
            rows: Rows::finished(&self.guesses, &self.answers, &self.given),
            day: Some(self.day),
            owner: if self.daily { Owner::Player } else { Owner::Practice },
            stored: Some(self.id),
            ..Game::default()
        }
    }

    pub fn has_the_words_of(&self, other: &Self) -> bool {
        (&self.guesses, &self.answers) == (&other.guesses, &other.answers)
    }

    /// Whether the two would get the same review.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.has_the_words_of(other) && (self.day, self.rules) == (other.day, other.rules)
    }

    /// How many guesses it took, if it was won.
    pub fn score(&self) -> Option<usize> {
        (self.boards_solved() == self.answers.len()).then_some(self.guesses.len())
    }

    /// From 0 to 99, as the screens show it.
    pub fn skill_score(&self) -> Option<u8> {
        self.scores.map(|scores| skill_score(scores.skill))
    }

    pub fn luck_score(&self) -> Option<u8> {
        self.scores?.luck_score
    }

    /// "CRANE in 3", "CRANE, missed", "All 4 boards in 8" or "3 of 4 boards solved".
    pub fn result(&self, words: &Words) -> Message {
        match (&self.answers[..], self.score()) {
            (&[Some(answer)], Some(score)) => message!("result-won", word = words.capitals(answer), score),
            (&[Some(answer)], None) => message!("result-missed-word", word = words.capitals(answer)),
            ([None], _) => message!("result-missed"),
            ([_, _], Some(score)) => message!("result-both-boards", score),
            (boards, Some(score)) => message!("result-all-boards", boards = boards.len(), score),
            (boards, None) => {
                message!("result-some-boards", solved = self.boards_solved(), boards = boards.len())
            }
        }
    }

    /// Its result, and its mode if that was hard.
    pub fn described(&self, words: &Words) -> Message {
        let result = self.result(words);
        if self.rules.hard { message!("result-in-hard-mode", result) } else { result }
    }

    pub fn date(&self) -> Message {
        Message::date(date_of(self.day))
    }

    fn boards_solved(&self) -> usize {
        self.answers.iter().flatten().filter(|answer| self.guesses.contains(answer)).count()
    }
}
