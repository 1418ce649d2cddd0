//! A party's rounds: their beginning, the moves in them, and what time does to them.

use std::time::Duration;

use rand::Rng;

use super::contest::{Contest, Turn};
use super::finale::WAGER_TIME;
use super::moves::{Attempt, Move};
use super::{HostMove, Id, Party, Phase, PlayerMove};
use crate::Judge;
use crate::game::round::{CHOICES, Round};
use crate::game::{Answer, Dealt, Hint, Mark, Question, Refusal, Stopwatch};

pub(super) const COUNT_IN: Duration = Duration::from_millis(1800);
/// Long enough for a room to read the guesses, the answer and the standings.
pub(super) const REVEAL_TIME: Duration = Duration::from_secs(10);
/// Sides that are still level after this many extra rounds share the win.
pub(super) const MOST_TIE_BREAKS: u32 = 3;

impl Party {
    pub fn needs_song(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
    }

    /// How many songs may yet be needed, counting one for a tie-break.
    pub fn songs_to_come(&self) -> u32 {
        let has_a_song =
            matches!(self.phase, Phase::Wagering { .. } | Phase::CountIn { .. } | Phase::Asking(_));
        let to_come = self.record.rounds.saturating_sub(self.record.played + u32::from(has_a_song)).max(1);
        match self.phase {
            Phase::Podium { .. } => 0,
            _ if self.is_timeline() => u32::MAX,
            _ => to_come,
        }
    }

    /// Leads up to the round that the party is waiting for, with the wagers or the count-in.
    pub fn begin(&mut self, dealt: Dealt, questions: &[Question], now: Duration, rng: &mut impl Rng) {
        let way = self.record.way;
        if way.is_timeline() {
            return self.begin_placing(dealt, now, rng);
        }
        let round = Round::new(dealt, questions, way.has_choices().then_some(CHOICES), now, rng);
        let contest = Box::new(Contest::new(round, way, self.tie_break()));
        if self.is_final_next() {
            self.open_wagers(contest, now);
        } else {
            self.enter(Phase::CountIn { contest, clock: Stopwatch::started(now) });
        }
    }

    /// What the round that is on asks.
    pub fn question(&self) -> Option<Question> {
        if let Phase::Asking(contest) = &self.phase { Some(contest.round.question) } else { None }
    }

    /// The answer that is up.
    pub fn revealed(&self) -> Option<&Answer> {
        self.shown_round().map(|round| &round.answer)
    }

    /// Whether the song should be heard just now.
    pub fn plays_music(&self) -> bool {
        match &self.phase {
            Phase::Asking(contest) => !contest.is_paused() && matches!(contest.turn, Turn::Open),
            Phase::Reveal { .. } => true,
            _ => false,
        }
    }

    /// Whether the round that is on shows its cover, as a hint.
    pub fn hints_at_cover(&self) -> bool {
        matches!(&self.phase, Phase::Asking(contest) if contest.round.hints_taken.contains(&Hint::Cover))
    }

    /// A move must carry this number to be accepted, so that a tap on a stale screen is refused. The views
    /// include it.
    pub fn moment(&self) -> u32 {
        self.moment
    }

    /// Applies a player's move. `made` is when they made it, which is before `now` if it came over a slow
    /// link.
    pub fn play(
        &mut self,
        player: Id,
        action: PlayerMove,
        (made, now): (Duration, Duration),
        judge: Judge,
    ) -> Result<(), Refusal> {
        match action {
            PlayerMove::Wager(points) => self.wager(player, points)?,
            PlayerMove::ChooseWager(points) => self.choose_wager(player, points)?,
            PlayerMove::Place(placement, is_confirmed) => {
                self.place(player, placement, is_confirmed, made, judge)?
            }
            _ if self.is_timeline() => return Err(Refusal::OutOfTurn),
            action => self.buzz_or_answer(player, action, (made, now), judge)?,
        }
        self.catch_up(now);
        Ok(())
    }

