//! The Review screen: a typed game, the finished board, or a game from the stats.
//! No game takes another's place in the stats without the player's consent.

pub mod grids;
pub mod reviewer;

use std::sync::Arc;

use hunch_app_base::calendar::{date_of, day_of};
use hunch_app_base::{Consent, Failure, Result};
use hunch_wordle::{PlayedGame, Position, ROWS, Word};
use jiff::civil::Date;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::pictures::Shared;
use crate::board::rows::rows;
use crate::game::parts::ScreenParts;
use crate::game::settings::Answers;
use crate::game::words::Words;
use crate::history::past_games::{described, may_replace, replacement};
use crate::history::queries::{PastWordle, WordleId};
use crate::review::grids::{GridFacts, GridRow};
use crate::review::reviewer::{ReviewStage, ReviewView, Reviewer, Standing};
use crate::solve::FinishedBoard;
use crate::solve::followed::FollowedAdvice;

/// The Review screen's fields, as they were typed.
#[derive(Deserialize, TS)]
pub struct TypedGame {
    /// Separated by spaces, commas or line ends.
    guesses: String,
    /// `None` if the player has not said.
    outcome: Option<TypedOutcome>,
    date: String,
    hard: bool,
    /// Weigh the original 2,309 answers equally, rather than as they stood that day.
    classic: bool,
    /// Make it that day's game in the stats. Otherwise it is only a what-if.
    counts: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum TypedOutcome {
    Solved,
    Missed { answer: String },
}

#[derive(Serialize, TS)]
pub struct ReviewScreen {
    today: String,
    view: ReviewView,
}

pub struct Reviews {
    parts: ScreenParts,
    followed: Arc<FollowedAdvice>,
    reviewer: Reviewer,
    /// The board whose word the player has been asked for. Solve may have gone on to another by then.
    lost_board: Mutex<Option<FinishedBoard>>,
}

impl Reviews {
    pub(crate) fn new(parts: ScreenParts, followed: Arc<FollowedAdvice>, reviewer: Reviewer) -> Self {
        Self { parts, followed, reviewer, lost_board: Mutex::default() }
    }

    pub fn screen(&self) -> ReviewScreen {
        ReviewScreen { today: date_of(self.parts.calendar.today()).to_string(), view: self.reviewer.view() }
    }

    /// What a picture or a shared result says of its game, for the form.
    pub fn facts_of(&self, shared: Shared) -> Result<GridFacts> {
        GridFacts::new(&self.parts.words, shared)
    }

    pub fn words_of_grid(&self, text: &str, answer: &str) -> Result<Vec<GridRow>> {
        grids::words_of_grid(&self.parts.words, text, answer)
    }

    /// Goes back to the form.
    pub fn close(&self) -> ReviewView {
        self.reviewer.show(ReviewStage::Empty)
    }

    pub fn review_typed(&self, typed: &TypedGame, consent: Consent) -> Result<ReviewView> {
        let guesses =
            typed.guesses.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let guesses: Vec<Word> = guesses.map(|guess| self.parts.words.typed(guess)).collect::<Result<_>>()?;
        let answer = typed_answer(&self.parts.words, &guesses, typed.outcome.as_ref())?;
        let answers = if typed.classic { Answers::Classic } else { Answers::Today };
        let game = self.daily_game(self.typed_day(&typed.date)?, answer, &guesses, typed.hard, answers);
        // A game that is neither won nor out of guesses is still going, and is no result yet.
        let is_finished = game.score().is_some() || guesses.len() == ROWS;
        self.review(
            game,
            if typed.counts && is_finished { Standing::InStats } else { Standing::WhatIf },
            consent,
        )
    }

    pub(crate) fn review_board(&self, board: FinishedBoard, consent: Consent) -> Result<ReviewView> {
        if let Some(answer) = self.known_answer(&board.position, board.day) {
            return self.review_finished(board, answer, consent);
        }
        let rows = rows(&Position::new(&self.parts.words.every_word(), false), board.position.clues());
        let date = date_of(board.day).to_string();
        *self.lost_board.lock() = Some(board);
        Ok(self.reviewer.show(ReviewStage::NeedsAnswer { date, rows }))
    }

    pub(crate) fn review_lost_board(&self, answer: &str, consent: Consent) -> Result<ReviewView> {
        let board = self.lost_board.lock().clone().ok_or(Failure::OutOfTurn)?;
        self.review_finished(board, self.parts.words.typed(answer)?, consent)
    }

    fn review_finished(&self, board: FinishedBoard, answer: Word, consent: Consent) -> Result<ReviewView> {
        let FinishedBoard { position, day, answers } = board;
        let clues = position.clues();
        if let Some(misfit) = position.ignored_clue(answer) {
            return Err(Failure::input(format!("'{answer}' does not fit your board: {misfit}")));
        }
        let guesses: Vec<Word> = clues.iter().map(|clue| clue.guess).collect();
        self.review(
            self.daily_game(day, answer, &guesses, position.is_hard(), answers),
            Standing::InStats,
            consent,
        )
    }

    pub fn reopen(&self, id: WordleId) -> Result<ReviewView> {
        let game = self.parts.store.wordle(id)?;
        Ok(self.reviewer.start(self.played(&game)?, game, Standing::InStats))
    }

