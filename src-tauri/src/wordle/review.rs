//! Reviews a game in the background, and sends each step to the page.

use std::sync::Arc;

use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::{PlayedGame, Review};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::host::Update;
use crate::store::PastWordle;

#[derive(Clone, Serialize, TS)]
pub struct ReviewView {
    turn: u32,
    review: Review,
    summary: String,
    done: bool,
}

/// Returns the turn that the updates will bear. If the game `counts`, its figures go to the stats.
pub fn start(app: Arc<App>, game: PlayedGame, past: PastWordle, counts: bool) -> u32 {
    let run = if past.daily { app.review.start() } else { app.practice_review.start() };
    let turn = run.turn;
    let heading = if past.daily { format!("Wordle {}", past.day) } else { "Hunch practice".into() };
    std::thread::spawn(move || {
        let send = |review: &Review, done| {
            let summary = review.summary(&heading);
            app.host.send(Update::Review(ReviewView { turn, review: review.clone(), summary, done }))
        };
        let solver = Solver::new(Effort::Standard).cancelled_by(&run.cancelled);
        let Ok(review) = game.review(solver, &mut |review| send(review, false)) else { return };
        if counts {
            app.or_notice(app.store.score_wordle(&past, review.skill, review.luck));
        }
        send(&review, true);
    });
    turn
}
