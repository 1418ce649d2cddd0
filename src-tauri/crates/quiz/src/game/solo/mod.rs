//! A game of one player.
//!
//! A [`Game`] waits for a song, takes [`Intent`]s until the round ends, counts down, and waits for
//! the next. It answers with a [`Cue`] for whoever plays the sound.

mod rules;
mod timeline;
mod tries;
mod view;

use std::time::Duration;

use hunch_messages::InterfaceLanguage;
use rand::Rng;
pub use rules::{Mode, Rules};
use serde::Deserialize;
use tries::Tries;
pub use tries::{Played, Progress};
use ts_rs::TS;
pub use view::{GameView, Stage};

use super::commands::Command;
use super::timeline::{Card, Placement};
use super::{Cue, Dealt, Hint, Outcome, Question, Refusal, Stopwatch};
use crate::Judge;

/// How long an answer stays up.
const COUNTDOWN: Duration = Duration::from_secs(3);

/// What a player asks for.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Intent {
    Guess(String),
    Choose(usize),
    /// These two are Timeline's. The year is as it was typed.
    Place(Placement),
    CorrectYear(String),
    Hint(Hint),
    /// Gives up a try. It names the misses so far, so that a double click gives up only one.
    More(u32),
    Pass,
    /// Counts a refused guess as right after all, or takes that back.
    Claim(bool),
    Exit,
    Replay,
    /// Stops the sound and the clock, or the countdown.
    Hold,
    Resume,
    /// Skips the countdown.
    Next,
}

impl Intent {
    /// Whether it is the Exit button, or that word typed.
    pub fn says_exit(&self, language: InterfaceLanguage) -> bool {
        matches!(self, Self::Exit)
            || matches!(self, Self::Guess(typed) if Command::in_text(typed, &[language]) == Some(Command::Exit))
    }
}

pub struct Game {
    rules: Rules,
    phase: Phase,
    played: Vec<Played>,
    /// In Timeline, the card that the row begins with.
    first_card: Option<Card>,
    is_silent: bool,
    /// The language in which "pass" and "exit" can be typed, besides English.
    language: InterfaceLanguage,
}

enum Phase {
    Waiting,
    Guessing(Box<Tries>),
    Reveal { shown_for: Stopwatch, is_last: bool },
    Over,
}