    fn buzz_or_answer(
        &mut self,
        player: Id,
        action: PlayerMove,
        (made, now): (Duration, Duration),
        judge: Judge,
    ) -> Result<(), Refusal> {
        let Phase::Asking(contest) = &mut self.phase else { return Err(Refusal::OutOfTurn) };
        let roster = &self.record.roster;
        let by = contest.buzz_of(roster.get(player)?, made);
        let is_awaited =
            !contest.is_paused() && contest.awaited(roster).iter().any(|awaited| awaited.id == player);
        let own_turn = contest.taken_by().filter(|buzz| buzz.player == player);
        match (action, contest.way.has_buzzers(), own_turn) {
            (PlayerMove::Buzz, true, _) if is_awaited => contest.buzz(by, made, self.longest_lag)?,
            (PlayerMove::Answer(reply), true, Some(buzz)) => {
                contest.record(contest.judge(buzz, reply, judge)?, now);
                self.moment += 1;
            }
            (PlayerMove::Answer(reply), false, _) if is_awaited => {
                contest.record(contest.judge(by, reply, judge)?, now)
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    pub fn apply_host_move(&mut self, action: HostMove, now: Duration) -> Result<(), Refusal> {
        let awaits_a_mark = self.shown_round().is_some_and(|round| round.answerer().is_some());
        match (&mut self.phase, action) {
            (Phase::Wagering { .. } | Phase::CountIn { .. }, HostMove::Next) => {
                self.move_towards_the_song(now)
            }
            (Phase::Wagering { clock, .. } | Phase::Reveal { shown_for: clock }, HostMove::Hold) => {
                clock.stop(now)
            }
            (Phase::Wagering { clock, .. } | Phase::Reveal { shown_for: clock }, HostMove::Resume)
                if !awaits_a_mark =>
            {
                clock.start(now)
            }
            (Phase::Asking(contest), HostMove::Mark(is_right)) => {
                let buzz = contest.taken_by().ok_or(Refusal::OutOfTurn)?;
                contest.record(Attempt::new(buzz, Mark::plain(is_right), None), now);
                self.moment += 1;
            }
            (Phase::Asking(contest), HostMove::Undo) if contest.can_undo() => {
                let attempt = contest.attempts.pop().ok_or(Refusal::OutOfTurn)?;
                contest.give_turn(attempt.by, now);
                self.moment += 1;
            }
            (Phase::Asking(_), HostMove::ShowAnswer) => self.reveal(now),
            (Phase::Asking(contest), HostMove::Hint(hint)) => contest.round.take_hint(hint)?,
            (Phase::Asking(contest), HostMove::Hold) => contest.set_held(true, now),
            (Phase::Asking(contest), HostMove::Resume) => contest.set_held(false, now),
            (Phase::Reveal { .. }, HostMove::Next) if !awaits_a_mark => self.go_on(now),
            (Phase::Reveal { .. }, action) => self.amend_shown_round(action, now)?,
            _ => return Err(Refusal::OutOfTurn),
        }
        self.catch_up(now);
        Ok(())
    }

    fn amend_shown_round(&mut self, action: HostMove, now: Duration) -> Result<(), Refusal> {
        let round = self.latest_round_mut().ok_or(Refusal::OutOfTurn)?;
        match action {
            HostMove::Mark(is_right) => round.mark(is_right)?,
            HostMove::Undo => round.undo()?,
            HostMove::Hide(at, is_hidden) => round.guess(at)?.is_hidden = is_hidden,
            HostMove::Accept(at, is_accepted) => round.accept(at, is_accepted)?,
            _ => return Err(Refusal::OutOfTurn),
        }
        self.rescore();
        // The room gets time to see what has changed.
        self.show_latest_round(now);
        Ok(())
    }

    /// How long until [`Self::catch_up`] has something to do, if it will.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Wagering { contest, clock } if self.are_wagers_timed(contest) => {
                clock.countdown(WAGER_TIME, now)
            }
            Phase::CountIn { clock, .. } => clock.countdown(COUNT_IN, now),
            Phase::Asking(contest) if self.is_silent && matches!(contest.turn, Turn::Open) => None,
            Phase::Asking(contest) => contest.time_left(&self.record.roster, self.longest_lag, now),
            Phase::Reveal { shown_for } => shown_for.countdown(REVEAL_TIME, now),
            _ => None,
        }
    }