    /// Moves a daily game to another day, whose words were weighed otherwise, and scores it afresh.
    pub fn redate(&self, id: WordleId, date: &str, consent: Consent) -> Result<()> {
        let day = self.typed_day(date)?;
        let game = self.parts.store.wordle(id)?;
        if game.day == day {
            return Ok(());
        }
        let moved = PastWordle { day, ..game.clone() };
        may_replace(&self.parts, &moved, consent)?;
        self.move_game(&game, day)?;
        self.close();
        // A game of a word file that has since been forgotten cannot be scored again, but can be moved.
        if let Ok(played) = self.played(&moved) {
            self.reviewer.score(played, moved);
        }
        Ok(())
    }

    pub fn delete(&self, id: WordleId, consent: Consent) -> Result<()> {
        let question =
            format!("Delete {} from your stats?", described(&self.parts, &self.parts.store.wordle(id)?));
        consent.require(question, "Delete it", "Keep it")?;
        self.parts.store.delete_wordle(id)?;
        self.close();
        Ok(())
    }

    /// The word of a board that was won, that only one word fits, or whose day the NYT has told of.
    fn known_answer(&self, position: &Position, day: u32) -> Option<Word> {
        let won = position.clues().last().filter(|clue| clue.wins()).map(|clue| clue.guess);
        let only = position.chances().next().filter(|_| position.count() == 1).map(|(word, _)| word);
        let store = &self.parts.store;
        let told = || {
            store
                .or_report(store.answers(true))
                .into_iter()
                .find(|&(of, word)| self.parts.words.is_english() && of == day && position.can_be(word))
        };
        won.or(only).or_else(|| told().map(|(_, word)| word))
    }

    fn daily_game(
        &self,
        day: u32,
        answer: Word,
        guesses: &[Word],
        hard: bool,
        answers: Answers,
    ) -> PastWordle {
        let game = PastWordle::new(self.parts.words.key(), day, &[Some(answer)], guesses);
        PastWordle { hard, answers: answers.name().into(), ..game }
    }

    fn typed_day(&self, date: &str) -> Result<u32> {
        let date: Date = date
            .parse()
            .map_err(|_| Failure::input("give the puzzle's whole date: its day, month and year"))?;
        let day = day_of(date).filter(|&day| day <= self.parts.calendar.today());
        day.ok_or_else(|| Failure::input("the date must be from 2021-06-19, the first Wordle, up to today"))
    }

    fn review(&self, game: PastWordle, standing: Standing, consent: Consent) -> Result<ReviewView> {
        let played = self.played(&game)?;
        if standing == Standing::InStats {
            self.make_room_for(&game, consent)?;
            self.parts.store.or_report(self.parts.store.record_wordle(&game));
        }
        Ok(self.reviewer.start(played, game, standing))
    }

    /// A game that the stats have under another date is being corrected, and must not count twice.
    fn make_room_for(&self, game: &PastWordle, consent: Consent) -> Result<()> {
        let Some(twin) = self.parts.store.twin_of_wordle(game)? else {
            return may_replace(&self.parts, game, consent);
        };
        let replacement = replacement(&self.parts, game)?;
        let moving = format!("Move {} to {}?", described(&self.parts, &twin), date_of(game.day));
        let question = [Some(moving), replacement].into_iter().flatten().collect::<Vec<_>>().join(" ");
        consent.require(question, "Move it", "Leave it")?;
        self.move_game(&twin, game.day)
    }

    fn move_game(&self, game: &PastWordle, day: u32) -> Result<()> {
        self.parts.store.redate_wordle(game, day)?;
        self.followed.copy_day(game.day, day);
        Ok(())
    }

    /// The game, with words weighed as Solve weighed them on its day.
    fn played(&self, game: &PastWordle) -> Result<PlayedGame> {
        let list = self.parts.words.list_on(Answers::named(&game.answers), game.day);
        let start = Position::new(&list, game.hard).advising_familiar(self.parts.settings.get().familiar);
        let guesses: Vec<Word> =
            game.guesses.split(' ').map(|guess| self.parts.words.typed(guess)).collect::<Result<_>>()?;
        let played = PlayedGame::new(&start, self.parts.words.typed(&game.answer)?, &guesses)
            .map_err(Failure::input)?;
        Ok(if game.daily { played.with_advice(self.followed.on(game.day)) } else { played })
    }
}

fn typed_answer(words: &Words, guesses: &[Word], outcome: Option<&TypedOutcome>) -> Result<Word> {
    let last = *guesses.last().ok_or_else(|| Failure::input("type the words that you played"))?;
    match outcome {
        Some(TypedOutcome::Missed { answer }) if answer.trim().is_empty() => {
            Err(Failure::input("type the word that you missed"))
        }
        Some(TypedOutcome::Missed { answer }) => words.typed(answer),
        // A game that ends sooner has been won, but six words may be six misses.
        None if guesses.len() == ROWS => Err(Failure::input(format!(
            "was {} right? Choose Solved or Missed",
            words.alphabet().capitals(last)
        ))),
        Some(TypedOutcome::Solved) | None => Ok(last),
    }
}
