//! Keeps calls to a service under its limit, and waits when told to.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Pace {
    /// At most so many calls are made in any stretch of this length.
    most_calls: usize,
    window: Duration,
    calls: Mutex<Calls>,
    on_wait: Box<dyn Fn(Duration) + Send + Sync>,
}

#[derive(Default)]
struct Calls {
    latest: VecDeque<Instant>,
    held_until: Option<Instant>,
}

impl Pace {
    pub fn new(
        most_calls: usize,
        window: Duration,
        on_wait: impl Fn(Duration) + Send + Sync + 'static,
    ) -> Self {
        Self { most_calls, window, calls: Mutex::default(), on_wait: Box::new(on_wait) }
    }

    /// Returns when a call may be made, and counts it.
    pub async fn take_turn(&self) {
        let mut waiting = None;
        while let Some(wait) = self.try_turn() {
            waiting.get_or_insert_with(|| Waiting(self));
            (self.on_wait)(wait);
            sleep(wait.min(Duration::from_secs(1))).await;
        }
    }

    /// Holds calls back after a refusal, and returns for how long. That is half a minute if the reply gave no
    /// time, as with a 403.
    pub fn hold_off(&self, retry_after: Option<Duration>) -> Duration {
        let wait = retry_after.unwrap_or(MINUTE / 2).clamp(Duration::from_secs(1), 60 * MINUTE);
        self.calls().held_until = Some(Instant::now() + wait);
        wait
    }

    /// What is left of the latest refusal.
    pub fn held_for(&self) -> Duration {
        self.calls()
            .held_until
            .map_or(Duration::ZERO, |until| until.saturating_duration_since(Instant::now()))
    }

    /// Whether a third of the allowance would be left after another call.
    pub fn has_calls_to_spare(&self) -> bool {
        let now = Instant::now();
        let recent = self.calls().latest.iter().filter(|&&call| now < call + self.window).count();
        3 * recent < 2 * self.most_calls && self.held_for().is_zero()
    }

    fn try_turn(&self) -> Option<Duration> {
        let (mut calls, now) = (self.calls(), Instant::now());
        calls.latest.retain(|&call| now < call + self.window);
        let window_opens = (calls.latest.len() >= self.most_calls).then(|| calls.latest[0] + self.window);
        let wait = window_opens.max(calls.held_until).filter(|&until| until > now).map(|until| until - now);
        if wait.is_none() {
            calls.latest.push_back(now);
        }
        wait
    }

    fn calls(&self) -> MutexGuard<'_, Calls> {
        self.calls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Announces the end of a wait, also when the call is cancelled in the middle of it.
struct Waiting<'a>(&'a Pace);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        (self.0.on_wait)(Duration::ZERO);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_minute_holds_twenty_calls() {
        let pace = Pace::new(18, MINUTE, |_| {});
        let mut times = Vec::new();
        for _ in 0..70 {
            pace.take_turn().await;
            times.push(Instant::now());
        }
        assert_eq!(times[0], times[10]);
        assert!(times.windows(20).all(|calls| calls[19] - calls[0] >= MINUTE));
    }

    #[tokio::test(start_paused = true)]
    async fn spare_calls_leave_a_third_for_rounds() {
        let (pace, mut spare) = (Pace::new(18, MINUTE, |_| {}), 0);
        while pace.has_calls_to_spare() {
            pace.take_turn().await;
            spare += 1;
        }
        sleep(MINUTE).await;
        assert_eq!((spare, pace.has_calls_to_spare()), (12, true));
    }

    #[tokio::test(start_paused = true)]
    async fn retry_after_is_waited_out_and_shown() {
        let (told, waits) = std::sync::mpsc::channel();
        let pace = Pace::new(18, MINUTE, move |wait| told.send(wait.as_secs()).unwrap());
        let start = Instant::now();
        pace.hold_off(Some(Duration::from_secs(3)));
        pace.take_turn().await;
        assert_eq!(start.elapsed().as_secs(), 3);
        assert_eq!(waits.try_iter().collect::<Vec<_>>(), [3, 2, 1, 0]);
    }
}
