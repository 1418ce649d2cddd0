//! One player's tries at one song, from its first note until it is named or given up.

use std::time::Duration;

use hunch_messages::InterfaceLanguage;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::timeline::Placed;
use super::{Intent, Mode, Rules};
use crate::game::round::{CHOICES, MOST_POINTS, Round, Typed};
use crate::game::timeline::Card;
use crate::game::{Answer, Cue, Dealt, Hint, Mark, Outcome, Question, Refusal, Stopwatch};
use crate::{Judge, Verdict};

/// How much is heard after each miss.
pub(super) const SNIPPET_SECONDS: [u32; 6] = [1, 2, 4, 7, 11, 16];
pub(super) const MISS_COST: u32 = 100;
const SECOND_COST: u32 = 10;
/// Time after this costs nothing more.
const COSTLY_SECONDS: u64 = 40;
const CHILDRENS_CHOICES: usize = 3;

/// A round that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub answer: Answer,
    pub(super) misses: u32,
    pub(super) hints: usize,
    #[serde(default)]
    pub(super) placed: Option<Placed>,
    #[serde(skip)]
    pub(super) reveal: Reveal,
}

/// What only the screen right after a round needs.
#[derive(Clone, Debug, Default)]
pub(super) struct Reveal {
    /// The right answer to the round's question.
    pub solution: String,
    /// The choices, if there were any, the place of the right one, and the places of those that were picked.
    pub choices: Vec<String>,
    pub right: Option<usize>,
    pub picked: Vec<usize>,
    /// The guess that the player may say was right, and the answer that would then stand in place of the present one.
    pub claim: Option<(String, Answer)>,
}

/// All that is needed to take a round up again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) question: Question,
    misses: u32,
    hints: Vec<Hint>,
    millis: u64,
    choices: Vec<String>,
    picked: Vec<usize>,
}

pub(super) struct Tries {
    pub round: Round,
    pub misses: u32,
    /// The latest wrong guess.
    pub refused: Option<(String, Verdict)>,
    /// The places of the choices that have been picked.
    pub picked: Vec<usize>,
    /// In Timeline, the song's card and what the player does with it.
    pub placed: Option<Placed>,
    pub is_held: bool,
    /// There is no device to hear the song on.
    is_silent: bool,
    rules: Rules,
    /// The wrong guess that came nearest, and the answer if it had been taken.
    nearest: Option<(String, Verdict, Answer)>,
    ending: Option<Answer>,
}

impl Tries {
    pub fn new(dealt: Dealt, card: Option<Card>, rules: Rules, now: Duration, rng: &mut impl Rng) -> Self {
        let choice_count = match rules.mode {
            Mode::Choices => Some(CHOICES),
            Mode::Children => Some(CHILDRENS_CHOICES),
            Mode::Classic | Mode::Snippets | Mode::Daily | Mode::Timeline => None,
        };
        let round = Round::new(dealt, &rules.questions, choice_count, now, rng);
        Self {
            round: if card.is_some() { round.without_clues() } else { round },
            placed: card.map(Placed::new),
            misses: 0,
            refused: None,
            picked: Vec::new(),
            is_held: false,
            is_silent: false,
            rules,
            nearest: None,
            ending: None,
        }
    }

    pub fn progress(&self, now: Duration) -> Progress {
        Progress {
            question: self.round.question,
            misses: self.misses,
            hints: self.round.hints_taken.clone(),
            millis: self.round.clock.read(now).as_millis() as u64,
            choices: self.round.choices.clone(),
            picked: self.picked.clone(),
        }
    }

    pub fn carry_on_from(&mut self, progress: Progress, now: Duration) {
        let round = &mut self.round;
        round.clock = Stopwatch::started_with(Duration::from_millis(progress.millis), now);
        round.hints_left.retain(|hint| !progress.hints.contains(hint));
        round.hints_taken = progress.hints;
        self.misses = progress.misses;
        // New wrong choices would give the right one away. The old ones do not fit if the song has been renamed since.
        if progress.choices.contains(&round.answer.name()) {
            (round.choices, self.picked) = (progress.choices, progress.picked);
        }
    }

    pub fn set_silent(&mut self, is_silent: bool, now: Duration) {
        self.is_silent = is_silent;
        self.set_held(self.is_held, now);
    }

    /// The clock runs only while the song can be heard.
    fn set_held(&mut self, is_held: bool, now: Duration) {
        self.is_held = is_held;
        if is_held || self.is_silent { self.round.clock.stop(now) } else { self.round.clock.start(now) }
    }

    /// How much of the clip may be heard, if not all.
    pub fn snippet(&self) -> Option<Duration> {
        let seconds = SNIPPET_SECONDS.get(self.misses as usize).filter(|_| self.rules.mode.has_snippets());
        seconds.map(|&seconds| Duration::from_secs(seconds.into()))
    }

