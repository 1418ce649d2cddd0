//! When a party's short sounds are due. The screens time their steps by the same figures.

use std::time::Duration;

use super::moves::Finished;
use super::play::COUNT_IN;
use super::{Party, Phase, Reply};
use crate::game::Stopwatch;

/// The guesses are shown for this long before the answer.
const GUESSES_TIME: Duration = Duration::from_secs(2);
/// When third, second and first place are revealed.
pub(super) const PLACES_AT: [Duration; 3] =
    [Duration::from_millis(600), Duration::from_millis(1900), Duration::from_millis(3600)];
/// A tick sounds in each of this many last seconds of a round.
const TICKS: u64 = 5;
/// A sound that is this late is left out.
const MOST_LATE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    Count,
    Tick,
    Answer,
    Final,
    Place,
    Winner,
}

impl Finished {
    /// How long after the round its answer is shown. With buzzers the room has heard the guesses already.
    pub(super) fn answer_delay(&self) -> Duration {
        let has_guesses = self
            .attempts
            .iter()
            .any(|attempt| attempt.reply.as_ref().is_some_and(|reply| *reply != Reply::Pass));
        let has_gaps = self.placing.as_ref().is_some_and(|placing| !placing.choices.is_empty());
        if has_gaps || has_guesses && !self.way.is_marked_in_turn() { GUESSES_TIME } else { Duration::ZERO }
    }
}

impl Party {
    /// The sound that has just become due. The round and the due time identify it, so that the caller plays
    /// it only once.
    pub fn chime(&self, now: Duration) -> Option<(Chime, u32, Duration)> {
        let (spent, chimes) = self.chimes(now)?;
        let (at, chime) = chimes.into_iter().rfind(|&(at, _)| at <= spent && spent < at + MOST_LATE)?;
        Some((chime, self.round(), at))
    }

    pub fn time_to_next_chime(&self, now: Duration) -> Option<Duration> {
        let (spent, chimes) = self.chimes(now)?;
        chimes.into_iter().find(|&(at, _)| at > spent).map(|(at, _)| at - spent)
    }

    /// How long the present phase's clock has run, and its sounds by that clock. `None` while it stands still.
    fn chimes(&self, now: Duration) -> Option<(Duration, Vec<(Duration, Chime)>)> {
        let (clock, chimes): (&Stopwatch, _) = match &self.phase {
            Phase::Lobby | Phase::Waiting => return None,
            Phase::Wagering { clock, .. } => (clock, vec![(Duration::ZERO, Chime::Final)]),
            Phase::CountIn { clock, .. } => {
                (clock, (0..3).map(|beat| (COUNT_IN / 3 * beat, Chime::Count)).collect())
            }
            Phase::Asking(contest) => {
                let limit = contest.time_limit()?;
                let tick = |left| (limit - Duration::from_secs(left), Chime::Tick);
                (&contest.round.clock, (1..=TICKS).rev().map(tick).collect())
            }
            Phase::Reveal { shown_for } => {
                (shown_for, vec![(self.shown_round()?.answer_delay(), Chime::Answer)])
            }
            Phase::Podium { shown_for } => {
                let scorers = self
                    .record
                    .roster
                    .sides()
                    .iter()
                    .filter(|side| side.points > self.scores.starting_points())
                    .count();
                let places = PLACES_AT.into_iter().zip([Chime::Place, Chime::Place, Chime::Winner]);
                (shown_for, places.skip(PLACES_AT.len().saturating_sub(scorers)).collect())
            }
        };
        clock.is_running().then(|| (clock.read(now), chimes))
    }
}
