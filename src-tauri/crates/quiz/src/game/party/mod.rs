//! A game for many players, on one device or each on their own phone.
//!
//! A [`Party`] goes from its lobby through its rounds to a podium. Like a solo game it does no
//! I/O, and is told the time. This file has what a party is and who is in it, `play.rs` has its rounds, and
//! `moves.rs` its scores. `timeline/` has what differs when the game is Timeline.

mod awards;
mod chimes;
mod contest;
mod finale;
mod guest_view;
mod headline;
mod moves;
mod play;
mod roster;
mod timeline;
mod view;

use std::time::Duration;

pub use chimes::Chime;
use contest::Contest;
pub use guest_view::GuestView;
use hunch_messages::{InterfaceLanguage, message};
use moves::{Finished, Move, Scores};
use roster::Roster;
pub use roster::{Id, Member, Role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use view::PartyView;

use super::timeline::Placement;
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
    /// The final of a game with buzzers: everyone writes an answer down, and the host marks each.
    AllSay,
    /// These two are Timeline: everyone places the same song at once, or each side has a song in turn.
    AllPlace,
    PlaceInTurn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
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
    Wager(u32),
    /// A wager that is chosen but not yet confirmed. It counts if the song begins first.
    ChooseWager(u32),
    /// A choice of gaps, and whether it is confirmed. Until it locks, another can replace it.
    Place(Placement, bool),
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
    /// Whether the typed guess at this place counts although the judge refused it.
    Accept(usize, bool),
    /// Whether the text of the guess at this place is kept off the screens.
    Hide(usize, bool),
    Hint(Hint),
    Hold,
    Resume,
    /// Skips the wait for wagers, the count-in or the countdown.
    Next,
}

/// A change to who plays, or how.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum PartyChange {
    Way(AnswerMode),
    Rounds(u32),
    /// Whether the last round is played for wagers.
    Final(bool),
    /// These two are Timeline's: how many cards win, and whether naming a song earns a token.
    Goal(u32),
    Tokens(bool),
    /// How many there are, or 0 for none.
    Teams(usize),
    /// Adds a player on the host's device. A name that is taken gets a number.
    Add(String),
    Rename(Id, String),
    Remove(Id),
    MoveToTeam(Id, Id),
}

/// All that is needed to take a party up again, from the answer that was up or else from its next round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    way: AnswerMode,
    rounds: u32,
    has_final: bool,
    goal: u32,
    has_tokens: bool,
    played: u32,
    moves: Vec<Move>,
    is_finished: bool,
    roster: Roster,
}

pub struct Party {
    record: Record,
    scores: Scores,
    phase: Phase,
    /// Counts up whenever what a tap would mean changes, so that a stale one can be refused.
    moment: u32,
    /// The longest that a guest's buzz may take to arrive.
    longest_lag: Duration,
    is_silent: bool,
    /// The language of new teams' names.
    language: InterfaceLanguage,
}

enum Phase {
    Lobby,
    /// The next song has not been dealt yet.
    Waiting,
    /// The final's song is ready, and has not been heard.
    Wagering {
        contest: Box<Contest>,
        clock: Stopwatch,
    },
    CountIn {
        contest: Box<Contest>,
        clock: Stopwatch,
    },
    Asking(Box<Contest>),
    /// The answer of the latest round is up.
    Reveal {
        shown_for: Stopwatch,
    },
    Podium {
        shown_for: Stopwatch,
    },
}

impl AnswerMode {
    fn has_buzzers(self) -> bool {
        matches!(self, Self::BuzzAndSay | Self::BuzzAndType)
    }

    pub fn is_timeline(self) -> bool {
        matches!(self, Self::AllPlace | Self::PlaceInTurn)
    }

    pub fn has_choices(self) -> bool {
        self == Self::AllChoose
    }

    fn is_marked_in_turn(self) -> bool {
        self.has_buzzers() || self == Self::AllSay
    }

