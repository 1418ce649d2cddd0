//! Files that were dropped on the window, while they wait for the page to say which list they are for.

use std::collections::VecDeque;
use std::path::PathBuf;

use hunch_app_base::{Updates, next_turn};
use parking_lot::Mutex;

/// The page may never answer, so only the latest drops are kept.
const DROPS_KEPT: usize = 16;

pub struct Dropped {
    /// Each drop's number and paths, the latest first.
    waiting: Mutex<VecDeque<(u32, Vec<PathBuf>)>>,
    page: Updates<u32>,
}

impl Dropped {
    pub fn new(page: Updates<u32>) -> Self {
        Self { waiting: Mutex::default(), page }
    }

    /// Tells the page the drop's number.
    pub fn offer(&self, paths: Vec<PathBuf>) {
        if paths.is_empty() {
            return;
        }
        let number = next_turn();
        let mut waiting = self.waiting.lock();
        waiting.truncate(DROPS_KEPT - 1);
        waiting.push_front((number, paths));
        self.page.send(number);
    }

    pub fn take(&self, drop: u32) -> Option<Vec<PathBuf>> {
        let mut waiting = self.waiting.lock();
        let at = waiting.iter().position(|(number, _)| *number == drop)?;
        waiting.remove(at).map(|(_, paths)| paths)
    }
}
