//! A party's rounds: their beginning, the moves in them, and what time does to them.

use std::time::Duration;

use rand::Rng;

use super::super::round::{CHOICES, Round};
use super::super::{Answer, Dealt, Outcome, Question, Refusal, Stopwatch};
use super::contest::{Attempt, Buzz, Contest, Turn};
use super::{HostMove, Id, Party, Phase, PlayerMove};
use crate::Judge;

/// Long enough for a room to read the answer and the standings.
pub(super) const REVEAL_TIME: Duration = Duration::from_secs(8);
/// Sides that are still level after this many extra rounds share the win.
const MOST_TIE_BREAKS: u32 = 3;

impl Party {
    pub fn needs_song(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
    }

    /// How many songs may yet be needed, counting one for a tie-break.
    pub fn songs_to_come(&self) -> u32 {
        let begun = self.record.played + u32::from(matches!(self.phase, Phase::Asking(_)));
        self.record.rounds.saturating_sub(begun).max(1)
    }

    /// Starts the round that the party is waiting for.
    pub fn begin(&mut self, dealt: Dealt, questions: &[Question], now: Duration, rng: &mut impl Rng) {
        let way = self.record.way;
        let round = Round::new(dealt, questions, way.has_choices().then_some(CHOICES), now, rng);
        self.enter(Phase::Asking(Box::new(Contest::new(round, way, self.level_leaders()))));
    }

    /// What the round that is on asks.
    pub fn question(&self) -> Option<Question> {
        if let Phase::Asking(contest) = &self.phase { Some(contest.round.question) } else { None }
    }

    /// The round whose answer is up.
    pub fn revealed(&self, now: Duration) -> Option<Answer> {
        let Phase::Reveal { contest, .. } = &self.phase else { return None };
        let is_named = contest.attempts.iter().any(|attempt| attempt.mark.is_right());
        Some(contest.round.ended_as(if is_named { Outcome::Right } else { Outcome::Missed }, now))
    }

    /// Whether the song should be heard just now.
    pub fn plays_music(&self) -> bool {
        match &self.phase {
            Phase::Asking(contest) => !contest.is_held && matches!(contest.turn, Turn::Open),
            Phase::Reveal { .. } => true,
            Phase::Lobby | Phase::Waiting | Phase::Podium => false,
        }
    }

    /// Whether the round that is on shows its cover, as a hint.
    pub fn hints_at_cover(&self) -> bool {
        matches!(&self.phase, Phase::Asking(contest) if contest.round.hints_taken.contains(&super::Hint::Cover))
    }

    /// What a move must name to be taken. The views have it too.
    pub fn moment(&self) -> u32 {
        self.moment
    }

    /// A move that was `made` some time before `now`, if it came over a slow link.
    pub fn play(
        &mut self,
        player: Id,
        action: PlayerMove,
        (made, now): (Duration, Duration),
        judge: Judge,
    ) -> Result<(), Refusal> {
        let Phase::Asking(contest) = &mut self.phase else { return Err(Refusal::OutOfTurn) };
        let roster = &self.record.roster;
        let by = Buzz { player, side: roster.get(player)?.side(), time: contest.round.clock.read(made) };
        let is_awaited =
            !contest.is_held && contest.awaited(roster).iter().any(|awaited| awaited.id == player);
        let own_turn = contest.taken_by().filter(|buzz| buzz.player == player);
        match (action, contest.way.has_buzzers(), own_turn) {
            (PlayerMove::Buzz, true, _) if is_awaited => contest.buzz(by, made, self.longest_lag)?,
            (PlayerMove::Answer(reply), true, Some(buzz)) => {
                let attempt = contest.judge(buzz, reply, judge)?;
                self.end_turn(attempt, now);
            }
            (PlayerMove::Answer(reply), false, _) if is_awaited => {
                let attempt = contest.judge(by, reply, judge)?;
                contest.record(attempt, now);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        self.catch_up(now);
        Ok(())
    }

    pub fn apply_host_move(&mut self, action: HostMove, now: Duration) -> Result<(), Refusal> {
        match (&mut self.phase, action) {
            (Phase::Asking(contest) | Phase::Reveal { contest, .. }, HostMove::Mark(is_right)) => {
                let attempt = contest.marked(contest.taken_by().ok_or(Refusal::OutOfTurn)?, is_right);
                self.end_turn(attempt, now);
            }
            (Phase::Asking(contest) | Phase::Reveal { contest, .. }, HostMove::Undo)
                if contest.can_undo() =>
            {
                self.rescore(now, |contest| {
                    if let Some(attempt) = contest.attempts.pop() {
                        contest.give_turn(attempt.by, now);
                    }
                })
            }
            (Phase::Asking(_), HostMove::ShowAnswer) => self.reveal(now),
            (Phase::Asking(contest), HostMove::Hint(hint)) => contest.round.take_hint(hint)?,
            (Phase::Asking(contest), HostMove::Hold) => contest.set_held(true, now),
            (Phase::Asking(contest), HostMove::Resume) => contest.set_held(false, now),
            (Phase::Reveal { shown_for, .. }, HostMove::Hold) => shown_for.stop(now),
            (Phase::Reveal { shown_for, contest }, HostMove::Resume) if contest.taken_by().is_none() => {
                shown_for.start(now)
            }
            (Phase::Reveal { .. }, HostMove::Next) => self.go_on(),
            _ => return Err(Refusal::OutOfTurn),
        }
        self.catch_up(now);
        Ok(())
    }

    /// How long until [`Self::catch_up`] has something to do, if it will.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Asking(contest) if self.is_silent && matches!(contest.turn, Turn::Open) => None,
            Phase::Asking(contest) => contest.time_left(&self.record.roster, self.longest_lag, now),
            Phase::Reveal { shown_for, .. } if shown_for.is_running() => {
                Some(REVEAL_TIME.saturating_sub(shown_for.read(now)))
            }
            _ => None,
        }
    }

