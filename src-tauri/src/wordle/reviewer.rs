//! Reviews one game at a time in the background, and holds the latest result for the page.

use std::sync::Arc;

use hunch_wordle::solver::Effort;
use hunch_wordle::{PlayedGame, Review};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use super::rows::RowView;
use super::search_slot::SearchSlot;
use crate::store::{PastWordle, Store};
use crate::updates::{Updates, next_turn};

#[derive(Clone, Default, Serialize, TS)]
pub struct ReviewView {
    turn: u32,
    stage: ReviewStage,
}

#[derive(Clone, Default, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReviewStage {
    #[default]
    Empty,
    /// A lost board cannot be reviewed until the player says what the word was.
    NeedsAnswer {
        date: String,
        rows: Vec<RowView>,
    },
    /// The figures so far, if there are any yet.
    Working {
        review: Option<Review>,
    },
    Done {
        review: Review,
        summary: String,
    },
}

pub struct Reviewer {
    store: Arc<Store>,
    updates: Updates<ReviewView>,
    searches: SearchSlot,
    latest: Arc<Mutex<ReviewView>>,
}

impl Reviewer {
    pub fn new(store: Arc<Store>, updates: Updates<ReviewView>) -> Self {
        Self { store, updates, searches: SearchSlot::default(), latest: Arc::default() }
    }

    pub fn view(&self) -> ReviewView {
        self.latest.lock().clone()
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.latest.lock().stage, ReviewStage::Empty)
    }

    /// Stops any review, and shows this instead.
    pub fn show(&self, stage: ReviewStage) -> ReviewView {
        self.searches.cancel();
        let mut latest = self.latest.lock();
        *latest = ReviewView { turn: next_turn(), stage };
        latest.clone()
    }

    /// The figures go to the stats if the game is `recorded` there.
    pub fn start(&self, game: PlayedGame, heading: String, recorded: Option<PastWordle>) -> ReviewView {
        let view = self.show(ReviewStage::Working { review: None });
        let search = self.searches.start();
        let (store, updates, latest) = (self.store.clone(), self.updates.clone(), self.latest.clone());
        std::thread::spawn(move || {
            let publish = |stage| {
                let mut latest = latest.lock();
                if !search.is_cancelled() {
                    *latest = ReviewView { turn: next_turn(), stage };
                    updates.send(latest.clone());
                }
            };
            let mut improved =
                |review: &Review| publish(ReviewStage::Working { review: Some(review.clone()) });
            let Ok(review) = game.review(search.solver(Effort::Standard), &mut improved) else { return };
            if let Some(past) = recorded {
                store.or_report(store.score_wordle(&past, review.skill, review.luck));
            }
            publish(ReviewStage::Done { summary: review.summary(&heading), review });
        });
        view
    }
}
