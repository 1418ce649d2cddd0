//! The round engine behind every game of one player. [`party`] is for many.
//!
//! A [`Game`] waits for a song, takes [`Intent`]s until the round ends, counts down, and waits for
//! the next. It never touches the sound: it answers with a [`Cue`] for whoever does. Time is given
//! as the time since the game began.

mod choices;
pub mod party;
mod question;
mod round;
mod rules;
mod view;
mod year;

use std::time::Duration;

pub use question::Question;
use rand::Rng;
use round::Round;
pub use round::{Hint, Outcome, Penalties, Played};
pub use rules::{Mode, Rules};
use serde::Deserialize;
use ts_rs::TS;
pub use view::{Answer, GameView, Stage};

use crate::{Judge, Song, Title};

/// How long an answer stays up.
const COUNTDOWN: Duration = Duration::from_secs(3);

/// What a player asks for.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Intent {
    Guess(String),
    Choose(usize),
    Hint(Hint),
    /// Gives up a try. It names the misses so far, so that a double click gives up only one.
    More(u32),
    Pass,
    Exit,
    Replay,
    /// Stops the sound and the clock, or the countdown.
    Hold,
    Resume,
    /// Skips the countdown.
    Next,
}

/// What the sound should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    NoChange,
    /// From the top: all of the clip, or this much.
    Play(Option<Duration>),
    Pause,
    Resume,
    Stop,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That cannot be done at this point of the game.")]
    OutOfTurn,
    #[error("Type your answer first.")]
    EmptyGuess,
    #[error("A guess can be {} characters at most.", Title::MAX_CHARS)]
    LongGuess,
    #[error("Type a year, such as 1985.")]
    NotAYear,
    #[error("{0}")]
    Rules(&'static str),
}

pub struct Game {
    rules: Rules,
    phase: Phase,
    played: Vec<Played>,
}

enum Phase {
    Waiting,
    Guessing(Box<Round>),
    Reveal { shown_for: Stopwatch, is_last: bool },
    Over,
}

impl Game {
    pub fn new(rules: Rules) -> Result<Self, Refusal> {
        Ok(Self { rules: rules.checked()?, phase: Phase::Waiting, played: Vec::new() })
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

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// Starts the round that the game is waiting for. Decoys, if needed, are taken from `others`.
    pub fn begin(
        &mut self,
        song: Song,
        has_cover: bool,
        others: &[Song],
        now: Duration,
        rng: &mut impl Rng,
    ) -> Cue {
        let round = Round::new(song, has_cover, others, &self.rules, now, rng);
        let cue = Cue::Play(round.snippet());
        self.phase = Phase::Guessing(Box::new(round));
        cue
    }

    /// What the round that is on asks.
    pub fn question(&self) -> Option<Question> {
        if let Phase::Guessing(round) = &self.phase { Some(round.question) } else { None }
    }

    /// What the round that is on has used up.
    pub fn penalties(&self) -> Option<Penalties> {
        if let Phase::Guessing(round) = &self.phase { Some(round.penalties()) } else { None }
    }

    /// Takes up the round that has just begun from where it was left in an earlier game.
    pub fn carry_on_from(&mut self, penalties: &Penalties) -> Cue {
        let Phase::Guessing(round) = &mut self.phase else { return Cue::NoChange };
        round.carry_on_from(penalties);
        Cue::Play(round.snippet())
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
        let says_exit = matches!(&intent, Intent::Guess(typed) if typed.trim().eq_ignore_ascii_case("exit"));
        match (&mut self.phase, intent) {
            (Phase::Guessing(round), intent) => {
                let cue = round.act(intent, now, Judge::new(self.rules.strict).among(is_in_game))?;
                let Some(played) = round.result(now) else { return Ok(cue) };
                if played.outcome == Outcome::Left && self.rules.mode == Mode::Daily {
                    self.stop();
                    return Ok(Cue::Stop);
                }
                let cue = round.cue_to_play_on();
                let is_last = played.outcome == Outcome::Left || self.rules.rounds == Some(self.number());
                self.played.push(played);
                self.phase = Phase::Reveal { shown_for: Stopwatch::started(now), is_last };
                if self.rules.for_children {
                    self.keep_answer_up(now);
                }
                Ok(cue)
            }
            (Phase::Reveal { shown_for, .. }, intent @ (Intent::Hold | Intent::Replay)) => {
                shown_for.stop(now);
                Ok(if matches!(intent, Intent::Replay) { Cue::Play(None) } else { Cue::Pause })
            }
            (Phase::Reveal { shown_for, .. }, Intent::Resume) => {
                if !self.rules.for_children {
                    shown_for.start(now);
                }
                Ok(Cue::Resume)
            }
            (Phase::Reveal { is_last, .. }, Intent::Next) => {
                self.phase = if *is_last { Phase::Over } else { Phase::Waiting };
                Ok(Cue::Stop)
            }
            // A second Exit must not cut short the answer that the first has brought up.
            (Phase::Waiting | Phase::Reveal { .. }, intent)
                if (says_exit || matches!(intent, Intent::Exit))
                    && self.played.last().is_none_or(|last| last.outcome != Outcome::Left) =>
            {
                self.stop();
                Ok(Cue::Stop)
            }
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// How long until the countdown runs out, if it is running. Then [`Intent::Next`] is due.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        match &self.phase {
            Phase::Reveal { shown_for, .. } if shown_for.is_running() => {
                Some(COUNTDOWN.saturating_sub(shown_for.read(now)))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Stopwatch {
    counted: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    fn started(now: Duration) -> Self {
        Self { counted: Duration::ZERO, running_since: Some(now) }
    }

    fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    fn read(&self, now: Duration) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    fn stop(&mut self, now: Duration) {
        *self = Self { counted: self.read(now), running_since: None };
    }
}
