//! A game for many players, on one device or each on their own phone.
//!
//! A [`Party`] goes from its lobby through its rounds to a podium. Like a solo game it does no
//! I/O, and is told the time. This file has what a party is and who is in it, and `play.rs` has its rounds.

mod contest;
mod guest_view;
mod play;
mod roster;
mod view;

use std::time::Duration;

use contest::Contest;
pub use guest_view::GuestView;
use roster::Roster;
pub use roster::{Id, Member, Role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use view::PartyView;

use super::{Hint, Refusal, Stopwatch};

const USUAL_ROUNDS: u32 = 10;
const MOST_ROUNDS: u32 = 1000;

/// How a party's rounds are answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AnswerMode {
    /// The first to buzz says the answer, and the host marks it.
    BuzzAndSay,
    BuzzAndType,
    /// Everyone answers at once, and has one try.
    AllChoose,
    AllType,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Reply {
    Choice(usize),
    Text(String),
    Pass,
}

/// What a player does in a round.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum PlayerMove {
    Buzz,
    Answer(Reply),
}

/// What the host does in a round, or between two.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum HostMove {
    /// Says whether the answer of the player who buzzed is right.
    Mark(bool),
    /// Takes the latest mark back. An answer that is up stays up.
    Undo,
    /// Ends the round. A player who has buzzed can still be marked.
    ShowAnswer,
    Hint(Hint),
    Hold,
    Resume,
    Next,
}

/// A change to who plays, or how.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum PartyChange {
    Way(AnswerMode),
    Rounds(u32),
    /// How many there are, or 0 for none.
    Teams(usize),
    /// Adds a player on the host's device. A name that is taken gets a number.
    Add(String),
    Rename(Id, String),
    Remove(Id),
    MoveToTeam(Id, Id),
}

/// All that is needed to take a party up again, from its next round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    way: AnswerMode,
    rounds: u32,
    played: u32,
    is_finished: bool,
    roster: Roster,
}

pub struct Party {
    record: Record,
    phase: Phase,
    /// Counts up whenever what a tap would mean changes, so that a stale one can be refused.
    moment: u32,
    /// The longest that a guest's buzz may take to arrive.
    longest_lag: Duration,
    is_silent: bool,
}

enum Phase {
    Lobby,
    /// For a song.
    Waiting,
    Asking(Box<Contest>),
    Reveal {
        contest: Box<Contest>,
        shown_for: Stopwatch,
    },
    Podium,
}

impl AnswerMode {
    pub fn has_buzzers(self) -> bool {
        matches!(self, Self::BuzzAndSay | Self::BuzzAndType)
    }

    pub fn has_choices(self) -> bool {
        self == Self::AllChoose
    }

    fn is_typed(self) -> bool {
        matches!(self, Self::BuzzAndType | Self::AllType)
    }
}

impl Record {
    /// A party that has not begun, and that nobody has joined.
    pub fn new(way: AnswerMode) -> Self {
        Self { way, rounds: USUAL_ROUNDS, played: 0, is_finished: false, roster: Roster::default() }
    }
}

impl Party {
    /// It begins in its lobby, or on its podium if it was there. Its guests are away until [`Self::set_away`] says otherwise.
    pub fn new(mut record: Record) -> Self {
        record.roster.members_mut().iter_mut().for_each(|member| member.is_away = member.role == Role::Guest);
        let phase = if record.is_finished { Phase::Podium } else { Phase::Lobby };
        Self { record, phase, moment: 0, longest_lag: Duration::ZERO, is_silent: false }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn way(&self) -> AnswerMode {
        self.record.way
    }

    pub fn members(&self) -> &[Member] {
        self.record.roster.members()
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.phase, Phase::Lobby)
    }

    pub fn is_at_podium(&self) -> bool {
        matches!(self.phase, Phase::Podium)
    }

    /// Whether a game has begun, and has not reached its podium.
    pub fn is_under_way(&self) -> bool {
        !self.is_at_podium() && (self.record.played > 0 || !self.is_in_lobby())
    }

    pub fn change(&mut self, change: PartyChange) -> Result<(), Refusal> {
        let (is_in_lobby, is_under_way) = (self.is_in_lobby(), self.is_under_way());
        let Record { way, rounds, roster, .. } = &mut self.record;
        match change {
            PartyChange::Way(new) if is_in_lobby => *way = new,
            PartyChange::Rounds(count @ 1..=MOST_ROUNDS) if !is_under_way => *rounds = count,
            PartyChange::Rounds(_) if !is_under_way => {
                return Err(Refusal::Rules("A party has 1 to 1,000 rounds."));
            }
            PartyChange::Teams(count) if is_in_lobby && !is_under_way => roster.form_teams(count)?,
            PartyChange::Add(name) => drop(roster.add(Role::Local, &name, None)?),
            PartyChange::Rename(id, name) => roster.rename(id, &name)?,
            PartyChange::Remove(id) => roster.remove_players(|player| player.id == id),
            PartyChange::MoveToTeam(player, team) => roster.move_to_team(player, team)?,
            PartyChange::Way(_) | PartyChange::Rounds(_) | PartyChange::Teams(_) => {
                return Err(Refusal::OutOfTurn);
            }
        }
        Ok(())
    }

    /// Adds a guest, at any point of the party.
    pub fn join(&mut self, name: &str, team: Option<Id>) -> Result<Id, Refusal> {
        self.record.roster.add(Role::Guest, name, team)
    }

    pub fn set_away(&mut self, guest: Id, is_away: bool) {
        if let Ok(guest) = self.record.roster.get_mut(guest) {
            guest.is_away = is_away;
        }
    }

    pub fn set_longest_lag(&mut self, lag: Duration) {
        self.longest_lag = lag;
    }

    /// While there is nothing to hear a song on, its round does not run out.
    pub fn set_silent(&mut self, is_silent: bool) {
        self.is_silent = is_silent;
    }

    pub fn remove_guests(&mut self) {
        self.record.roster.remove_players(|player| player.role == Role::Guest);
    }

    /// Leaves the lobby for the next round, or for the podium if there is none.
    pub fn start(&mut self) -> Result<(), Refusal> {
        if !self.is_in_lobby() {
            return Err(Refusal::OutOfTurn);
        }
        self.check_players()?;
        self.go_on();
        Ok(())
    }

    /// Refuses if there is nobody to start a game for.
    pub fn check_players(&self) -> Result<(), Refusal> {
        self.record.roster.players().next().map(drop).ok_or(Refusal::Rules("Nobody is playing yet."))
    }

    /// Goes to the podium with the scores as they are.
    pub fn finish(&mut self) {
        self.enter(Phase::Podium);
    }

    /// Goes back to the lobby with the same players, and no points.
    pub fn reset(&mut self) {
        self.record.played = 0;
        self.record.roster.members_mut().iter_mut().for_each(|member| member.points = 0);
        self.enter(Phase::Lobby);
    }

    fn enter(&mut self, phase: Phase) {
        self.record.is_finished = matches!(phase, Phase::Podium);
        self.phase = phase;
        self.moment += 1;
    }
}
