//! A game's time, which stands still while there is no device to hear it on.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

pub struct Clock(Mutex<Times>);

struct Times {
    /// Moved on by the length of each stop.
    began: Instant,
    stopped: Option<Instant>,
}

impl Clock {
    pub fn start() -> Self {
        Self(Mutex::new(Times { began: Instant::now(), stopped: None }))
    }

    pub fn now(&self) -> Duration {
        let times = self.0.lock();
        times.stopped.unwrap_or_else(Instant::now) - times.began
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        let times = &mut *self.0.lock();
        if is_stopped {
            times.stopped.get_or_insert_with(Instant::now);
        } else if let Some(stopped) = times.stopped.take() {
            times.began += stopped.elapsed();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn stops_are_not_counted() {
        let clock = Clock::start();
        for (is_stopped, seconds) in [(false, 1), (true, 1), (true, 1), (false, 2), (false, 3)] {
            clock.set_stopped(is_stopped);
            tokio::time::advance(Duration::from_secs(1)).await;
            assert_eq!(clock.now().as_secs(), seconds);
        }
    }
}
