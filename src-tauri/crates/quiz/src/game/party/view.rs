//! What the host's screen and a television show of a party. While a round is on, nothing here names its song.

use std::time::Duration;

use hunch_messages::Message;
use serde::Serialize;
use ts_rs::TS;

use super::awards::Award;
use super::chimes::PLACES_AT;
use super::contest::{Contest, TYPING_LIMIT, Turn};
use super::finale::WAGER_TIME;
use super::moves::{Attempt, Finished};
use super::play::{COUNT_IN, REVEAL_TIME};
use super::timeline::Race;
use super::{AnswerMode, Id, Member, Party, Phase, Reply};
use crate::Fame;
use crate::blanks::BlankWord;
use crate::game::{Answer, Hint, Question, Stopwatch, year};

/// It is only for sending to a page.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyView {
    /// That of the round on screen, which for the final may not be the game's.
    way: AnswerMode,
    has_final: bool,
    is_final: bool,
    is_tie_break: bool,
    /// From 1.
    round: u32,
    rounds: u32,
    moment: u32,
    is_under_way: bool,
    members: Vec<Member>,
    /// The players or the teams, the most points first.
    standings: Vec<Rank>,
    stage: PartyStage,
    /// Present if the game is Timeline.
    race: Option<Race>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Rank {
    pub id: Id,
    /// From 1. Sides that are level share a place.
    pub place: usize,
    /// The points won or lost in the round whose answer is up.
    #[ts(type = "number")]
    pub gain: i64,
    /// How many rounds in a row it has got right.
    pub streak: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PartyStage {
    Lobby,
    Waiting,
    Wagering {
        /// The only clues: what will be asked, and how well known the song is.
        question: Question,
        fame: Option<Fame>,
        /// The players who are still to wager, each with their limit.
        awaited: Vec<(Id, u32)>,
        timer: Option<Timer>,
    },
    CountIn {
        timer: Timer,
    },
    Asking {
        question: Question,
        blanks: Vec<BlankWord>,
        choices: Vec<String>,
        hints: Vec<(Hint, u32)>,
        artist: Option<String>,
        held: bool,
        is_deserted: bool,
        timer: Option<Timer>,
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
        guesses: Vec<Guess>,
        /// The guesses are shown for this long before the answer.
        answer_at_ms: u32,
        headline: Option<Message>,
        /// Who was right, and after how many seconds, the fastest first.
        named_by: Vec<(Id, f32)>,
        /// Whose year was closest, and by how many years it was out.
        nearest: Option<(Id, u16)>,
        /// Who has buzzed, and is still to be marked.
        answerer: Option<Id>,
        can_undo: bool,
        timer: Timer,
        is_last: bool,
    },
    Podium {
        winners: Vec<Id>,
        awards: Vec<Award>,
        /// When third, second and first place are revealed, from now.
        places_in_ms: [u32; 3],
    },
}

/// A typed answer.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Guess {
    /// What the host's moves call it.
    at: usize,
    player: Id,
    /// `None` once the host has hidden it.
    text: Option<String>,
    year: Option<u16>,
    is_right: bool,
    is_open_to_appeal: bool,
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
            Phase::Wagering { contest, clock } => PartyStage::Wagering {
                question: contest.round.question,
                fame: contest.round.song.fame,
                awaited: self
                    .yet_to_wager(contest)
                    .iter()
                    .map(|player| (player.id, self.wager_limit(player.side())))
                    .collect(),
                timer: self.are_wagers_timed(contest).then(|| Timer::new(WAGER_TIME, clock, now)),
            },
            Phase::CountIn { clock, .. } => PartyStage::CountIn { timer: Timer::new(COUNT_IN, clock, now) },
            Phase::Asking(contest) => self.asking(contest, now),
            Phase::Reveal { shown_for } => {
                let timer = Timer::new(REVEAL_TIME, shown_for, now);
                self.shown_round().map_or(PartyStage::Waiting, |round| self.reveal_of(round, timer))
            }
            Phase::Podium { shown_for } => {
                // A podium that was reached before a restart has been revealed already.
                let spent = if shown_for.is_running() { shown_for.read(now) } else { Duration::MAX };
                let places_in_ms = PLACES_AT.map(|at| at.saturating_sub(spent).as_millis() as u32);
                PartyStage::Podium { winners: self.winners(), awards: self.awards(), places_in_ms }
            }
        };
        let (way, is_final) = self.way_on_screen();
        PartyView {
            way,
            has_final: self.record.has_final,
            is_final,
            is_tie_break: self.is_tie_break(),
            round: self.round(),
            rounds: self.record.rounds,
            moment: self.moment,
            is_under_way: self.is_under_way(),
            members: self.members().into(),
            standings: self.standings(),
            stage,
            race: self.race(),
        }
    }

    /// The round on screen, or the next one.
    pub fn round(&self) -> u32 {
        self.record.played + u32::from(!matches!(self.phase, Phase::Reveal { .. } | Phase::Podium { .. }))
    }

    /// Whether the round on screen is between sides that have ended level.
    pub(super) fn is_tie_break(&self) -> bool {
        match self.is_timeline() {
            true => self.placing_on_screen().is_some_and(|placing| placing.lap.contenders.is_some()),
            false => self.round() > self.record.rounds,
        }
    }

    /// How the round on screen is answered, and whether it is the final.
    pub(super) fn way_on_screen(&self) -> (AnswerMode, bool) {
        match (&self.phase, self.shown_round()) {
            (
                Phase::Wagering { contest, .. } | Phase::CountIn { contest, .. } | Phase::Asking(contest),
                _,
            ) => (contest.way, contest.wagers.is_some()),
            (_, Some(round)) => (round.way, round.wagers.is_some()),
            _ => (self.record.way, self.needs_song() && self.is_final_next()),
        }
    }

    pub(super) fn standings(&self) -> Vec<Rank> {
        let sides = self.record.roster.sides();
        let standing = |side: &&Member| Rank {
            id: side.id,
            place: 1 + sides.iter().filter(|other| other.points > side.points).count(),
            gain: if self.shown_round().is_some() { self.scores.gain_of(side.id) } else { 0 },
            streak: self.scores.streak_of(side.id),
        };
        sides.iter().map(standing).collect()
    }

    fn asking(&self, contest: &Contest, now: Duration) -> PartyStage {
        let (round, roster) = (&contest.round, &self.record.roster);
        let is_typing = |player| roster.get(player).is_ok_and(|player| contest.is_typing_on_a_phone(player));
        let timer = match contest.turn {
            Turn::Taken { buzz, clock } if is_typing(buzz.player) => {
                Some(Timer::new(TYPING_LIMIT, &clock, now))
            }
            _ => contest.time_limit().map(|limit| Timer::new(limit, &round.clock, now)),
        };
        // Where everyone answers at once, no answer is shown or marked while others are still thinking.
        let miss = contest.attempts.last().filter(|_| contest.way.has_buzzers());
        let miss = miss.map(|attempt| (attempt.by.player, attempt.typed().map(String::from)));
        PartyStage::Asking {
            question: round.question,
            blanks: round.blanks(),
            choices: round.choices.clone(),
            hints: round.hints_on_offer(),
            artist: round.hinted_artist(),
            held: contest.is_held,
            is_deserted: contest.is_deserted,
            timer,
            awaited: contest.awaited(roster).iter().map(|player| player.id).collect(),
            answered: contest.answered(),
            answerer: contest.taken_by().map(|buzz| buzz.player),
            miss,
            can_undo: contest.can_undo(),
        }
    }

    fn reveal_of(&self, round: &Finished, timer: Timer) -> PartyStage {
        let pickers = |at| {
            let picks = round.attempts.iter().filter(|attempt| attempt.reply == Some(Reply::Choice(at)));
            picks.map(|attempt| attempt.by.player).collect()
        };
        let guess = |(at, attempt): (usize, &Attempt)| {
            let typed = attempt.typed()?;
            Some(Guess {
                at,
                player: attempt.by.player,
                text: (!attempt.is_hidden).then(|| typed.into()),
                year: attempt.mark.years_out.and_then(|_| year::read(typed, round.answer.year?)),
                is_right: attempt.is_right(),
                is_open_to_appeal: attempt.is_open_to_appeal(),
            })
        };
        PartyStage::Reveal {
            answer: round.answer.clone(),
            solution: round.solution.clone(),
            choices: round
                .choices
                .iter()
                .enumerate()
                .map(|(at, choice)| (choice.clone(), pickers(at)))
                .collect(),
            right: round.choices.iter().position(|choice| *choice == round.solution),
            guesses: round.attempts.iter().enumerate().filter_map(guess).collect(),
            answer_at_ms: round.answer_delay().as_millis() as u32,
            headline: self.headline(round),
            named_by: round
                .right_answers()
                .iter()
                .map(|right| (right.by.player, right.by.time.as_secs_f32()))
                .collect(),
            nearest: round
                .attempts
                .iter()
                .filter_map(|attempt| Some((attempt.by.player, attempt.mark.years_out?)))
                .min_by_key(|&(_, years_out)| years_out),
            answerer: round.answerer().map(|buzz| buzz.player),
            can_undo: round.can_undo(),
            timer,
            is_last: !self.has_another_round(),
        }
    }
}

impl Timer {
    fn new(whole: Duration, clock: &Stopwatch, now: Duration) -> Self {
        Self {
            left_ms: clock.left_of(whole, now).as_millis() as u32,
            whole_ms: whole.as_millis() as u32,
            is_running: clock.is_running(),
        }
    }
}
