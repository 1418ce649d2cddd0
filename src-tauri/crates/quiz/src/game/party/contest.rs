//! One song at a party: who may answer, who was first, and what each answer is worth.

use std::collections::BTreeMap;
use std::time::Duration;

use hunch_messages::InterfaceLanguage;

use super::super::round::{Round, Typed};
use super::super::{Mark, Outcome, Refusal, Stopwatch};
use super::moves::{Attempt, Buzz, Finished};
use super::roster::{Id, Member, Roster};
use super::timeline::Placing;
use super::{AnswerMode, Reply};
use crate::Judge;

/// As long as a shop's preview.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// In Timeline there is a row to read, and perhaps a team to agree with and a name to type.
const PLACING_LIMIT: Duration = Duration::from_secs(45);
/// A guest who has buzzed has this long to type, so that one who has gone cannot stall the round.
pub const TYPING_LIMIT: Duration = Duration::from_secs(20);
/// An answer is worth one point less each time this much of the song has played.
const TIME_A_POINT: Duration = Duration::from_millis(50);

pub(super) struct Contest {
    pub round: Round,
    pub way: AnswerMode,
    /// In a tie-break, the sides that are level.
    pub contenders: Option<Vec<Id>>,
    pub attempts: Vec<Attempt>,
    pub turn: Turn,
    /// The wagers so far, by side, if it is the final.
    pub wagers: Option<BTreeMap<Id, u32>>,
    /// Each side's latest choice of a wager, confirmed or not.
    pub chosen_wagers: BTreeMap<Id, u32>,
    /// Where the song is being put, in Timeline.
    pub placing: Option<Placing>,
    /// The host has paused it.
    pub is_held: bool,
    /// No player is present. It goes on by itself when one is back.
    pub is_deserted: bool,
}

/// Whose turn it is. Where everyone answers at once, it is always open.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Open,
    /// This buzz is the earliest so far, but an earlier one may still be on its way.
    Race {
        buzz: Buzz,
        ends: Duration,
    },
    Taken {
        buzz: Buzz,
        clock: Stopwatch,
    },
}

impl Contest {
    pub fn new(round: Round, way: AnswerMode, contenders: Option<Vec<Id>>) -> Self {
        Self {
            round,
            way,
            contenders,
            attempts: Vec::new(),
            turn: Turn::Open,
            wagers: None,
            chosen_wagers: BTreeMap::new(),
            placing: None,
            is_held: false,
            is_deserted: false,
        }
    }

