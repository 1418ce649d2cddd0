//! What the host's screen shows of a party. While a round is on, nothing here names its song.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::super::{Answer, Hint, Outcome, Question};
use super::contest::{Contest, TIME_LIMIT, TYPING_LIMIT, Turn};
use super::play::REVEAL_TIME;
use super::{AnswerMode, Id, Member, Party, Phase, Reply};
use crate::blanks::BlankWord;

/// It is only for sending to a page.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyView {
    way: AnswerMode,
    /// From 1. One past `rounds` is a tie-break.
    round: u32,
    rounds: u32,
    moment: u32,
    is_under_way: bool,
    members: Vec<Member>,
    /// The players or the teams, the most points first.
    standings: Vec<Placing>,
    stage: PartyStage,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Placing {
    pub id: Id,
    /// From 1. Sides that are level share a place.
    pub place: usize,
    /// The points won in the round whose answer is up.
    pub gain: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PartyStage {
    Lobby,
    Waiting,
    Asking {
        question: Question,
        blanks: Vec<BlankWord>,
        choices: Vec<String>,
        hints: Vec<(Hint, u32)>,
        artist: Option<String>,
        held: bool,
        timer: Timer,
        /// The players who may buzz or answer, and those who have answered.
        awaited: Vec<Id>,
        answered: Vec<Id>,
        /// Who has buzzed, and is to answer.
        answerer: Option<Id>,
        /// Who missed last among buzzers, and what they typed.
        miss: Option<(Id, Option<String>)>,
        can_undo: bool,
    },
    Reveal {
        answer: Answer,
        /// The answer to the round's question.
        solution: String,
        /// Each choice, with the players who picked it.
        choices: Vec<(String, Vec<Id>)>,
        right: Option<usize>,
        /// Who was right, and after how many seconds, the fastest first.
        named_by: Vec<(Id, f32)>,
        /// Who has buzzed, and is still to be marked.
        answerer: Option<Id>,
        can_undo: bool,
        timer: Timer,
        is_last: bool,
    },
    Podium,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Timer {
    left_ms: u32,
    whole_ms: u32,
    is_running: bool,
}

impl Party {
    pub fn view(&self, now: Duration) -> PartyView {
        let stage = match &self.phase {
            Phase::Lobby => PartyStage::Lobby,
            Phase::Waiting => PartyStage::Waiting,
            Phase::Asking(contest) => self.asking(contest, now),
            Phase::Reveal { contest, shown_for } => {
                let timer = Timer::new(REVEAL_TIME, shown_for.read(now), shown_for.is_running());
                self.reveal_of(contest, timer, now)
            }
            Phase::Podium => PartyStage::Podium,
        };
        PartyView {
            way: self.record.way,
            round: self.round(),
            rounds: self.record.rounds,
            moment: self.moment,
            is_under_way: self.is_under_way(),
            members: self.members().into(),
            standings: self.standings(),
            stage,
        }
    }

    /// The round on screen, or the next one.
    pub fn round(&self) -> u32 {
        self.record.played + u32::from(!matches!(self.phase, Phase::Reveal { .. } | Phase::Podium))
    }

    pub(super) fn standings(&self) -> Vec<Placing> {
        let gains = if let Phase::Reveal { contest, .. } = &self.phase { contest.gains() } else { [].into() };
        let sides = self.record.roster.sides();
        let standing = |side: &&Member| Placing {
            id: side.id,
            place: 1 + sides.iter().filter(|other| other.points > side.points).count(),
            gain: gains.get(&side.id).copied().unwrap_or(0),
        };
        sides.iter().map(standing).collect()
    }

    fn asking(&self, contest: &Contest, now: Duration) -> PartyStage {
        let (round, roster) = (&contest.round, &self.record.roster);
        let is_typing = |player| roster.get(player).is_ok_and(|player| contest.is_typing_on_a_phone(player));
        let timer = match contest.turn {
            Turn::Taken { buzz, clock } if is_typing(buzz.player) => {
                Timer::new(TYPING_LIMIT, clock.read(now), clock.is_running())
            }
            _ => Timer::new(TIME_LIMIT, round.clock.read(now), round.clock.is_running()),
        };
        // Where everyone answers at once, no answer is shown or marked while others are still thinking.
        let miss = contest.attempts.last().filter(|_| contest.way.has_buzzers()).map(|attempt| {
            (
                attempt.by.player,
                if let Some(Reply::Text(typed)) = &attempt.reply { Some(typed.clone()) } else { None },
            )
        });
        PartyStage::Asking {
            question: round.question,
            blanks: round.blanks(),
            choices: round.choices.clone(),
            hints: round.hints_on_offer(),
            artist: round.hinted_artist(),
            held: contest.is_held,
            timer,
            awaited: contest.awaited(roster).iter().map(|player| player.id).collect(),
            answered: contest.attempts.iter().map(|attempt| attempt.by.player).collect(),
            answerer: contest.taken_by().map(|buzz| buzz.player),
            miss,
            can_undo: contest.can_undo(),
        }
    }

    fn reveal_of(&self, contest: &Contest, timer: Timer, now: Duration) -> PartyStage {
        let (round, solution) = (&contest.round, contest.round.answer.name());
        let pickers = |at| {
            let picks = contest.attempts.iter().filter(|attempt| attempt.reply == Some(Reply::Choice(at)));
            picks.map(|attempt| attempt.by.player).collect()
        };
        let mut right: Vec<_> = contest.attempts.iter().filter(|attempt| attempt.mark.is_right()).collect();
        right.sort_by_key(|attempt| attempt.by.time);
        PartyStage::Reveal {
            // The points are the players', and not the answer's.
            answer: round.ended_as(Outcome::Passed, now),
            choices: round
                .choices
                .iter()
                .enumerate()
                .map(|(at, choice)| (choice.clone(), pickers(at)))
                .collect(),
            right: round.right_choice(),
            solution,
            named_by: right
                .iter()
                .map(|attempt| (attempt.by.player, attempt.by.time.as_secs_f32()))
                .collect(),
            answerer: contest.taken_by().map(|buzz| buzz.player),
            can_undo: contest.can_undo(),
            timer,
            is_last: !self.has_another_round(),
        }
    }
}

impl Timer {
    fn new(whole: Duration, spent: Duration, is_running: bool) -> Self {
        Self {
            left_ms: whole.saturating_sub(spent).as_millis() as u32,
            whole_ms: whole.as_millis() as u32,
            is_running,
        }
    }
}
