//! Reviews games in the background, and holds the ones on show: the player's, and a friend's beside it.

mod verdict;
pub mod view;

use std::sync::Arc;

use hunch_app_base::{Failure, Result, Updates};
use hunch_wordle::solver::Effort;
use hunch_wordle::{PlayedGame, Review};
use parking_lot::Mutex;

use crate::advice::search_slot::{Search, SearchSlot};
use crate::game::Game;
use crate::history::counting::counted_as;
use crate::history::past_game::{PastWordle, Scores};
use crate::review::view::ReviewView;
use crate::variant::parts::ScreenParts;

/// Cheap to clone.
#[derive(Clone)]
pub struct Reviewer {
    parts: ScreenParts,
    updates: Updates<Box<ReviewView>>,
    shown: Arc<Mutex<Shown>>,
}

#[derive(Default)]
struct Shown {
    own: Place,
    friend: Place,
}

/// The place of one review on the screen.
#[derive(Default)]
struct Place {
    progress: Option<Progress>,
    search: SearchSlot,
}

struct Progress {
    game: Game,
    /// The figures so far, if there are any yet.
    review: Option<Review>,
    is_done: bool,
}

impl Reviewer {
    pub(crate) fn new(parts: ScreenParts, updates: Updates<Box<ReviewView>>) -> Self {
        Self { parts, updates, shown: Arc::default() }
    }

    pub fn view(&self) -> ReviewView {
        ReviewView::new(&self.parts, &self.shown.lock())
    }

    pub fn close(&self) -> ReviewView {
        self.shown.lock().own.clear();
        self.close_friend()
    }

    /// Gives the game in the stats the scores of the review on show, in place of those that it has.
    pub fn keep_new_scores(&self) -> Result<ReviewView> {
        let shown = self.shown.lock();
        let Some(Progress { game, review: Some(review), is_done: true }) = &shown.own.progress else {
            return Err(Failure::OutOfTurn);
        };
        let stored = stored_as_reviewed(&self.parts, game).ok_or(Failure::OutOfTurn)?;
        self.parts.store.score_wordle(&stored, scores_of(review))?;
        Ok(ReviewView::new(&self.parts, &shown))
    }

    pub(crate) fn close_friend(&self) -> ReviewView {
        self.shown.lock().friend.clear();
        self.view()
    }

    pub(crate) fn own_game(&self) -> Option<Game> {
        self.shown.lock().own.progress.as_ref().map(|progress| progress.game.clone())
    }

    pub(crate) fn show_own(&self, game: Game, played: PlayedGame) -> ReviewView {
        self.shown.lock().friend.clear();
        self.show(|shown| &mut shown.own, game, played)
    }

    pub(crate) fn show_friend(&self, game: Game, played: PlayedGame) -> ReviewView {
        self.show(|shown| &mut shown.friend, game, played)
    }

    /// Works out the scores of a game in the stats, and shows nothing.
    pub(crate) fn score(&self, game: Game, played: PlayedGame) {
        Self::new(self.parts.clone(), Updates::new(drop)).show_own(game, played);
    }

    fn show(&self, place: fn(&mut Shown) -> &mut Place, game: Game, played: PlayedGame) -> ReviewView {
        let mut shown = self.shown.lock();
        let search = place(&mut shown).search.start();
        place(&mut shown).progress = Some(Progress { game: game.clone(), review: None, is_done: false });
        let reviewer = self.clone();
        std::thread::spawn(move || {
            let publish = |review: &Review, is_done: bool| {
                let mut shown = reviewer.shown.lock();
                if !search.is_cancelled() {
                    place(&mut shown).progress =
                        Some(Progress { game: game.clone(), review: Some(review.clone()), is_done });
                    reviewer.updates.send(ReviewView::new(&reviewer.parts, &shown).into());
                }
            };
            let unscored =
                || stored_as_reviewed(&reviewer.parts, &game).filter(|stored| stored.scores.is_none());
            // The stats need their game's scores even if the player has gone on to another review.
            let to_the_end = Search::default();
            let solver = if unscored().is_some() { &to_the_end } else { &search }.solver(Effort::Standard);
            let Ok(review) = played.review(solver, &mut |review| publish(review, false)) else { return };
            if let Some(stored) = unscored() {
                reviewer
                    .parts
                    .store
                    .or_report(reviewer.parts.store.score_wordle(&stored, scores_of(&review)));
            }
            publish(&review, true);
        });
        ReviewView::new(&self.parts, &shown)
    }
}

impl Place {
    fn clear(&mut self) {
        self.search.cancel();
        self.progress = None;
    }
}

/// The game in the stats that a review of `game` is about. One with other rules would get another review.
fn stored_as_reviewed(parts: &ScreenParts, game: &Game) -> Option<PastWordle> {
    counted_as(parts, game).filter(|stored| stored.rules == game.rules)
}

fn scores_of(review: &Review) -> Scores {
    Scores { skill: review.skill, guesses_saved: review.luck, luck_score: Some(review.luck_score) }
}