    fn is_typed(self) -> bool {
        matches!(self, Self::BuzzAndType | Self::AllType)
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new(AnswerMode::BuzzAndSay)
    }
}

impl Record {
    /// A party that has not begun, and that nobody has joined.
    pub fn new(way: AnswerMode) -> Self {
        Self {
            way,
            rounds: USUAL_ROUNDS,
            has_final: true,
            goal: timeline::USUAL_GOAL,
            has_tokens: true,
            played: 0,
            moves: Vec::new(),
            is_finished: false,
            roster: Roster::default(),
        }
    }
}

impl Party {
    /// It begins in its lobby, unless it was at an answer or on its podium. Its guests are away until
    /// [`Self::set_away`] says otherwise.
    pub fn new(mut record: Record) -> Self {
        record.roster.members_mut().iter_mut().for_each(|member| member.is_away = member.role == Role::Guest);
        // If no round was played, Timeline's first card is dropped, because the host may still choose another
        // game in the lobby.
        if record.played == 0 {
            record.moves.clear();
        }
        let (scores, longest_lag, language) = Default::default();
        let mut party =
            Self { record, scores, phase: Phase::Lobby, moment: 0, longest_lag, is_silent: false, language };
        let shown_for = Stopwatch::default();
        if party.record.is_finished {
            party.phase = Phase::Podium { shown_for };
        } else if party.latest_round().is_some_and(|round| round.is_up) {
            party.phase = Phase::Reveal { shown_for };
        }
        party.rescore();
        party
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
        matches!(self.phase, Phase::Podium { .. })
    }

    /// Whether a game has begun, and has not reached its podium.
    pub fn is_under_way(&self) -> bool {
        !self.is_at_podium() && (self.record.played > 0 || !self.is_in_lobby())
    }

    pub fn change(&mut self, change: PartyChange) -> Result<(), Refusal> {
        let (is_in_lobby, is_under_way) = (self.is_in_lobby(), self.is_under_way());
        let Record { way, rounds, has_final, goal, has_tokens, roster, .. } = &mut self.record;
        match change {
            PartyChange::Way(new)
                if is_under_way && *way != new && (way.is_timeline() || new.is_timeline()) =>
            {
                return Err(Refusal::OutOfTurn);
            }
            PartyChange::Goal(cards) if !is_under_way && timeline::GOALS.contains(&cards) => *goal = cards,
            PartyChange::Tokens(is_on) if !is_under_way => *has_tokens = is_on,
            PartyChange::Way(new) if is_in_lobby && new != AnswerMode::AllSay => *way = new,
            PartyChange::Final(is_on) if is_in_lobby => *has_final = is_on,
            PartyChange::Rounds(count @ 1..=MOST_ROUNDS) if !is_under_way => *rounds = count,
            PartyChange::Rounds(_) if !is_under_way => {
                return Err(Refusal::Rules(message!("room-round-count")));
            }
            PartyChange::Teams(count) if is_in_lobby && !is_under_way => {
                roster.form_teams(count, self.language)?
            }
            PartyChange::Add(name) => drop(self.add(Role::Local, &name, None)?),
            PartyChange::Rename(id, name) => roster.rename(id, &name)?,
            PartyChange::Remove(id) => roster.remove_players(|player| player.id == id),
            PartyChange::MoveToTeam(player, team) => roster.move_to_team(player, team)?,
            PartyChange::Way(_)
            | PartyChange::Final(_)
            | PartyChange::Rounds(_)
            | PartyChange::Goal(_)
            | PartyChange::Tokens(_)
            | PartyChange::Teams(_) => {
                return Err(Refusal::OutOfTurn);
            }
        }
        Ok(())
    }

    /// Adds a guest, at any point of the party.
    pub fn join(&mut self, name: &str, team: Option<Id>) -> Result<Id, Refusal> {
        self.add(Role::Guest, name, team)
    }