    /// Does what is due by now, or because a player has gone.
    pub fn catch_up(&mut self, now: Duration) {
        let has_run_out = self.time_left(now) == Some(Duration::ZERO);
        let is_deserted = self.record.roster.players().all(|player| player.is_away);
        match &mut self.phase {
            Phase::Asking(contest) if contest.is_decided(&self.record.roster) => self.reveal(now),
            // The network may be down, and the rounds must not play on to nobody.
            Phase::Asking(contest) if is_deserted => contest.set_held(true, now),
            Phase::Asking(contest) if has_run_out => match contest.turn {
                Turn::Open => self.reveal(now),
                Turn::Race { .. } => contest.end_race(now),
                Turn::Taken { buzz, .. } => {
                    let attempt = contest.marked(buzz, false);
                    self.end_turn(attempt, now);
                }
            },
            Phase::Reveal { .. } if has_run_out => self.go_on(),
            _ => {}
        }
    }

    pub(super) fn go_on(&mut self) {
        self.enter(if self.has_another_round() { Phase::Waiting } else { Phase::Podium });
    }

    pub(super) fn has_another_round(&self) -> bool {
        self.record.played < self.record.rounds || self.level_leaders().is_some()
    }

    /// The sides that a tie-break is due between.
    fn level_leaders(&self) -> Option<Vec<Id>> {
        let tie_breaks = self.record.played.checked_sub(self.record.rounds)?;
        let sides = self.record.roster.sides();
        let most = sides.first()?.points;
        let level: Vec<Id> = sides.iter().filter(|side| side.points == most).map(|side| side.id).collect();
        (level.len() > 1 && tie_breaks < MOST_TIE_BREAKS).then_some(level)
    }

    fn end_turn(&mut self, attempt: Attempt, now: Duration) {
        self.rescore(now, |contest| contest.record(attempt, now));
    }

    /// Changes the round's attempts. If its answer is up, the scores and the countdown follow.
    fn rescore(&mut self, now: Duration, change: impl FnOnce(&mut Contest)) {
        self.moment += 1;
        match &mut self.phase {
            Phase::Asking(contest) => change(contest),
            Phase::Reveal { contest, shown_for } => {
                let before = contest.gains();
                change(contest);
                let after = contest.gains();
                for member in self.record.roster.members_mut() {
                    let [old, new] =
                        [&before, &after].map(|gains| gains.get(&member.id).copied().unwrap_or(0));
                    member.points = member.points - old + new;
                }
                *shown_for = contest.countdown(now);
            }
            Phase::Lobby | Phase::Waiting | Phase::Podium => {}
        }
    }

    fn reveal(&mut self, now: Duration) {
        let Phase::Asking(mut contest) = std::mem::replace(&mut self.phase, Phase::Waiting) else { return };
        contest.end_race(now);
        let gains = contest.gains();
        for member in self.record.roster.members_mut() {
            member.points += gains.get(&member.id).unwrap_or(&0);
        }
        self.record.played += 1;
        let shown_for = contest.countdown(now);
        self.enter(Phase::Reveal { contest, shown_for });
    }
}

impl Contest {
    pub(super) fn can_undo(&self) -> bool {
        self.way.has_buzzers() && !self.attempts.is_empty()
    }

    /// The answer's countdown waits for the mark of a player who has buzzed.
    fn countdown(&self, now: Duration) -> Stopwatch {
        let mut countdown = Stopwatch::started(now);
        if self.taken_by().is_some() {
            countdown.stop(now);
        }
        countdown
    }
}
