//! The Wordle service: the wordle crate's rules, joined to the store, the calendar and the NYT.
//! It has a part for each screen, and each part owns that screen's state.

mod advice;
mod board_stage;
mod board_state;
mod find;
mod followed;
mod grids;
mod help;
mod nyt;
mod past_answers;
mod practice;
mod review;
mod reviewer;
mod rows;
mod search_slot;
mod settings;
mod solve;
mod stats;
mod words;

use std::sync::Arc;

pub use advice::{AdviceView, GuessView};
pub use find::{Finder, Found, WordSource};
pub use grids::{GridFacts, GridRow, grid_facts, words_of_grid};
pub use help::WordCheck;
use hunch_net::Url;
pub use past_answers::{PastAnswers, PastAnswersView};
pub use practice::{PracticeGames, PracticeView};
use rand::rngs::StdRng;
pub use review::{ReviewScreen, Reviews, TypedGame};
pub use reviewer::ReviewView;
use serde::Serialize;
pub use settings::{WordleChange, WordleSettings};
pub use solve::{BoardView, Solve};
pub use stats::{Stats, WordleStats};
use ts_rs::TS;
pub use words::Listed;

use self::followed::FollowedAdvice;
use self::review::ReviewParts;
use self::reviewer::Reviewer;
use self::solve::SolveParts;
use self::words::Words;
use crate::calendar::Calendar;
use crate::dialogs::Dialogs;
use crate::failure::{Consent, Result};
use crate::store::{Document, Store};
use crate::updates::Updates;

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum WordleUpdate {
    Advice(AdviceView),
    Review(ReviewView),
    PracticeReview(ReviewView),
    PastAnswers(PastAnswersView),
}

pub struct WordleParts {
    pub store: Arc<Store>,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub updates: Updates<WordleUpdate>,
    pub rng: StdRng,
    /// Replaces the NYT's address.
    pub nyt: Option<Url>,
}

pub struct Wordle {
    settings: Arc<Document<WordleSettings>>,
    finder: Finder,
    solve: Solve,
    practice: PracticeGames,
    reviews: Reviews,
    stats: Stats,
    past_answers: Arc<PastAnswers>,
}

impl Wordle {
    pub fn new(WordleParts { store, calendar, dialogs, updates, rng, nyt }: WordleParts) -> Self {
        let settings = Arc::new(Document::new(&store, "Wordle settings"));
        let words = Arc::new(Words::new(&store, calendar.clone()));
        let followed = Arc::new(FollowedAdvice::new(&store));
        let reviewer = |wrap| Reviewer::new(store.clone(), updates.of(wrap));
        Self {
            finder: Finder::new(words.clone(), settings.clone(), dialogs.clone()),
            solve: Solve::new(SolveParts {
                store: store.clone(),
                words: words.clone(),
                settings: settings.clone(),
                followed: followed.clone(),
                calendar: calendar.clone(),
                updates: updates.of(WordleUpdate::Advice),
            }),
            practice: PracticeGames::new(
                &store,
                words.clone(),
                settings.clone(),
                calendar.clone(),
                reviewer(WordleUpdate::PracticeReview),
                rng,
            ),
            reviews: Reviews::new(ReviewParts {
                store: store.clone(),
                words,
                settings: settings.clone(),
                followed,
                calendar: calendar.clone(),
                reviewer: reviewer(WordleUpdate::Review),
            }),
            stats: Stats::new(store.clone(), calendar.clone(), dialogs),
            past_answers: Arc::new(PastAnswers::new(
                store.clone(),
                settings.clone(),
                calendar,
                nyt,
                updates.of(WordleUpdate::PastAnswers),
            )),
            settings,
        }
    }

    pub fn finder(&self) -> &Finder {
        &self.finder
    }

    pub fn solve(&self) -> &Solve {
        &self.solve
    }

    pub fn practice(&self) -> &PracticeGames {
        &self.practice
    }

    pub fn reviews(&self) -> &Reviews {
        &self.reviews
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn past_answers(&self) -> &Arc<PastAnswers> {
        &self.past_answers
    }

    pub fn settings(&self) -> WordleSettings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: WordleChange) -> WordleSettings {
        self.settings.with(|settings| settings.apply(change));
        match change {
            WordleChange::PracticeHard(_) | WordleChange::PracticeEasy(_) => self.practice.follow_settings(),
            WordleChange::KeepsHistory(true) => self.past_answers.keep_current(),
            WordleChange::KeepsHistory(false) => self.past_answers.stop_update(),
            _ => self.solve.follow_settings(change),
        }
        self.settings()
    }

    /// Reviews the game on the Solve board. If that asks for the word that was missed, `answer` gives it.
    pub fn review_board(&self, answer: Option<&str>, consent: Consent) -> Result<ReviewView> {
        match answer {
            None => self.reviews.review_board(self.solve.finished()?, consent),
            Some(answer) => self.reviews.review_lost_board(answer, consent),
        }
    }

    /// Drops the reviews, which were of games in a store that has been replaced.
    pub fn start_over(&self) {
        self.reviews.close();
        self.practice.clear_review();
    }
}
