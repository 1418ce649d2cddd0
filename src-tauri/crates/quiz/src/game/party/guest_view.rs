//! What one guest's phone shows. Until the answer is up, nothing here tells a right answer from a wrong one.

use serde::Serialize;
use ts_rs::TS;

use super::super::Question;
use super::contest::Contest;
use super::{AnswerMode, Id, Member, Party, Phase, Reply};

/// It is only for sending to a page.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GuestView {
    name: String,
    team: Option<String>,
    /// These three are the team's, if the guest is in one.
    colour: u8,
    points: u32,
    place: usize,
    round: u32,
    rounds: u32,
    moment: u32,
    stage: GuestStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum GuestStage {
    Lobby,
    Waiting,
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
        gain: u32,
    },
    Podium {
        winners: Vec<String>,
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
            Phase::Waiting => GuestStage::Waiting,
            Phase::Asking(contest) => self.task_of(guest, contest),
            Phase::Reveal { contest, .. } => {
                let attempt =
                    contest.attempt_of(guest.id).filter(|attempt| attempt.reply != Some(Reply::Pass));
                GuestStage::Result {
                    question: contest.round.question,
                    solution: contest.round.answer.name(),
                    title: contest.round.song.title.name(),
                    artist: contest.round.song.artist.clone(),
                    is_right: attempt.map(|attempt| attempt.mark.is_right()),
                    years_out: attempt.and_then(|attempt| attempt.mark.years_out),
                    gain: attempt.map_or(0, |attempt| attempt.points),
                }
            }
            Phase::Podium => {
                let first = standings.iter().filter(|standing| standing.place == 1);
                GuestStage::Podium { winners: first.map(|standing| self.name_of(standing.id)).collect() }
            }
        };
        Some(GuestView {
            name: guest.name.clone(),
            team: guest.team.map(|_| side.name.clone()),
            colour: side.colour,
            points: side.points,
            place: standings.iter().find(|standing| standing.id == side.id)?.place,
            round: self.round(),
            rounds: self.record.rounds,
            moment: self.moment,
            stage,
        })
    }

    fn task_of(&self, guest: &Member, contest: &Contest) -> GuestStage {
        let question = contest.round.question;
        let is_awaited = contest.awaited(&self.record.roster).iter().any(|awaited| awaited.id == guest.id);
        match (contest.taken_by(), contest.way) {
            (Some(buzz), _) if buzz.player != guest.id => {
                GuestStage::Beaten { by: self.name_of(buzz.player) }
            }
            (Some(_), AnswerMode::BuzzAndSay) => GuestStage::Speak,
            (Some(_), _) => GuestStage::Type { question },
            _ if !contest.is_in(guest) => GuestStage::Watching,
            (None, AnswerMode::BuzzAndSay | AnswerMode::BuzzAndType) if !is_awaited => GuestStage::LockedOut,
            _ if !is_awaited => {
                let reply = contest.attempt_of(guest.id).and_then(|attempt| attempt.reply.as_ref());
                GuestStage::Answered {
                    choice: if let Some(&Reply::Choice(at)) = reply { Some(at) } else { None },
                }
            }
            _ if contest.is_held => GuestStage::Paused,
            (None, AnswerMode::BuzzAndSay | AnswerMode::BuzzAndType) => GuestStage::Buzz { question },
            (None, AnswerMode::AllChoose) => {
                GuestStage::Choose { question, choices: contest.round.choices.clone() }
            }
            (None, AnswerMode::AllType) => GuestStage::Type { question },
        }
    }

    fn name_of(&self, id: Id) -> String {
        self.record.roster.get(id).map(|member| member.name.clone()).unwrap_or_default()
    }
}
