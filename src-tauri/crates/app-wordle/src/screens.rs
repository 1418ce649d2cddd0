//! The screens of one game, each with its own state.

use std::sync::Arc;

use hunch_app_base::{Dialogs, Failure, Result, Updates};
use parking_lot::Mutex;
use rand::rngs::StdRng;

use crate::find::Finder;
use crate::game::parts::ScreenParts;
use crate::game::words::Words;
use crate::history::stats::Stats;
use crate::practice::PracticeGames;
use crate::review::Reviews;
use crate::review::reviewer::Reviewer;
use crate::several::practice::SeveralPractice;
use crate::several::solve::SeveralSolve;
use crate::solve::Solve;
use crate::solve::followed::FollowedAdvice;
use crate::update::WordleUpdate;

pub struct Screens {
    pub words: Arc<Words>,
    pub stats: Stats,
    pub finder: Finder,
    /// These three are for a game of one board.
    pub solve: Solve,
    pub practice: PracticeGames,
    pub reviews: Reviews,
    several: Option<(SeveralSolve, SeveralPractice)>,
}

impl Screens {
    pub(crate) fn new(
        parts: ScreenParts,
        dialogs: &Dialogs,
        updates: &Updates<WordleUpdate>,
        rng: &Arc<Mutex<StdRng>>,
    ) -> Self {
        let followed = Arc::new(FollowedAdvice::new(&parts));
        let reviewer = |wrap| Reviewer::new(parts.clone(), updates.of(wrap));
        let several = parts.words.game().format.map(|format| {
            let solve = SeveralSolve::new(parts.clone(), format, updates.of(WordleUpdate::SeveralAdvice));
            (solve, SeveralPractice::new(parts.clone(), format, rng.clone()))
        });
        Self {
            finder: Finder::new(parts.clone(), dialogs.clone()),
            solve: Solve::new(parts.clone(), followed.clone(), updates.of(WordleUpdate::Advice)),
            practice: PracticeGames::new(parts.clone(), reviewer(WordleUpdate::PracticeReview), rng.clone()),
            reviews: Reviews::new(parts.clone(), followed, reviewer(WordleUpdate::Review)),
            words: parts.words.clone(),
            stats: Stats::new(parts, dialogs.clone()),
            several,
        }
    }

    pub fn several_solve(&self) -> Result<&SeveralSolve> {
        self.several.as_ref().map(|(solve, _)| solve).ok_or(Failure::OutOfTurn)
    }

    pub fn several_practice(&self) -> Result<&SeveralPractice> {
        self.several.as_ref().map(|(_, practice)| practice).ok_or(Failure::OutOfTurn)
    }

    pub fn stop_searching(&self) {
        self.solve.stop_searching();
        self.several.iter().for_each(|(solve, _)| solve.stop_searching());
    }

    /// Ends the work whose results the page would take for another game's.
    pub(crate) fn close(&self) {
        self.stop_searching();
        self.reviews.close();
        self.practice.clear_review();
    }
}