    /// A latecomer who plays alone starts level with the last-placed player.
    fn add(&mut self, role: Role, name: &str, team: Option<Id>) -> Result<Id, Refusal> {
        let roster = &mut self.record.roster;
        let last =
            roster.sides().last().filter(|last| last.role != Role::Team).map(|last| (last.id, last.points));
        let member = roster.add(role, name, team)?;
        if let Some((from, points @ 1..)) = last.filter(|_| self.is_under_way()) {
            let opening = if self.is_timeline() {
                Move::OpeningRow { member, from }
            } else {
                Move::Opening { member, points }
            };
            self.record.moves.push(opening);
        }
        self.rescore();
        Ok(member)
    }

    pub fn set_away(&mut self, guest: Id, is_away: bool) {
        if let Ok(guest) = self.record.roster.get_mut(guest) {
            guest.set_away(is_away);
        }
    }

    pub fn set_longest_lag(&mut self, lag: Duration) {
        self.longest_lag = lag;
    }

    /// While there is nothing to hear a song on, its round does not run out.
    pub fn set_silent(&mut self, is_silent: bool) {
        self.is_silent = is_silent;
    }

    pub fn set_language(&mut self, language: InterfaceLanguage) {
        self.language = language;
    }

    pub fn remove_guests(&mut self) {
        self.record.roster.remove_players(|player| player.role == Role::Guest);
    }

    /// Leaves the lobby for the next round, or for the podium if there is none.
    pub fn start(&mut self, now: Duration) -> Result<(), Refusal> {
        if !self.is_in_lobby() {
            return Err(Refusal::OutOfTurn);
        }
        self.check_players()?;
        self.go_on(now);
        Ok(())
    }

    /// Refuses if there is nobody to start a game for.
    pub fn check_players(&self) -> Result<(), Refusal> {
        self.record
            .roster
            .players()
            .find(|player| !player.has_left)
            .map(drop)
            .ok_or(Refusal::Rules(message!("room-no-players")))
    }

    /// Goes to the podium with the scores as they are.
    pub fn finish(&mut self, now: Duration) {
        self.enter(Phase::Podium { shown_for: Stopwatch::started(now) });
    }

    /// Goes back to the lobby with no points. Guests who are away are not in the next game until they come back.
    pub fn reset(&mut self) {
        self.record.played = 0;
        self.record.moves.clear();
        self.record.roster.members_mut().iter_mut().for_each(|member| member.has_left = member.is_away);
        self.rescore();
        self.enter(Phase::Lobby);
    }

    fn enter(&mut self, phase: Phase) {
        self.record.is_finished = matches!(phase, Phase::Podium { .. });
        if let Some(round) = self.latest_round_mut() {
            round.is_up = matches!(phase, Phase::Reveal { .. });
        }
        self.phase = phase;
        self.moment += 1;
    }

    fn rescore(&mut self) {
        self.scores = Scores::of(&self.record.moves);
        for member in self.record.roster.members_mut() {
            // In Timeline, a player in a team has no row of their own.
            let is_counted = member.team.is_none() || self.scores.table.is_none();
            member.points = if is_counted { self.scores.points_of(member.id) } else { 0 };
        }
    }

    fn rounds(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        self.record
            .moves
            .iter()
            .filter_map(|made| if let Move::Round(round) = made { Some(&**round) } else { None })
    }

    fn latest_round(&self) -> Option<&Finished> {
        self.rounds().next_back()
    }

    fn latest_round_mut(&mut self) -> Option<&mut Finished> {
        let mut latest_first = self.record.moves.iter_mut().rev();
        latest_first.find_map(|made| if let Move::Round(round) = made { Some(&mut **round) } else { None })
    }

    /// The round whose answer is up.
    fn shown_round(&self) -> Option<&Finished> {
        self.latest_round().filter(|round| round.is_up)
    }
}
