//! Long work that runs one piece at a time, and can be cancelled.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::error::{Failure, Result};

/// The place of one kind of work.
#[derive(Default)]
pub struct Job {
    running: Mutex<Weak<Run>>,
}

/// The work is running for as long as someone holds this.
pub struct Run {
    /// Counts up, so that the page can drop what an earlier run sends late.
    pub turn: u32,
    pub cancelled: AtomicBool,
    wake: tokio::sync::Notify,
}

impl Job {
    /// Cancels the run before, if it is still going.
    pub fn start(&self) -> Arc<Run> {
        let mut running = self.running.lock();
        running.upgrade().inspect(|run| run.cancel());
        Self::next(&mut running)
    }

    /// Refuses while the run before is still going.
    pub fn start_alone(&self) -> Result<Arc<Run>> {
        let mut running = self.running.lock();
        if running.strong_count() > 0 { Err(Failure::OutOfTurn) } else { Ok(Self::next(&mut running)) }
    }

    pub fn cancel(&self) {
        self.running.lock().upgrade().inspect(|run| run.cancel());
    }

    fn next(running: &mut Weak<Run>) -> Arc<Run> {
        static TURN: AtomicU32 = AtomicU32::new(1);
        let turn = TURN.fetch_add(1, Ordering::Relaxed);
        let run = Arc::new(Run { turn, cancelled: false.into(), wake: tokio::sync::Notify::new() });
        *running = Arc::downgrade(&run);
        run
    }
}

impl Run {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Awaits `work`, unless the run is cancelled first.
    pub async fn until_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            () = self.wake.notified() => Err(Failure::Cancelled),
            done = work => Ok(done),
        }
    }

    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.wake.notify_one();
    }
}
