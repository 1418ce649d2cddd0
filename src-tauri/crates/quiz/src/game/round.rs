//! One song, from its first note until it is named or given up.

use std::time::Duration;

use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choices::choices;
use super::{Cue, Intent, Mode, Question, Refusal, Rules, Stopwatch, year};
use crate::blanks::{blanks, hint_places};
use crate::fold::fold;
use crate::title::one_line;
use crate::{Judge, Song, Title, Verdict};

/// How much is heard after each miss.
pub(super) const SNIPPET_SECONDS: [u32; 6] = [1, 2, 4, 7, 11, 16];
const CHOICES: usize = 4;
const CHILDRENS_CHOICES: usize = 3;
pub(super) const MOST_POINTS: u32 = 1000;
pub(super) const FEWEST_POINTS: u32 = 100;
pub(super) const MISS_COST: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Hint {
    Artist,
    Letters,
    Cover,
}

impl Hint {
    pub(super) fn cost(self) -> u32 {
        match self {
            Self::Cover => 100,
            Self::Artist => 150,
            Self::Letters => 200,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Right,
    Passed,
    /// Out of tries.
    Missed,
    /// The player left the game.
    Left,
}

/// A round that has ended.
#[derive(Clone, Debug)]
pub struct Played {
    pub song: Song,
    pub outcome: Outcome,
    pub time: Duration,
    pub misses: u32,
    pub hints: usize,
    pub points: u32,
    pub question: Question,
    /// The right answer to it.
    pub answer: Title,
    /// The choices, if there were any, and the places of those that were picked.
    pub choices: Vec<String>,
    pub picked: Vec<usize>,
    /// How far out a guess at the year was.
    pub years_out: Option<u16>,
}

/// The tries and hints that a round has used.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Penalties {
    misses: u32,
    hints: Vec<Hint>,
}

pub(super) struct Round {
    pub song: Song,
    pub question: Question,
    pub answer: Title,
    pub clock: Stopwatch,
    pub misses: u32,
    /// The latest wrong guess.
    pub refused: Option<(String, Verdict)>,
    pub hints_left: Vec<Hint>,
    pub hints_taken: Vec<Hint>,
    pub choices: Vec<String>,
    /// The places of the choices that have been picked.
    pub picked: Vec<usize>,
    mode: Mode,
    for_children: bool,
    /// How far out the guess was that ended a round about the year.
    years_out: Option<u16>,
    outcome: Option<Outcome>,
}

impl Round {
    pub fn new(
        song: Song,
        has_cover: bool,
        others: &[Song],
        rules: &Rules,
        now: Duration,
        rng: &mut impl Rng,
    ) -> Self {
        let answerable =
            rules.questions.iter().filter_map(|&question| Some((question, question.answer(&song)?)));
        let (question, answer) =
            answerable.choose(rng).unwrap_or_else(|| (Question::Title, song.title.clone()));
        let typed = rules.mode != Mode::Choices;
        let hints = [
            (Hint::Artist, question != Question::Artist && artist_hint(&song, &answer).is_some()),
            (Hint::Letters, question != Question::Year && !hint_places(&answer).is_empty()),
            (Hint::Cover, has_cover),
        ];
        let count = if rules.for_children { CHILDRENS_CHOICES } else { CHOICES };
        Self {
            clock: Stopwatch::started(now),
            misses: 0,
            refused: None,
            hints_left: hints
                .into_iter()
                .filter(|&(_, helps)| typed && helps)
                .map(|(hint, _)| hint)
                .collect(),
            hints_taken: Vec::new(),
            choices: if typed { Vec::new() } else { choices(question, &song, others, count, rng) },
            picked: Vec::new(),
            mode: rules.mode,
            for_children: rules.for_children,
            years_out: None,
            outcome: None,
            song,
            question,
            answer,
        }
    }

    pub fn penalties(&self) -> Penalties {
        Penalties { misses: self.misses, hints: self.hints_taken.clone() }
    }

    pub fn carry_on_from(&mut self, penalties: &Penalties) {
        self.misses = penalties.misses;
        self.hints_left.retain(|hint| !penalties.hints.contains(hint));
        self.hints_taken.clone_from(&penalties.hints);
    }

    /// What lets the song be heard beside its answer.
    pub fn cue_to_play_on(&self) -> Cue {
        match (self.mode.has_snippets(), self.clock.is_running()) {
            (true, _) => Cue::Play(None),
            (false, true) => Cue::NoChange,
            (false, false) => Cue::Resume,
        }
    }

    /// How much of the clip may be heard, if not all.
    pub fn snippet(&self) -> Option<Duration> {
        let seconds = SNIPPET_SECONDS.get(self.misses as usize).filter(|_| self.mode.has_snippets());
        seconds.map(|&seconds| Duration::from_secs(seconds.into()))
    }

    pub fn act(&mut self, intent: Intent, now: Duration, judge: Judge) -> Result<Cue, Refusal> {
        Ok(match intent {
            Intent::Guess(guess) if self.choices.is_empty() => self.guess(&guess, now, judge)?,
            Intent::Choose(at) if at < self.choices.len() && !self.picked.contains(&at) => self.choose(at),
            Intent::Hint(hint) => self.take_hint(hint).map(|()| Cue::NoChange)?,
            Intent::More(misses) if misses == self.misses && self.mode.has_snippets() => {
                self.give_up_try(now)
            }
            Intent::Pass => self.end(Outcome::Passed),
            Intent::Exit => self.end(Outcome::Left),
            Intent::Hold => {
                self.clock.stop(now);
                Cue::Pause
            }
            Intent::Resume => {
                self.clock.start(now);
                Cue::Resume
            }
            Intent::Replay => {
                self.clock.start(now);
                Cue::Play(self.snippet())
            }
            _ => return Err(Refusal::OutOfTurn),
        })
    }