    /// The players whom the round is waiting for. Among buzzers, a side that has missed waits until the
    /// others have tried.
    pub fn awaited<'a>(&self, roster: &'a Roster) -> Vec<&'a Member> {
        if let Some(placing) = &self.placing {
            return placing.awaited(roster);
        }
        let mut players: Vec<_> =
            roster.players().filter(|player| !player.is_away && self.is_in(player)).collect();
        if self.way == AnswerMode::AllSay {
            players.clear();
        } else if self.way.has_buzzers() {
            let misses =
                |player: &Member| self.attempts.iter().filter(|tried| tried.by.side == player.side()).count();
            let fewest = players.iter().map(|player| misses(player)).min();
            players.retain(|player| Some(misses(player)) == fewest);
        } else {
            players.retain(|player| self.attempt_of(player.id).is_none());
        }
        players
    }

    /// `None` for players who pass one device round.
    pub fn time_limit(&self) -> Option<Duration> {
        match self.way {
            AnswerMode::PlaceInTurn => None,
            AnswerMode::AllPlace => Some(PLACING_LIMIT),
            _ => Some(TIME_LIMIT),
        }
    }

    /// The players whose answer is in.
    pub fn answered(&self) -> Vec<Id> {
        match &self.placing {
            Some(placing) => placing
                .choices
                .iter()
                .filter(|choice| choice.is_confirmed)
                .map(|choice| choice.player)
                .collect(),
            None => self.attempts.iter().map(|attempt| attempt.by.player).collect(),
        }
    }

    pub fn is_in(&self, player: &Member) -> bool {
        self.contenders.as_ref().is_none_or(|sides| sides.contains(&player.side()))
    }

    pub fn attempt_of(&self, player: Id) -> Option<&Attempt> {
        self.attempts.iter().rfind(|attempt| attempt.by.player == player)
    }

    /// The buzz of the player who is to answer.
    pub fn taken_by(&self) -> Option<Buzz> {
        if let Turn::Taken { buzz, .. } = self.turn { Some(buzz) } else { None }
    }

    /// The race is open for `longest_lag` after the earliest buzz.
    pub fn buzz(&mut self, buzz: Buzz, made: Duration, longest_lag: Duration) -> Result<(), Refusal> {
        match self.turn {
            Turn::Race { buzz: leader, .. } if leader.time <= buzz.time => {}
            Turn::Open | Turn::Race { .. } => self.turn = Turn::Race { buzz, ends: made + longest_lag },
            Turn::Taken { .. } => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    pub fn end_race(&mut self, now: Duration) {
        if let Turn::Race { buzz, .. } = self.turn {
            self.give_turn(buzz, now);
        }
    }

    pub fn give_turn(&mut self, buzz: Buzz, now: Duration) {
        self.turn = Turn::Taken { buzz, clock: Stopwatch::started(now) };
        self.set_clocks(now);
    }

    pub fn set_held(&mut self, is_held: bool, now: Duration) {
        self.end_race(now);
        self.is_held = is_held;
        self.set_clocks(now);
    }

    pub fn set_deserted(&mut self, is_deserted: bool, now: Duration) {
        if is_deserted != self.is_deserted {
            self.is_deserted = is_deserted;
            self.set_held(self.is_held, now);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_held || self.is_deserted
    }

    pub fn can_undo(&self) -> bool {
        self.way.has_buzzers() && !self.attempts.is_empty()
    }

    /// A player's claim to answer, at this time.
    pub fn buzz_of(&self, player: &Member, made: Duration) -> Buzz {
        let time = self.round.clock.read(made);
        let for_time = time.min(TIME_LIMIT).as_millis() / TIME_A_POINT.as_millis();
        Buzz { player: player.id, side: player.side(), time, worth: self.round.worth(for_time as u32) }
    }

    pub fn judge(&self, by: Buzz, reply: Reply, judge: Judge) -> Result<Attempt, Refusal> {
        let (reply, mark) = match reply {
            Reply::Pass => (reply, Mark::plain(false)),
            Reply::Choice(at) => (reply, self.round.mark_choice(at)?),
            Reply::Text(_) if !self.way.is_typed() => return Err(Refusal::OutOfTurn),
            // Each guest's phone has its own language.
            Reply::Text(typed) => match self.round.read(&typed, judge, &InterfaceLanguage::ALL)? {
                Typed::Guess(guess, mark) => (Reply::Text(guess), mark),
                Typed::Pass | Typed::Exit => (Reply::Pass, Mark::plain(false)),
            },
        };
        Ok(Attempt::new(by, mark, Some(reply)))
    }

    pub fn record(&mut self, attempt: Attempt, now: Duration) {
        self.attempts.push(attempt);
        self.turn = Turn::Open;
        self.set_clocks(now);
    }

    /// How long until a race or a time limit runs out, if either is running.
    pub fn time_left(&self, roster: &Roster, longest_lag: Duration, now: Duration) -> Option<Duration> {
        match self.turn {
            _ if self.is_paused() => None,
            Turn::Open => Some(self.round.clock.left_of(self.time_limit()? + longest_lag, now)),
            Turn::Race { ends, .. } => Some(ends.saturating_sub(now)),
            Turn::Taken { buzz, clock } => match roster.get(buzz.player) {
                Ok(player) => self.is_typing_on_a_phone(player).then(|| clock.left_of(TYPING_LIMIT, now)),
                // The host has removed them.
                Err(_) => Some(Duration::ZERO),
            },
        }
    }

    pub fn is_typing_on_a_phone(&self, player: &Member) -> bool {
        self.way == AnswerMode::BuzzAndType && player.role == super::Role::Guest
    }

    pub fn is_decided(&self, roster: &Roster) -> bool {
        if self.way.has_buzzers() {
            self.attempts.last().is_some_and(|attempt| attempt.is_right())
        } else {
            let may_end = !self.is_paused() || self.way == AnswerMode::PlaceInTurn;
            may_end && !self.answered().is_empty() && self.awaited(roster).is_empty()
        }
    }

    /// The round as it is kept once its answer is shown.
    pub fn finish(mut self, roster: &Roster, now: Duration) -> Finished {
        self.end_race(now);
        let unmarked = match self.way {
            // `sides` lists the leader first, and `unmarked` is taken from the end, so the leader is marked
            // last.
            AnswerMode::AllSay => roster.sides().into_iter().map(|side| self.buzz_of(side, now)).collect(),
            _ => Vec::from_iter(self.taken_by()),
        };
        Finished {
            // A party keeps its outcomes and points in `attempts`, so those of this `Answer` are
            // placeholders.
            answer: self.round.ended_as(Outcome::Passed, now),
            solution: self.round.answer.name(),
            choices: self.round.choices,
            way: self.way,
            attempts: self.attempts,
            unmarked,
            wagers: self.wagers,
            placing: self.placing,
            is_up: true,
        }
    }

    /// The song's clock runs while the turn is open, and the answerer's once it is taken.
    fn set_clocks(&mut self, now: Duration) {
        let is_paused = self.is_paused();
        let running = match &mut self.turn {
            Turn::Taken { clock, .. } => {
                self.round.clock.stop(now);
                clock
            }
            Turn::Open | Turn::Race { .. } => &mut self.round.clock,
        };
        if is_paused { running.stop(now) } else { running.start(now) }
    }
}
