//! A game's time, which stands still while a song is to be guessed and there is no device to hear it on.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

pub struct Clock(Mutex<Times>);

struct Times {
    /// Moved on by the length of each stop.
    began: Instant,
    stopped: Option<Instant>,
    is_guessing: bool,
    lacks_device: bool,
}

impl Clock {
    pub fn start() -> Self {
        Self(Mutex::new(Times {
            began: Instant::now(),
            stopped: None,
            is_guessing: false,
            lacks_device: false,
        }))
    }

    pub fn now(&self) -> Duration {
        let times = self.0.lock();
        times.stopped.unwrap_or_else(Instant::now) - times.began
    }

    pub fn set_guessing(&self, is_guessing: bool) {
        self.change(|times| times.is_guessing = is_guessing);
    }

    pub fn set_lacks_device(&self, lacks_device: bool) {
        self.change(|times| times.lacks_device = lacks_device);
    }

    fn change(&self, change: impl FnOnce(&mut Times)) {
        let times = &mut *self.0.lock();
        change(times);
        if times.is_guessing && times.lacks_device {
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
    async fn guessing_without_a_device_is_not_counted() {
        let clock = Clock::start();
        for (is_guessing, lacks_device, seconds) in
            [(true, false, 1), (true, true, 1), (true, true, 1), (false, true, 2), (true, false, 3)]
        {
            clock.set_guessing(is_guessing);
            clock.set_lacks_device(lacks_device);
            tokio::time::advance(Duration::from_secs(1)).await;
            assert_eq!(clock.now().as_secs(), seconds);
        }
    }
}
