//! One song, from its first note until it is named or given up.

use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cue, Intent, Mode, Refusal, Rules, Stopwatch};
use crate::blanks::{blanks, hint_places};
use crate::fold::fold;
use crate::title::one_line;
use crate::{Judge, Song, Title, Verdict};

/// How much is heard after each miss.
pub(super) const SNIPPET_SECONDS: [u32; 6] = [1, 2, 4, 7, 11, 16];
const CHOICES: usize = 4;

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
#[non_exhaustive]
pub struct Played {
    pub song: Song,
    pub outcome: Outcome,
    pub time: Duration,
    pub misses: u32,
    pub hints: usize,
    pub points: u32,
    /// Who named it, in a party.
    pub player: Option<usize>,
}

pub(super) struct Round {
    pub song: Song,
    pub clock: Stopwatch,
    pub misses: u32,
    /// The latest wrong guess.
    pub refused: Option<(String, Verdict)>,
    pub hints_left: Vec<Hint>,
    pub hints_taken: Vec<Hint>,
    pub choices: Vec<String>,
    pub buzzed: Option<usize>,
    /// For each player of a party, whether they have missed and must let the others try.
    pub locked_out: Vec<bool>,
    mode: Mode,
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
        let typed = rules.mode != Mode::Choices;
        let hints = [
            (Hint::Artist, artist_hint(&song).is_some()),
            (Hint::Letters, !hint_places(&song.title).is_empty()),
            (Hint::Cover, has_cover),
        ];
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
            choices: if typed { Vec::new() } else { choices(&song, others, rng) },
            buzzed: None,
            locked_out: vec![false; rules.players.len()],
            mode: rules.mode,
            outcome: None,
            song,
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
            Intent::Choose(at) if at < self.choices.len() => {
                let is_right = self.choices[at] == self.song.title.name();
                self.misses += u32::from(!is_right);
                self.end(if is_right { Outcome::Right } else { Outcome::Missed })
            }
            Intent::Buzz(player) if self.buzzed.is_none() && self.locked_out.get(player) == Some(&false) => {
                self.buzzed = Some(player);
                self.clock.stop(now);
                Cue::Pause
            }
            Intent::Hint(hint) if self.hints_left.contains(&hint) => {
                self.hints_left.retain(|&left| left != hint);
                self.hints_taken.push(hint);
                Cue::Carry
            }
            Intent::More(misses)
                if misses == self.misses && (self.mode.has_snippets() || self.buzzed.is_some()) =>
            {
                self.give_up_try(now)
            }
            Intent::Pass => self.end(Outcome::Passed),
            Intent::Exit => self.end(Outcome::Left),
            Intent::Hold => {
                self.clock.stop(now);
                Cue::Pause
            }
            Intent::Resume if self.buzzed.is_none() => {
                self.clock.start(now);
                Cue::Resume
            }
            Intent::Replay if self.buzzed.is_none() => {
                self.clock.start(now);
                Cue::Play(self.snippet())
            }
            _ => return Err(Refusal::OutOfTurn),
        })
    }

    fn guess(&mut self, guess: &str, now: Duration, judge: Judge) -> Result<Cue, Refusal> {
        if guess.chars().nth(Title::MAX_CHARS).is_some() {
            return Err(Refusal::LongGuess);
        }
        let guess = one_line(guess);
        if guess.is_empty() {
            return Err(Refusal::EmptyGuess);
        }
        let may_answer = self.mode != Mode::Party || self.buzzed.is_some();
        let verdict = judge.verdict(&self.song, &guess);
        // The answer comes before the commands: there are songs called Exit and Pass.
        Ok(match guess.to_lowercase().as_str() {
            _ if may_answer && verdict == Verdict::Right => self.end(Outcome::Right),
            // One player's giving up does not end the song for the others.
            "pass" | "skip" if self.buzzed.is_some() => self.give_up_try(now),
            "pass" | "skip" => self.end(Outcome::Passed),
            "exit" => self.end(Outcome::Left),
            _ if !may_answer => return Err(Refusal::NotBuzzed),
            _ => {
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
        if let Some(player) = self.buzzed.take() {
            self.locked_out[player] = true;
            if !self.locked_out.contains(&false) {
                self.locked_out.fill(false);
            }
            self.clock.start(now);
            return Cue::Resume;
        }
        match self.snippet() {
            Some(longer) => {
                self.clock.start(now);
                Cue::Play(Some(longer))
            }
            None if self.mode.has_snippets() => self.end(Outcome::Missed),
            None => Cue::Carry,
        }
    }

    fn end(&mut self, outcome: Outcome) -> Cue {
        self.outcome = Some(outcome);
        Cue::Stop
    }

    pub fn result(&self, now: Duration) -> Option<Played> {
        let (outcome, time) = (self.outcome?, self.clock.read(now));
        let is_right = outcome == Outcome::Right;
        let points = if is_right { self.points(time) } else { 0 };
        let player = self.buzzed.filter(|_| is_right);
        let (song, hints) = (self.song.clone(), self.hints_taken.len());
        Some(Played { song, outcome, time, misses: self.misses, hints, points, player })
    }

    /// 1,000, less 10 a second up to 400, 100 a miss and each hint's cost, but at least 100.
    fn points(&self, time: Duration) -> u32 {
        // In a party the misses were other players'.
        let misses = if self.mode == Mode::Party { 0 } else { self.misses.min(10) };
        let hints: u32 = self.hints_taken.iter().map(|hint| hint.cost()).sum();
        1000_u32.saturating_sub(10 * time.as_secs().min(40) as u32 + 100 * misses + hints).max(100)
    }
}

/// The artist, with any word of the title blanked: Black Sabbath have a song of that name.
pub(super) fn artist_hint(song: &Song) -> Option<String> {
    let names: Vec<String> =
        song.other_names.iter().chain([&song.title]).map(|title| fold(&title.core())).collect();
    let artist = fold(&song.artist);
    let named: Vec<&String> = names.iter().filter(|name| artist.contains(name.as_str())).collect();
    let tells = |word: &str| named.iter().any(|name| name.contains(word) || word.contains(name.as_str()));
    let words =
        song.artist.split(' ').map(|word| if tells(&fold(word)) { blanks(word) } else { word.to_owned() });
    Some(words.collect::<Vec<_>>().join(" ")).filter(|hint| hint.chars().any(char::is_alphanumeric))
}

/// The song's name among decoys, no two of which are one song under two names.
fn choices(song: &Song, others: &[Song], rng: &mut impl Rng) -> Vec<String> {
    let is_named_by = |a: &Song, b: &Song| {
        let mut names = b.other_names.iter().chain([&b.title]);
        names.any(|name| Judge::new(false).verdict(a, &name.core()) == Verdict::Right)
    };
    let mut picked = vec![song];
    for other in others {
        if picked.len() < CHOICES
            && !picked.iter().any(|song| is_named_by(song, other) || is_named_by(other, song))
        {
            picked.push(other);
        }
    }
    picked.shuffle(rng);
    picked.iter().map(|song| song.title.name()).collect()
}
