//! What a player may see of a game. While a round is on, nothing here names its song.

use std::cmp::Ordering;
use std::time::Duration;

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::timeline::SoloTimeline;
use super::tries::{MISS_COST, SNIPPET_SECONDS, Tries};
use super::{COUNTDOWN, Game, Mode, Phase, Played};
use crate::Verdict;
use crate::blanks::BlankWord;
use crate::game::{Answer, Hint, Outcome, Question};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub mode: Mode,
    pub round: u32,
    pub rounds: Option<u32>,
    pub points: u32,
    pub stage: Stage,
    pub timeline: Option<SoloTimeline>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Stage {
    Waiting,
    Guessing {
        question: Question,
        /// The places of the choices that a child has tried.
        picked: Vec<usize>,
        /// The points that a wrong guess or a longer snippet costs.
        miss_cost: u32,
        blanks: Vec<BlankWord>,
        /// What was said to the latest wrong guess.
        message: Option<Message>,
        close: bool,
        misses: u32,
        held: bool,
        hints: Vec<(Hint, u32)>,
        artist: Option<String>,
        shows_cover: bool,
        choices: Vec<String>,
        /// The length of each snippet in seconds, in games that have them.
        snippets: Vec<u32>,
    },
    Reveal {
        message: Message,
        /// Whether the message has the song's title in it.
        names_song: bool,
        /// A refused guess that the player may say was right.
        claim: Option<String>,
        answer: Answer,
        /// The round's choices, the place of the right one, and the places of those that were picked.
        choices: Vec<String>,
        right: Option<usize>,
        picked: Vec<usize>,
        left_ms: u32,
        held: bool,
        is_last: bool,
    },
    Over {
        answers: Vec<Answer>,
    },
}

impl Game {
    pub fn view(&self, now: Duration) -> GameView {
        let answers = || self.played.iter().map(|played| &played.answer);
        let stage = match (&self.phase, self.played.last()) {
            (Phase::Guessing(tries), _) => guessing(tries, self.rules.mode),
            (&Phase::Reveal { shown_for, is_last }, Some(played @ Played { answer, reveal, .. })) => {
                Stage::Reveal {
                    message: message(played),
                    names_song: answer.question == Question::Title
                        && answer.outcome != Outcome::Right
                        && reveal.right.is_none(),
                    claim: reveal.claim.as_ref().map(|(guess, _)| guess.clone()),
                    choices: reveal.choices.clone(),
                    right: reveal.right,
                    picked: reveal.picked.clone(),
                    answer: answer.clone(),
                    left_ms: shown_for.left_of(COUNTDOWN, now).as_millis() as u32,
                    held: !shown_for.is_running(),
                    is_last,
                }
            }
            (Phase::Over, _) => Stage::Over { answers: answers().cloned().collect() },
            _ => Stage::Waiting,
        };
        GameView {
            mode: self.rules.mode,
            round: self.number(),
            rounds: self.rules.rounds,
            points: answers().map(|answer| answer.points).sum(),
            stage,
            timeline: self.timeline_view(),
        }
    }

    /// Whether the daily song was named, with a square for each snippet and a bulb for each hint.
    /// `None` in other games, and until the round has ended.
    pub fn daily_result(&self) -> Option<(bool, String)> {
        let played = self.played.first().filter(|_| self.rules.mode == Mode::Daily)?;
        let won = played.answer.outcome == Outcome::Right;
        let square = |step: u32| match step.cmp(&played.misses) {
            Ordering::Equal if won => '🟩',
            Ordering::Greater if won => '⬜',
            // A pass gives up every try that was left.
            _ => '🟥',
        };
        let squares = (0..SNIPPET_SECONDS.len() as u32).map(square);
        Some((won, squares.chain(std::iter::repeat_n('💡', played.hints)).collect()))
    }
}

fn message(Played { answer, reveal, .. }: &Played) -> Message {
    let (subject, solution) = (answer.question.subject(), &reveal.solution);
    match (answer.years_out, answer.outcome) {
        (Some(count @ 1..), _) => message!("verdict-years-out", count, solution),
        (_, Outcome::Right) => message!("verdict-right"),
        // The right choice is marked, so it is not named again.
        _ if reveal.right.is_some() => message!("verdict-wrong-choice"),
        _ => message!("verdict-solution", subject, solution),
    }
}

fn guessing(tries: &Tries, mode: Mode) -> Stage {
    let round = &tries.round;
    Stage::Guessing {
        question: round.question,
        picked: tries.picked.clone(),
        miss_cost: MISS_COST,
        blanks: round.blanks(),
        message: tries.refused.as_ref().map(|(guess, _)| message!("verdict-wrong", guess)),
        close: matches!(tries.refused, Some((_, Verdict::Close))),
        misses: tries.misses,
        held: tries.is_held,
        hints: round.hints_on_offer(),
        artist: round.hinted_artist(),
        shows_cover: round.hints_taken.contains(&Hint::Cover),
        choices: round.choices.clone(),
        snippets: if mode.has_snippets() { SNIPPET_SECONDS.into() } else { Vec::new() },
    }
}
