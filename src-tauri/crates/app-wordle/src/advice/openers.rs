//! Keeps the best openers up to date as new answers change the weights of `today`.
//!
//! A search takes some seconds of one core, so it runs only for a player who uses Solve, only while the app is on
//! show, and at most once a week for each mode.

use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_store::Document;
use hunch_wordle::Position;
use hunch_wordle::solver::{Effort, OpenerSearch, Rating};
use hunch_wordle::today::History;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::advice::search_slot::SearchSlot;
use crate::history::queries::WordleStore;

const DAYS_BETWEEN_SEARCHES: u32 = 7;
/// About a year's, for the reviews of earlier games.
const SEARCHES_KEPT: usize = 60;

pub struct Openers {
    /// The latest is last.
    searched: Document<Vec<Searched>>,
    calendar: Calendar,
    slot: SearchSlot,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The search that is running, or that waits for the app to be shown again.
    unfinished: Option<Arc<Unfinished>>,
    is_hidden: bool,
}

struct Unfinished {
    search: OpenerSearch,
    later_answers: usize,
}

#[derive(Clone, Serialize, Deserialize)]
struct Searched {
    mode: Mode,
    /// The day on which it ended. That day's game has had its advice already, so it serves the days after.
    day: u32,
    /// How many answers were known, beyond the bundled ones.
    later_answers: usize,
    ratings: Vec<Rating>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Mode {
    hard: bool,
    familiar: bool,
}

impl Mode {
    fn of(start: &Position) -> Self {
        Self { hard: start.is_hard(), familiar: start.advises_familiar() }
    }
}

impl Openers {
    pub fn new(store: &WordleStore, calendar: Calendar) -> Self {
        Self {
            searched: Document::new(store, "openers"),
            calendar,
            slot: SearchSlot::default(),
            state: Mutex::default(),
        }
    }

    /// The empty board of a day, with the openers of the last search before that day.
    pub fn added_to(&self, start: Position, day: u32) -> Position {
        let mode = Mode::of(&start);
        let last =
            self.searched.look(|all| all.iter().rfind(|one| one.mode == mode && one.day < day).cloned());
        start.with_openers(last.map(|last| last.ratings).unwrap_or_default())
    }

    /// Begins a search for today's empty board if one is due. `history` is what its weights come from.
    pub fn keep_current(self: &Arc<Self>, start: &Position, history: &History) {
        let (mode, today) = (Mode::of(start), self.calendar.today());
        let last = self.searched.look(|all| all.iter().rfind(|one| one.mode == mode).cloned());
        let is_due = history.has_moved_on_from(last.as_ref().map_or(0, |last| last.later_answers))
            && last.is_none_or(|last| today.abs_diff(last.day) >= DAYS_BETWEEN_SEARCHES);
        let mut state = self.state.lock();
        let is_begun = state.unfinished.as_ref().is_some_and(|begun| Mode::of(begun.search.start()) == mode);
        if is_due && !is_begun {
            let search = OpenerSearch::new(start.clone());
            state.unfinished = Some(Arc::new(Unfinished { search, later_answers: history.later_answers() }));
            self.go_on(&state);
        }
    }

    pub fn set_hidden(self: &Arc<Self>, is_hidden: bool) {
        let mut state = self.state.lock();
        if std::mem::replace(&mut state.is_hidden, is_hidden) != is_hidden {
            self.go_on(&state);
        }
    }

    /// Drops the search in hand, because the answers that it knew are being replaced.
    pub fn forget_unfinished(&self) {
        self.state.lock().unfinished = None;
        self.slot.cancel();
    }

    /// Stops the running search, and goes on with the unfinished one unless the app is hidden.
    fn go_on(self: &Arc<Self>, state: &State) {
        let turn = self.slot.start();
        let Some(unfinished) = state.unfinished.clone().filter(|_| !state.is_hidden) else { return };
        // The app may close meanwhile, and must not be kept alive by this.
        let openers = Arc::downgrade(self);
        std::thread::spawn(move || {
            // A thread of its own leaves the shared ones to the searches that the player is waiting for.
            let Ok(one_thread) = rayon::ThreadPoolBuilder::new().num_threads(1).build() else { return };
            let found = one_thread.install(|| unfinished.search.run(turn.solver(Effort::Standard)));
            if let (Ok(ratings), Some(openers)) = (found, openers.upgrade()) {
                openers.keep(&unfinished, ratings);
            }
        });
    }

    fn keep(&self, finished: &Arc<Unfinished>, ratings: Vec<Rating>) {
        let mut state = self.state.lock();
        if state.unfinished.take_if(|unfinished| Arc::ptr_eq(unfinished, finished)).is_some() {
            let (mode, later_answers) = (Mode::of(finished.search.start()), finished.later_answers);
            self.searched.with(|all| {
                all.drain(..all.len().saturating_sub(SEARCHES_KEPT - 1));
                all.push(Searched { mode, day: self.calendar.today(), later_answers, ratings });
            });
        }
    }
}

impl Drop for Openers {
    fn drop(&mut self) {
        self.slot.cancel();
    }
}
