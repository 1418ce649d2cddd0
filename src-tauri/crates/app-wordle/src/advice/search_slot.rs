//! The place of one kind of search. Starting a search cancels the one before.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use hunch_wordle::solver::{Effort, Solver};
use parking_lot::Mutex;

#[derive(Default)]
pub struct SearchSlot {
    latest: Mutex<Weak<AtomicBool>>,
}

/// One search's view of whether it is still wanted. One that is in no slot always is.
#[derive(Default)]
pub struct Search {
    cancelled: Arc<AtomicBool>,
}

impl SearchSlot {
    pub fn start(&self) -> Search {
        let search = Search { cancelled: Arc::default() };
        let before = std::mem::replace(&mut *self.latest.lock(), Arc::downgrade(&search.cancelled));
        cancel(&before);
        search
    }

    pub fn cancel(&self) {
        cancel(&self.latest.lock());
    }
}

impl Search {
    pub fn solver(&self, effort: Effort) -> Solver<'_> {
        Solver::new(effort).cancelled_by(&self.cancelled)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

fn cancel(search: &Weak<AtomicBool>) {
    if let Some(cancelled) = search.upgrade() {
        cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use hunch_wordle::{Position, WordList};

    use super::*;

    #[test]
    fn a_search_ends_when_it_is_cancelled_or_another_takes_its_place() {
        let position = Position::new(&WordList::all(), false).after(&["qajaq:BBBBB".parse().unwrap()]);
        let slot = SearchSlot::default();
        let (replaced, cancelled) = (slot.start(), slot.start());
        assert!(!cancelled.is_cancelled());
        slot.cancel();
        for search in [replaced, cancelled] {
            assert!(search.solver(Effort::Deep).advise(&position, 1, &mut |_| {}).is_err());
        }
    }
}
