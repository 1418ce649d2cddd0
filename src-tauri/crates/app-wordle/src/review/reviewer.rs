//! Reviews games in the background, and holds the latest one's result for the page.

use std::sync::Arc;

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Updates, next_turn};
use hunch_wordle::solver::Effort;
use hunch_wordle::{PlayedGame, Review};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::board::rows::RowView;
use crate::board::search_slot::{Search, SearchSlot};
use crate::game::parts::ScreenParts;
use crate::game::settings::Answers;
use crate::history::queries::PastWordle;

#[derive(Clone, Serialize, TS)]
pub struct ReviewView {
    turn: u32,
    stage: ReviewStage,
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReviewStage {
    Empty,
    /// A lost board cannot be reviewed until the player says what the word was.
    NeedsAnswer {
        date: String,
        rows: Vec<RowView>,
    },
    /// The figures so far, if there are any yet.
    Working {
        game: ReviewedGame,
        review: Option<Review>,
    },
    Done {
        game: ReviewedGame,
        review: Review,
        summary: String,
    },
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedGame {
    /// `None` for a practice game.
    date: Option<String>,
    hard: bool,
    /// Whether only the original 2,309 answers are weighed.
    classic: bool,
    in_stats: bool,
}

/// Whether a game is one of the player's own results.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    InStats,
    WhatIf,
}

pub struct Reviewer {
    parts: ScreenParts,
    updates: Updates<ReviewView>,
    /// The review that the page is showing.
    shown: SearchSlot,
    latest: Arc<Mutex<ReviewView>>,
}

impl Reviewer {
    pub fn new(parts: ScreenParts, updates: Updates<ReviewView>) -> Self {
        let empty = ReviewView { turn: next_turn(), stage: ReviewStage::Empty };
        Self { parts, updates, shown: SearchSlot::default(), latest: Arc::new(empty.into()) }
    }

    pub fn view(&self) -> ReviewView {
        self.latest.lock().clone()
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.latest.lock().stage, ReviewStage::Empty)
    }

    /// Shows this instead of any review.
    pub fn show(&self, stage: ReviewStage) -> ReviewView {
        self.shown.cancel();
        let mut latest = self.latest.lock();
        *latest = ReviewView { turn: next_turn(), stage };
        latest.clone()
    }

    pub fn start(&self, played: PlayedGame, past: PastWordle, standing: Standing) -> ReviewView {
        let date = past.daily.then(|| date_of(past.day).to_string());
        let classic = Answers::named(&past.answers) == Answers::Classic;
        let game = ReviewedGame { date, hard: past.hard, classic, in_stats: standing == Standing::InStats };
        let view = self.show(ReviewStage::Working { game: game.clone(), review: None });
        let shown = self.shown.start();
        let heading = self.heading(&past);
        let (store, updates, latest) = (self.parts.store.clone(), self.updates.clone(), self.latest.clone());
        std::thread::spawn(move || {
            let publish = |stage| {
                let mut latest = latest.lock();
                if !shown.is_cancelled() {
                    *latest = ReviewView { turn: next_turn(), stage };
                    updates.send(latest.clone());
                }
            };
            // The stats need their game's scores even if the player has gone on to another review.
            let to_the_end = Search::default();
            let search = if standing == Standing::InStats { &to_the_end } else { &shown };
            let mut improved = |review: &Review| {
                publish(ReviewStage::Working { game: game.clone(), review: Some(review.clone()) })
            };
            let Ok(review) = played.review(search.solver(Effort::Standard), &mut improved) else { return };
            if standing == Standing::InStats {
                store.or_report(store.score_wordle(&past, review.skill, review.luck));
            }
            publish(ReviewStage::Done { game, summary: review.summary(&heading), review });
        });
        view
    }

    /// What the summary that can be shared calls a game.
    fn heading(&self, past: &PastWordle) -> String {
        match (past.daily, self.parts.words.is_english()) {
            (true, true) => format!("Wordle {}", past.day),
            (true, false) => format!("{} {}", self.parts.words.game().name(), date_of(past.day)),
            (false, _) => "Hunch practice".into(),
        }
    }

    /// Works out a stored game's scores, and shows nothing.
    pub fn score(&self, played: PlayedGame, past: PastWordle) {
        Self::new(self.parts.clone(), Updates::new(drop)).start(played, past, Standing::InStats);
    }
}