impl Game {
    /// A game that waits for its next song, after these rounds.
    pub fn new(rules: Rules, played: Vec<Played>) -> Result<Self, Refusal> {
        Ok(Self {
            rules: rules.checked()?,
            phase: Phase::Waiting,
            played,
            first_card: None,
            is_silent: false,
            language: InterfaceLanguage::default(),
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rounds that have ended.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The round on screen, from 1.
    pub fn number(&self) -> u32 {
        self.played.len() as u32 + u32::from(matches!(self.phase, Phase::Waiting | Phase::Guessing(_)))
    }

    pub fn needs_song(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
    }

    pub fn songs_to_come(&self) -> u32 {
        let begun = self.number() - u32::from(self.needs_song());
        self.rules.rounds.unwrap_or(u32::MAX).saturating_sub(begun)
    }

    pub fn is_answer_up(&self) -> bool {
        matches!(self.phase, Phase::Reveal { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// Whether a round is on, or is still to come.
    pub fn has_more(&self) -> bool {
        !matches!(self.phase, Phase::Over | Phase::Reveal { is_last: true, .. })
    }

    /// Starts the round that the game is waiting for. With `progress`, that round was begun before.
    /// Timeline may go on waiting: see `card_to_place`.
    pub fn begin(
        &mut self,
        dealt: Dealt,
        progress: Option<Progress>,
        now: Duration,
        rng: &mut impl Rng,
    ) -> Cue {
        let card = match self.rules.mode {
            Mode::Timeline => match self.card_to_place(&dealt) {
                None => return Cue::NoChange,
                card => card,
            },
            _ => None,
        };
        let mut rules = self.rules.clone();
        rules.questions = progress.as_ref().map_or(rules.questions, |progress| vec![progress.question]);
        let mut tries = Tries::new(dealt, card, rules, now, rng);
        if let Some(progress) = progress {
            tries.carry_on_from(progress, now);
        }
        tries.set_silent(self.is_silent, now);
        let cue = Cue::Play(tries.snippet());
        self.phase = Phase::Guessing(Box::new(tries));
        cue
    }

    /// What the round that is on asks.
    pub fn question(&self) -> Option<Question> {
        if let Phase::Guessing(tries) = &self.phase { Some(tries.round.question) } else { None }
    }

    /// How far the round that is on has got.
    pub fn progress(&self, now: Duration) -> Option<Progress> {
        if let Phase::Guessing(tries) = &self.phase { Some(tries.progress(now)) } else { None }
    }

    /// While there is nothing to hear a song on, its time is not counted.
    pub fn set_silent(&mut self, is_silent: bool, now: Duration) {
        self.is_silent = is_silent;
        if let Phase::Guessing(tries) = &mut self.phase {
            tries.set_silent(is_silent, now);
        }
    }

    pub fn set_language(&mut self, language: InterfaceLanguage) {
        self.language = language;
    }

    /// Stops the countdown, and leaves the sound as it is.
    pub fn keep_answer_up(&mut self, now: Duration) {
        if let Phase::Reveal { shown_for, .. } = &mut self.phase {
            shown_for.stop(now);
        }
    }

    /// Ends the game at once, as when no song is left to play.
    pub fn stop(&mut self) {
        self.phase = Phase::Over;
    }

    /// `is_in_game` tells whether a folded name is another answer. See [`Judge::among`].
    pub fn act(
        &mut self,
        intent: Intent,
        now: Duration,
        is_in_game: &dyn Fn(&str) -> bool,
    ) -> Result<Cue, Refusal> {
        let mode = self.rules.mode;
        let judge = Judge::new(self.rules.strict).among(is_in_game);
        match (&mut self.phase, intent) {
            (Phase::Guessing(_), Intent::Place(placement)) => self.place(placement, now, judge),
            (Phase::Guessing(_), Intent::Guess(_) | Intent::Pass) if mode == Mode::Timeline => {
                Err(Refusal::OutOfTurn)
            }
            (Phase::Reveal { .. }, Intent::CorrectYear(typed)) => self.correct_year(&typed),
            (Phase::Reveal { .. }, Intent::Claim(is_claimed)) if mode == Mode::Timeline => {
                self.claim_name(is_claimed)
            }
            (Phase::Guessing(tries), intent) => {
                let cue = tries.act(intent, now, judge, self.language)?;
                Ok(tries.result().map_or(cue, |played| self.end_round(played, cue, now)))
            }
            (Phase::Reveal { shown_for, .. }, intent @ (Intent::Hold | Intent::Replay)) => {
                shown_for.stop(now);
                Ok(if matches!(intent, Intent::Replay) { Cue::Play(None) } else { Cue::Pause })
            }
            (Phase::Reveal { shown_for, .. }, Intent::Resume) => {
                if mode.has_countdown() {
                    shown_for.start(now);
                }
                Ok(Cue::Resume)
            }
            (Phase::Reveal { .. }, Intent::Claim(is_claimed)) => self.claim(is_claimed, now),
            (Phase::Reveal { is_last, .. }, Intent::Next) => {
                self.phase = if *is_last { Phase::Over } else { Phase::Waiting };
                Ok(Cue::Stop)
            }
            // A second Exit must not cut short the answer that the first has brought up.
            (Phase::Waiting | Phase::Reveal { .. }, intent)
                if intent.says_exit(self.language)
                    && self.played.last().is_none_or(|last| last.answer.outcome != Outcome::Left) =>
            {
                self.stop();
                Ok(Cue::Stop)
            }
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn end_round(&mut self, played: Played, cue: Cue, now: Duration) -> Cue {
        let has_left = played.answer.outcome == Outcome::Left;
        if has_left && self.rules.mode == Mode::Daily {
            self.stop();
            return Cue::Stop;
        }
        let is_last = has_left || self.rules.rounds == Some(self.number());
        self.played.push(played);
        self.phase = Phase::Reveal { shown_for: Stopwatch::started(now), is_last };
        if !self.rules.mode.has_countdown() {
            self.keep_answer_up(now);
        }
        cue
    }

    /// Swaps the answer that is up with the one that the claimed guess would have given. Swapping again
    /// undoes the claim.
    fn claim(&mut self, is_claimed: bool, now: Duration) -> Result<Cue, Refusal> {
        let Played { answer, reveal, .. } = self.played.last_mut().ok_or(Refusal::OutOfTurn)?;
        let is_a_change = is_claimed != (answer.outcome == Outcome::Right);
        let (_, other) = reveal.claim.as_mut().filter(|_| is_a_change).ok_or(Refusal::OutOfTurn)?;
        std::mem::swap(answer, other);
        self.keep_answer_up(now);
        Ok(Cue::NoChange)
    }

    /// How long until the countdown runs out, if it is running. Then [`Intent::Next`] is due.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Reveal { shown_for, .. } => shown_for.countdown(COUNTDOWN, now),
            _ => None,
        }
    }
}