    /// Does what is due by now, or because a player has gone or come back.
    pub fn catch_up(&mut self, now: Duration) {
        // If every player is away, the network may be down. The round then pauses until one is back.
        let is_deserted = self.record.roster.players().all(|player| player.is_away);
        if let Phase::Asking(contest) = &mut self.phase {
            contest.set_deserted(is_deserted, now);
        }
        let has_run_out = self.time_left(now) == Some(Duration::ZERO);
        let are_wagers_in =
            matches!(&self.phase, Phase::Wagering { contest, .. } if self.yet_to_wager(contest).is_empty());
        match &mut self.phase {
            Phase::Wagering { .. } if has_run_out || are_wagers_in && !is_deserted => {
                self.move_towards_the_song(now)
            }
            Phase::CountIn { .. } if has_run_out => {
                self.move_towards_the_song(now);
                self.catch_up(now);
            }
            Phase::Asking(contest) if contest.is_decided(&self.record.roster) => self.reveal(now),
            Phase::Asking(contest) if has_run_out => match contest.turn {
                Turn::Open => self.reveal(now),
                Turn::Race { .. } => contest.end_race(now),
                Turn::Taken { buzz, .. } => {
                    contest.record(Attempt::new(buzz, Mark::plain(false), None), now);
                    self.moment += 1;
                }
            },
            Phase::Reveal { .. } if has_run_out => self.go_on(now),
            _ => {}
        }
    }

    /// From the wagers to the count-in, or from that to the round.
    fn move_towards_the_song(&mut self, now: Duration) {
        let next = match std::mem::replace(&mut self.phase, Phase::Waiting) {
            Phase::Wagering { mut contest, .. } => {
                contest.confirm_chosen_wagers();
                Phase::CountIn { contest, clock: Stopwatch::started(now) }
            }
            Phase::CountIn { mut contest, .. } => {
                contest.round.clock = Stopwatch::started(now);
                Phase::Asking(contest)
            }
            other => other,
        };
        self.enter(next);
    }

    pub(super) fn go_on(&mut self, now: Duration) {
        if self.has_another_round() { self.enter(Phase::Waiting) } else { self.finish(now) }
    }

    pub(super) fn has_another_round(&self) -> bool {
        if self.is_timeline() {
            return self.next_turn().is_some();
        }
        self.record.played < self.record.rounds || self.tie_break().is_some()
    }

    /// The sides that the quiz's next round is a tie-break between.
    fn tie_break(&self) -> Option<Vec<Id>> {
        let tie_breaks = self.record.played.checked_sub(self.record.rounds)?;
        self.level_leaders().filter(|_| tie_breaks < MOST_TIE_BREAKS)
    }

    /// The sides that share the lead, if several do. They have scored, and are here to play on.
    pub(super) fn level_leaders(&self) -> Option<Vec<Id>> {
        let mut level = self.winners();
        level.retain(|&side| self.record.roster.is_present(side));
        (level.len() > 1).then_some(level)
    }

    /// The sides with the most points. There are none while nobody has scored.
    pub(super) fn winners(&self) -> Vec<Id> {
        let sides = self.record.roster.sides();
        let most = sides.first().map_or(0, |first| first.points);
        sides
            .iter()
            .filter(|side| side.points == most && most > self.scores.starting_points())
            .map(|side| side.id)
            .collect()
    }

    fn reveal(&mut self, now: Duration) {
        let Phase::Asking(contest) = std::mem::replace(&mut self.phase, Phase::Waiting) else { return };
        self.record.moves.push(Move::Round(Box::new(contest.finish(&self.record.roster, now))));
        self.record.played += 1;
        self.record.roster.members_mut().iter_mut().for_each(|member| member.note_round_played());
        self.rescore();
        self.show_latest_round(now);
    }

    /// The answer's countdown waits until everyone has been marked.
    pub(super) fn show_latest_round(&mut self, now: Duration) {
        let was_held = matches!(self.phase, Phase::Reveal { shown_for } if !shown_for.is_running());
        let (awaits_a_mark, is_marked_in_turn) = self
            .latest_round()
            .map_or((false, false), |round| (round.answerer().is_some(), round.way.is_marked_in_turn()));
        let is_held = awaits_a_mark || was_held && !is_marked_in_turn;
        self.enter(Phase::Reveal {
            shown_for: if is_held { Stopwatch::default() } else { Stopwatch::started(now) },
        });
    }
}