    pub fn take_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        let at = self.hints_left.iter().position(|&left| left == hint).ok_or(Refusal::OutOfTurn)?;
        self.hints_taken.push(self.hints_left.remove(at));
        Ok(())
    }

    pub fn cost_of_hints(&self) -> u32 {
        self.hints_taken.iter().map(|hint| hint.cost()).sum()
    }

    fn choose(&mut self, at: usize) -> Cue {
        self.picked.push(at);
        if self.choices[at] == self.answer.name() {
            return self.end(Outcome::Right);
        }
        self.misses += 1;
        if self.for_children { Cue::NoChange } else { self.end(Outcome::Missed) }
    }

    /// A guess at the year is the round's only one.
    fn guess_year(&mut self, guess: &str, right: u16) -> Result<Cue, Refusal> {
        let years_out = year::read(guess, right).ok_or(Refusal::NotAYear)?.abs_diff(right);
        self.years_out = Some(years_out);
        Ok(self.end(if years_out <= year::NEAR_YEARS { Outcome::Right } else { Outcome::Missed }))
    }

    fn guess(&mut self, guess: &str, now: Duration, judge: Judge) -> Result<Cue, Refusal> {
        let guess = tidy(guess)?;
        let verdict = judge.verdict(self.question, &self.song, &guess);
        let year = self.song.year.filter(|_| self.question == Question::Year);
        // The answer comes before the commands: there are songs called Exit and Pass.
        Ok(match (guess.to_lowercase().as_str(), year) {
            (_, None) if verdict == Verdict::Right => self.end(Outcome::Right),
            ("pass" | "skip", _) => self.end(Outcome::Passed),
            ("exit", _) => self.end(Outcome::Left),
            (_, Some(right)) => self.guess_year(&guess, right)?,
            (_, None) => {
                self.refused = Some((guess, verdict));
                self.miss(now)
            }
        })
    }

    fn give_up_try(&mut self, now: Duration) -> Cue {
        self.refused = None;
        self.miss(now)
    }

    fn miss(&mut self, now: Duration) -> Cue {
        self.misses += 1;
        match self.snippet() {
            Some(longer) => {
                self.clock.start(now);
                Cue::Play(Some(longer))
            }
            None if self.mode.has_snippets() => self.end(Outcome::Missed),
            None => Cue::NoChange,
        }
    }

    fn end(&mut self, outcome: Outcome) -> Cue {
        self.outcome = Some(outcome);
        Cue::Stop
    }

    pub fn result(&self, now: Duration) -> Option<Played> {
        Some(self.ended_as(self.outcome?, now))
    }

    pub fn ended_as(&self, outcome: Outcome, now: Duration) -> Played {
        let time = self.clock.read(now);
        let is_right = outcome == Outcome::Right;
        let points = match self.years_out {
            Some(years_out) => year::share_of(self.points(time), years_out),
            None if is_right => self.points(time),
            None => 0,
        };
        let (song, hints) = (self.song.clone(), self.hints_taken.len());
        Played {
            song,
            outcome,
            time,
            misses: self.misses,
            hints,
            points,
            question: self.question,
            answer: self.answer.clone(),
            choices: self.choices.clone(),
            picked: self.picked.clone(),
            years_out: self.years_out,
        }
    }

    /// 1,000, less 10 a second up to 400, 100 a miss and each hint's cost, but at least 100.
    fn points(&self, time: Duration) -> u32 {
        if self.for_children {
            return MOST_POINTS;
        }
        let misses = self.misses.min(10);
        let cost = 10 * time.as_secs().min(40) as u32 + MISS_COST * misses + self.cost_of_hints();
        MOST_POINTS.saturating_sub(cost).max(FEWEST_POINTS)
    }
}

/// A guess as one line, or why it is none.
pub(super) fn tidy(guess: &str) -> Result<String, Refusal> {
    if guess.chars().nth(Title::MAX_CHARS).is_some() {
        return Err(Refusal::LongGuess);
    }
    Some(one_line(guess)).filter(|guess| !guess.is_empty()).ok_or(Refusal::EmptyGuess)
}

/// The artist, with any word of the answer blanked: Black Sabbath have a song of that name.
pub(super) fn artist_hint(song: &Song, answer: &Title) -> Option<String> {
    let names: Vec<String> =
        song.other_names.iter().chain([answer]).map(|title| fold(&title.core())).collect();
    let artist = fold(&song.artist);
    let named: Vec<&String> = names.iter().filter(|name| artist.contains(name.as_str())).collect();
    let tells = |word: &str| named.iter().any(|name| name.contains(word) || word.contains(name.as_str()));
    let words =
        song.artist.split(' ').map(|word| if tells(&fold(word)) { blanks(word) } else { word.to_owned() });
    Some(words.collect::<Vec<_>>().join(" ")).filter(|hint| hint.chars().any(char::is_alphanumeric))
}
