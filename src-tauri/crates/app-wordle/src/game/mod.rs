//! A game, as every screen keeps it. Its format and language are those of the screens that it is on.

pub mod doubts;
pub mod kept;
pub mod stage;
pub mod view;

use hunch_app_base::{Failure, Result};
use hunch_messages::message;
use hunch_wordle::{Format, GamePosition, PlayedGame, Position, Rows, Word};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::doubts::Doubts;
use crate::history::past_game::WordleId;
use crate::shared::Pictured;
use crate::variant::GameLanguage;
use crate::variant::parts::ScreenParts;

/// A board and one of its rows, both counted from zero.
pub type Line = (usize, usize);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    pub rules: Rules,
    pub rows: Rows,
    /// The day of its puzzle. `None` until Hunch can tell, or has been told.
    pub day: Option<u32>,
    pub owner: Owner,
    /// The game in the stats that this one is. Counting it again corrects that one.
    pub stored: Option<WordleId>,
    /// The lines whose tiles the player has begun to tap, until they are done.
    pub colouring: Vec<Line>,
    /// The player has said that so many rows, from the top, have no slip.
    pub rows_checked: usize,
    pub doubts: Doubts,
    /// The picture that it came from, as read in a language that fits it better.
    pub other_reading: Option<(GameLanguage, Pictured)>,
    /// The words that Hunch has put to a friend's colours.
    pub guessed_words: Vec<Word>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Rules {
    pub hard: bool,
    pub answers: Answers,
}

/// Which words can be the answer in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Answers {
    #[default]
    Today,
    Classic,
    All,
}

/// Whose game it is, which decides where it counts.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Owner {
    /// The player's game of its day.
    #[default]
    Player,
    /// A what-if.
    Nobody,
    Practice,
    Friend,
}

impl Game {
    /// For each board, if it is known.
    pub fn answers(&self, format: Format) -> Vec<Option<Word>> {
        (0..format.boards()).map(|board| self.rows.answer(board)).collect()
    }

    pub fn is_won(&self, format: Format) -> bool {
        (0..format.boards()).all(|board| self.rows.winning_row(board).is_some())
    }

    /// Whether it is won, or has used all its guesses.
    pub fn is_over(&self, format: Format) -> bool {
        self.is_won(format) || self.rows.guesses().len() >= format.rows()
    }

    /// The game before its first guess, with words weighed as they were on its day.
    /// Its own words are allowed even if Hunch does not know them, since the player has vouched for them.
    pub fn start(&self, parts: &ScreenParts) -> GamePosition {
        let format = parts.format();
        let day = self.day.unwrap_or(parts.calendar.today());
        let list = parts.words.list_on(self.rules.answers, day);
        let list = list.including(self.answers(format).into_iter().flatten()).accepting_anything();
        let board = Position::new(&list, self.rules.hard).advising_familiar(parts.settings.get().familiar);
        let board = if self.follows_history(parts) { parts.openers.added_to(board, day) } else { board };
        GamePosition::new(&board, format)
    }

    /// Whether the NYT's past answers weigh its words.
    pub fn follows_history(&self, parts: &ScreenParts) -> bool {
        self.rules.answers == Answers::Today && parts.words.variant().is_nyts()
    }

    /// The game as a review takes it.
    pub fn played(&self, parts: &ScreenParts) -> Result<PlayedGame> {
        let answers: Option<Vec<Word>> = self.answers(parts.format()).into_iter().collect();
        let answers = answers.ok_or_else(|| Failure::input(message!("review-needs-answers")))?;
        PlayedGame::new(&self.start(parts), &answers, &self.rows.guesses()).map_err(Failure::input)
    }

    /// The lines that the player is colouring, or has yet to.
    pub fn lines_to_colour(&self, position: &GamePosition) -> Vec<Line> {
        if self.colouring.is_empty() { self.rows.uncoloured(position) } else { self.colouring.clone() }
    }

    /// One row, on each board on show that it was played on.
    pub fn lines_of_row(&self, position: &GamePosition, row: usize) -> Vec<Line> {
        let has_it = |&board: &usize| position.is_shown(board) && row < self.rows.length_on(board);
        (0..position.boards().len()).filter(has_it).map(|board| (board, row)).collect()
    }
}
