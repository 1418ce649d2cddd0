//! What one guest's phone shows. Until the answer is up, nothing here tells a right answer from a wrong one.

use serde::Serialize;
use ts_rs::TS;

use super::awards::Award;
use super::chimes::PLACES_AT;
use super::contest::Contest;
use super::moves::Finished;
use super::timeline::OwnRow;
use super::{AnswerMode, Id, Member, Party, Phase, Reply};
use crate::Fame;
use crate::game::Question;
use crate::game::timeline::TableView;

/// It is only for sending to a page.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuestView {
    name: String,
    team: Option<String>,
    /// These three are the team's, if the guest is in one.
    colour: u8,
    points: u32,
    place: usize,
    round: u32,
    rounds: u32,
    is_final: bool,
    is_tie_break: bool,
    /// In Timeline, how many cards win.
    goal: Option<u32>,
    moment: u32,
    stage: GuestStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum GuestStage {
    Lobby,
    Waiting,
    Wager {
        question: Question,
        fame: Option<Fame>,
        limit: u32,
        /// What the side has chosen so far. It counts if nobody confirms a wager.
        chosen: Option<u32>,
    },
    Wagered {
        points: u32,
    },
    Paused,
    Choose {
        question: Question,
        choices: Vec<String>,
    },
    Type {
        question: Question,
    },
    Buzz {
        question: Question,
    },
    Speak,
    /// These two are Timeline's.
    Place {
        row: OwnRow,
    },
    Placed {
        table: TableView,
        after_ms: u32,
    },
    /// Everyone writes an answer down, for the host to mark.
    Write {
        question: Question,
    },
    Passed,
    /// With the place of the choice, if it was one.
    Answered {
        choice: Option<usize>,
    },
    /// Somebody else has buzzed.
    Beaten {
        by: String,
    },
    /// Their side has missed, and the others are to try.
    LockedOut,
    /// The tie-break is between others.
    Watching,
    /// `is_right` is `None` if the guest gave no answer, or is still to be marked.
    Result {
        question: Question,
        solution: String,
        title: String,
        artist: String,
        is_right: Option<bool>,
        years_out: Option<u16>,
        #[ts(type = "number")]
        gain: i64,
        /// The phone keeps it back for this long, as the big screen does.
        after_ms: u32,
    },
    Podium {
        winners: Vec<String>,
        has_won: bool,
        award: Option<Award>,
        after_ms: u32,
    },
}

impl Party {
    /// `None` if there is no such guest any more.
    pub fn guest_view(&self, guest: Id) -> Option<GuestView> {
        let roster = &self.record.roster;
        let guest = roster.get(guest).ok()?;
        let side = roster.get(guest.side()).ok()?;
        let standings = self.standings();
        let stage = match &self.phase {
            Phase::Lobby => GuestStage::Lobby,
            Phase::Waiting | Phase::CountIn { .. } => GuestStage::Waiting,
            Phase::Wagering { contest, .. } => match contest.wagers.as_ref()?.get(&side.id) {
                Some(&points) => GuestStage::Wagered { points },
                None => GuestStage::Wager {
                    question: contest.round.question,
                    fame: contest.round.song.fame,
                    limit: self.wager_limit(side.id),
                    chosen: contest.chosen_wagers.get(&side.id).copied(),
                },
            },
            Phase::Asking(contest) => self.task_of(guest, contest),
            Phase::Reveal { .. } => self.result_of(guest, self.shown_round()?),
            Phase::Podium { .. } => GuestStage::Podium {
                winners: self.winners().into_iter().map(|winner| roster.name_of(winner)).collect(),
                has_won: self.winners().contains(&side.id),
                award: self.awards().into_iter().find(|award| award.player == guest.id),
                after_ms: PLACES_AT[2].as_millis() as u32,
            },
        };
        Some(GuestView {
            name: guest.name.clone(),
            team: guest.team.map(|_| side.name.clone()),
            colour: side.colour,
            points: side.points,
            place: standings
                .iter()
                .find(|standing| standing.id == side.id)
                .map_or(standings.len() + 1, |own| own.place),
            round: self.round(),
            rounds: self.record.rounds,
            is_final: self.way_on_screen().1,
            is_tie_break: self.is_tie_break(),
            goal: self.is_timeline().then_some(self.record.goal),
            moment: self.moment,
            stage,
        })
    }

    fn task_of(&self, guest: &Member, contest: &Contest) -> GuestStage {
        if let Some(placing) = &contest.placing {
            return match placing.sides.contains(&guest.side()) {
                false if placing.lap.contenders.is_some() => GuestStage::Watching,
                false => GuestStage::Waiting,
                true if contest.is_paused() => GuestStage::Paused,
                true => GuestStage::Place { row: self.own_row(guest, contest, placing) },
            };
        }
        let question = contest.round.question;
        let is_awaited = contest.awaited(&self.record.roster).iter().any(|awaited| awaited.id == guest.id);
        match (contest.taken_by(), contest.way) {
            (Some(buzz), _) if buzz.player != guest.id => {
                GuestStage::Beaten { by: self.record.roster.name_of(buzz.player) }
            }
            (Some(_), AnswerMode::BuzzAndSay) => GuestStage::Speak,
            (Some(_), _) => GuestStage::Type { question },
            (None, AnswerMode::AllSay) => GuestStage::Write { question },
            _ if !contest.is_in(guest) => GuestStage::Watching,
            (None, AnswerMode::BuzzAndSay | AnswerMode::BuzzAndType) if !is_awaited => GuestStage::LockedOut,
            _ if !is_awaited => {
                match contest.attempt_of(guest.id).and_then(|attempt| attempt.reply.as_ref()) {
                    Some(Reply::Pass) => GuestStage::Passed,
                    Some(&Reply::Choice(at)) => GuestStage::Answered { choice: Some(at) },
                    _ => GuestStage::Answered { choice: None },
                }
            }
            _ if contest.is_paused() => GuestStage::Paused,
            (None, AnswerMode::BuzzAndSay | AnswerMode::BuzzAndType) => GuestStage::Buzz { question },
            (None, AnswerMode::AllChoose) => {
                GuestStage::Choose { question, choices: contest.round.choices.clone() }
            }
            (None, _) => GuestStage::Type { question },
        }
    }

    fn result_of(&self, guest: &Member, round: &Finished) -> GuestStage {
        let after_ms = round.answer_delay().as_millis() as u32;
        if round.placing.is_some() {
            return GuestStage::Placed { table: self.table_view(&[guest.side()]), after_ms };
        }
        // In the final a whole side wins or loses, and a spoken answer is the whole side's.
        let scorer = if round.wagers.is_some() { guest.side() } else { guest.id };
        let answerer = if round.way == AnswerMode::AllSay { guest.side() } else { guest.id };
        let attempt = round.attempts.iter().rfind(|attempt| attempt.by.player == answerer);
        let attempt = attempt.filter(|attempt| attempt.reply != Some(Reply::Pass));
        GuestStage::Result {
            question: round.answer.question,
            solution: round.solution.clone(),
            title: round.answer.title.clone(),
            artist: round.answer.artist.clone(),
            is_right: attempt.map(|attempt| attempt.is_right()),
            years_out: attempt.and_then(|attempt| attempt.mark.years_out),
            gain: self.scores.gain_of(scorer),
            after_ms,
        }
    }
}
