//! Counts time that is handed in, and can be stopped.

use std::time::Duration;

/// The default one is stopped at 0.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    counted: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn started(now: Duration) -> Self {
        Self { counted: Duration::ZERO, running_since: Some(now) }
    }

    /// Running, with this much counted already.
    pub fn started_with(counted: Duration, now: Duration) -> Self {
        Self { counted, running_since: Some(now) }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// What is left of `whole` after the time counted.
    pub fn left_of(&self, whole: Duration, now: Duration) -> Duration {
        whole.saturating_sub(self.read(now))
    }

    /// The same, but `None` while it is stopped, since the time will then not run out.
    pub fn countdown(&self, whole: Duration, now: Duration) -> Option<Duration> {
        self.is_running().then(|| self.left_of(whole, now))
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self { counted: self.read(now), running_since: None };
    }
}
