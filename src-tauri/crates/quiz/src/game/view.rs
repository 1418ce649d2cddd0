//! What a player may see of a game. While a round is on, nothing here names its song.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::round::{MISS_COST, Round, SNIPPET_SECONDS, artist_hint};
use super::{COUNTDOWN, Game, Hint, Mode, Outcome, Phase, Played, Question};
use crate::Verdict;
use crate::blanks::{BlankWord, blank_words};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub for_children: bool,
    pub mode: Mode,
    pub round: u32,
    pub rounds: Option<u32>,
    pub points: u32,
    pub stage: Stage,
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
        /// Empty among choices, where the lengths would give the answer away.
        blanks: Vec<BlankWord>,
        /// What was said to the latest wrong guess.
        message: Option<String>,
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
        message: String,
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

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub title: String,
    pub artist: String,
    pub outcome: Outcome,
    pub points: u32,
    pub seconds: f32,
    pub question: Question,
    pub year: Option<u16>,
    pub album: Option<String>,
    pub film: Option<String>,
}

impl Game {
    pub fn view(&self, now: Duration) -> GameView {
        let stage = match (&self.phase, self.played.last()) {
            (Phase::Guessing(round), _) => guessing(round, self.rules.mode),
            (&Phase::Reveal { shown_for, is_last }, Some(played)) => Stage::Reveal {
                message: message(played),
                choices: played.choices.clone(),
                right: played.choices.iter().position(|choice| *choice == played.answer.name()),
                picked: played.picked.clone(),
                answer: answer(played),
                left_ms: COUNTDOWN.saturating_sub(shown_for.read(now)).as_millis() as u32,
                held: !shown_for.is_running(),
                is_last,
            },
            (Phase::Over, _) => Stage::Over { answers: self.played.iter().map(answer).collect() },
            _ => Stage::Waiting,
        };
        GameView {
            for_children: self.rules.for_children,
            mode: self.rules.mode,
            round: self.number(),
            rounds: self.rules.rounds,
            points: self.played.iter().map(|round| round.points).sum(),
            stage,
        }
    }

    /// Whether the daily song is named, with a square for each snippet and a bulb for each hint.
    /// `None` in other games, and until a try or a hint is spent.
    pub fn daily_result(&self) -> Option<(bool, String)> {
        let (misses, hints, won) = match (&self.phase, self.played.first()) {
            _ if self.rules.mode != Mode::Daily => return None,
            (_, Some(played)) => (played.misses, played.hints, played.outcome == Outcome::Right),
            (Phase::Guessing(round), _) if round.misses > 0 || !round.hints_taken.is_empty() => {
                (round.misses, round.hints_taken.len(), false)
            }
            _ => return None,
        };
        let square = |step: u32| {
            if step < misses {
                '🟥'
            } else if step == misses && won {
                '🟩'
            } else {
                '⬜'
            }
        };
        let squares = (0..SNIPPET_SECONDS.len() as u32).map(square);
        Some((won, squares.chain(std::iter::repeat_n('💡', hints)).collect()))
    }
}

fn message(played: &Played) -> String {
    let (subject, answer) = (played.question.subject(), played.answer.as_str());
    match (played.years_out, played.outcome) {
        (Some(1), _) => format!("One year out: it was {answer}"),
        (Some(years @ 2..), _) => format!("{years} years out: it was {answer}"),
        (_, Outcome::Right) => "You got it!".into(),
        _ if played.question == Question::Year => format!("The year was {answer}"),
        _ => format!("The {subject} was '{answer}'"),
    }
}

fn guessing(round: &Round, mode: Mode) -> Stage {
    let took = |hint| round.hints_taken.contains(&hint);
    Stage::Guessing {
        question: round.question,
        picked: round.picked.clone(),
        miss_cost: MISS_COST,
        blanks: if mode == Mode::Choices {
            Vec::new()
        } else {
            blank_words(&round.answer, took(Hint::Letters))
        },
        message: round.refused.as_ref().map(|(guess, _)| format!("It's not '{guess}'")),
        close: matches!(round.refused, Some((_, Verdict::Close))),
        misses: round.misses,
        held: !round.clock.is_running(),
        hints: round.hints_left.iter().map(|&hint| (hint, hint.cost())).collect(),
        artist: artist_hint(&round.song, &round.answer).filter(|_| took(Hint::Artist)),
        shows_cover: took(Hint::Cover),
        choices: round.choices.clone(),
        snippets: if mode.has_snippets() { SNIPPET_SECONDS.into() } else { Vec::new() },
    }
}

pub(super) fn answer(played: &Played) -> Answer {
    Answer {
        title: played.song.title.as_str().into(),
        artist: played.song.artist.clone(),
        outcome: played.outcome,
        points: played.points,
        seconds: played.time.as_secs_f32(),
        question: played.question,
        year: played.song.year,
        album: played.song.album.clone(),
        film: played.song.film.clone(),
    }
}
