//! Works out when a guest tapped, from their phone's clock and from how long their link takes.

use std::collections::VecDeque;
use std::time::Duration;

/// No move is taken to have been made longer than this before it arrived, whatever its link is like.
const LONGEST_LAG_MS: f64 = 300.0;
/// A link may be this much slower than it has been lately.
const JITTER_MS: f64 = 20.0;
/// At two pings a second, the first is a minute's samples, and the second is three seconds'.
const SAMPLES_KEPT: usize = 120;
const SAMPLES_LATELY: usize = 6;

/// Every time here is in milliseconds.
#[derive(Default)]
pub struct PhoneClock {
    samples: VecDeque<Sample>,
}

struct Sample {
    round_trip: f64,
    /// What turns the phone's time into the room's, if the way there took as long as the way back.
    offset: f64,
}

impl PhoneClock {
    pub fn note_pong(&mut self, sent: f64, phone_time: f64, now: f64) {
        if (0.0..=now).contains(&sent) {
            self.samples
                .push_front(Sample { round_trip: now - sent, offset: sent.midpoint(now) - phone_time });
            self.samples.truncate(SAMPLES_KEPT);
        }
    }

    /// The longest that a message of this phone can have been on its way.
    pub fn lag(&self) -> Duration {
        let slowest =
            self.samples.iter().take(SAMPLES_LATELY).map(|sample| sample.round_trip).fold(0.0, f64::max);
        Duration::from_secs_f64((slowest + JITTER_MS).min(LONGEST_LAG_MS) / 1000.0)
    }

    /// How long ago a move was made. It is capped at [`Self::lag`], so a phone cannot backdate a move.
    pub fn age(&self, phone_time: f64, now: f64) -> Duration {
        // Use the quickest round trip: its two ways can differ least, so its offset is the most accurate.
        let best = self.samples.iter().min_by(|a, b| a.round_trip.total_cmp(&b.round_trip));
        let claimed = best.map_or(0.0, |best| now - (phone_time + best.offset));
        Duration::try_from_secs_f64(claimed.min(LONGEST_LAG_MS) / 1000.0).unwrap_or_default().min(self.lag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_link_is_allowed_for_and_an_impossible_time_is_not() {
        const SKEW: f64 = 77_000.0;
        for (one_way, claimed_age, age) in [
            (150.0, 150.0, 150),
            (150.0, 5000.0, 300),
            (2.0, 5000.0, 24),
            (2.0, -5000.0, 0),
            (2.0, 1e308, 24),
        ] {
            let mut clock = PhoneClock::default();
            clock.note_pong(1000.0, 1000.0 + one_way + SKEW, 1000.0 + 2.0 * one_way);
            let measured = clock.age(9000.0 - claimed_age + SKEW, 9000.0);
            assert_eq!((measured.as_secs_f64() * 1000.0).round(), f64::from(age));
        }
    }
}