    pub fn act(
        &mut self,
        intent: Intent,
        now: Duration,
        judge: Judge,
        language: InterfaceLanguage,
    ) -> Result<Cue, Refusal> {
        Ok(match intent {
            Intent::Guess(typed) if self.round.choices.is_empty() => {
                match self.round.read(&typed, judge, &[language])? {
                    Typed::Guess(guess, mark) => self.guess(guess, mark, now),
                    Typed::Pass => self.give_up(Outcome::Passed, now),
                    Typed::Exit => self.give_up(Outcome::Left, now),
                }
            }
            Intent::Choose(at) if !self.picked.contains(&at) => self.choose(at, now)?,
            Intent::Hint(hint) => self.round.take_hint(hint).map(|()| Cue::NoChange)?,
            Intent::More(misses) if misses == self.misses && self.rules.mode.has_snippets() => {
                self.refused = None;
                self.miss(now)
            }
            Intent::Pass => self.give_up(Outcome::Passed, now),
            Intent::Exit => self.give_up(Outcome::Left, now),
            Intent::Hold => {
                self.set_held(true, now);
                Cue::Pause
            }
            Intent::Resume => {
                self.set_held(false, now);
                Cue::Resume
            }
            Intent::Replay => {
                self.set_held(false, now);
                Cue::Play(self.snippet())
            }
            _ => return Err(Refusal::OutOfTurn),
        })
    }

    fn choose(&mut self, at: usize, now: Duration) -> Result<Cue, Refusal> {
        let mark = self.round.mark_choice(at)?;
        self.picked.push(at);
        // A child's wrong choice only drops out.
        let may_try_again = !mark.is_right() && self.rules.mode == Mode::Children;
        Ok(if may_try_again { Cue::NoChange } else { self.end(self.marked(mark, now)) })
    }

    fn guess(&mut self, guess: String, mark: Mark, now: Duration) -> Cue {
        // A guess at the year is the round's only one.
        if mark.is_right() || mark.years_out.is_some() {
            return self.end(self.marked(mark, now));
        }
        if self.nearest.as_ref().is_none_or(|(_, nearest, _)| *nearest <= mark.verdict) {
            self.nearest = Some((guess.clone(), mark.verdict, self.marked(Mark::plain(true), now)));
        }
        self.refused = Some((guess, mark.verdict));
        self.miss(now)
    }

    /// A miss ends a pause, since the player is playing again.
    fn miss(&mut self, now: Duration) -> Cue {
        self.misses += 1;
        let was_held = self.is_held;
        self.set_held(false, now);
        match self.snippet() {
            Some(longer) => Cue::Play(Some(longer)),
            None if self.rules.mode.has_snippets() => self.give_up(Outcome::Missed, now),
            None if was_held => Cue::Resume,
            None => Cue::NoChange,
        }
    }

    pub fn give_up(&mut self, outcome: Outcome, now: Duration) -> Cue {
        self.end(self.round.ended_as(outcome, now))
    }

    /// The cue lets the song be heard beside its answer.
    fn end(&mut self, answer: Answer) -> Cue {
        self.ending = Some(answer);
        match (self.rules.mode.has_snippets(), self.is_held) {
            (true, _) => Cue::Play(None),
            (false, true) => Cue::Resume,
            (false, false) => Cue::NoChange,
        }
    }

    /// How the round ends if an answer gets this mark now.
    fn marked(&self, mark: Mark, now: Duration) -> Answer {
        let seconds = self.round.clock.read(now).as_secs().min(COSTLY_SECONDS) as u32;
        let cost = SECOND_COST * seconds + MISS_COST.saturating_mul(self.misses).min(MOST_POINTS);
        let worth = if self.rules.mode == Mode::Children { MOST_POINTS } else { self.round.worth(cost) };
        let points = mark.share_of(worth);
        let outcome = match (mark.is_right(), points) {
            (true, _) => Outcome::Right,
            (false, 1..) => Outcome::Near,
            (false, 0) => Outcome::Missed,
        };
        Answer { points, years_out: mark.years_out, ..self.round.ended_as(outcome, now) }
    }

    /// `None` while the round is on.
    pub fn result(&self) -> Option<Played> {
        let answer = self.ending.clone()?;
        let may_claim =
            answer.outcome != Outcome::Right && !self.rules.strict && self.rules.mode != Mode::Daily;
        let reveal = Reveal {
            solution: self.round.answer.as_str().into(),
            choices: self.round.choices.clone(),
            right: self.round.right_choice(),
            picked: self.picked.clone(),
            claim: self.nearest.clone().filter(|_| may_claim).map(|(guess, _, answer)| (guess, answer)),
        };
        Some(Played {
            answer,
            misses: self.misses,
            hints: self.round.hints_taken.len(),
            placed: self.placed.clone(),
            reveal,
        })
    }
}
