//! One song and one question about it, as every mode plays them.

use std::time::Duration;

use hunch_messages::InterfaceLanguage;
use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choices::choices;
use super::commands::Command;
use super::{Mark, Question, Refusal, Stopwatch};
use crate::blanks::{BlankWord, blank_words, blanks, hint_places};
use crate::fold::fold;
use crate::title::one_line;
use crate::{Judge, Song, Title};

/// How many answers there usually are to choose from.
pub(super) const CHOICES: usize = 4;
pub(super) const MOST_POINTS: u32 = 1000;
const FEWEST_POINTS: u32 = 100;

/// What a round is made from.
pub struct Dealt {
    pub song: Song,
    /// A small picture of its cover, as a `data:` address.
    pub cover: Option<String>,
    /// The songs that wrong choices are drawn from.
    pub others: Vec<Song>,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Right,
    /// A year that is too far out to be right, and still earns points.
    Near,
    Passed,
    /// Out of tries.
    Missed,
    /// The player left the game.
    Left,
}

/// A round's song, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub title: String,
    pub artist: String,
    pub outcome: Outcome,
    pub points: u32,
    pub seconds: f32,
    pub question: Question,
    pub years_out: Option<u16>,
    pub year: Option<u16>,
    pub album: Option<String>,
    pub film: Option<String>,
}

/// What a line that a player has typed means.
pub(super) enum Typed {
    Guess(String, Mark),
    Pass,
    Exit,
}

pub(super) struct Round {
    pub song: Song,
    pub question: Question,
    pub answer: Title,
    pub clock: Stopwatch,
    pub hints_left: Vec<Hint>,
    pub hints_taken: Vec<Hint>,
    /// Empty where the answer is typed or spoken.
    pub choices: Vec<String>,
    has_blanks: bool,
}

impl Round {
    /// It asks one of the `questions` that the song has an answer to, or else the title.
    pub fn new(
        Dealt { song, cover, others }: Dealt,
        questions: &[Question],
        choice_count: Option<usize>,
        now: Duration,
        rng: &mut impl Rng,
    ) -> Self {
        let answerable = questions.iter().filter_map(|&question| Some((question, question.answer(&song)?)));
        let (question, answer) =
            answerable.choose(rng).unwrap_or_else(|| (Question::Title, song.title.clone()));
        let hints = [
            (Hint::Artist, question != Question::Artist && artist_hint(&song, &answer).is_some()),
            (Hint::Letters, question != Question::Year && !hint_places(&answer).is_empty()),
            (Hint::Cover, cover.is_some()),
        ];
        let helpful = hints.into_iter().filter(|&(_, helps)| helps && choice_count.is_none());
        Self {
            clock: Stopwatch::started(now),
            hints_left: helpful.map(|(hint, _)| hint).collect(),
            hints_taken: Vec::new(),
            choices: choice_count
                .map_or_else(Vec::new, |count| choices(question, &song, &others, count, rng)),
            // Among choices, the lengths would give the answer away.
            has_blanks: choice_count.is_none(),
            song,
            question,
            answer,
        }
    }

    /// For a song that is to be placed in time. Any clue to its name is a clue to its year.
    pub fn without_clues(self) -> Self {
        Self { hints_left: Vec::new(), has_blanks: false, ..self }
    }

    /// A right answer takes priority over a command, since there are songs called Exit and Pass.
    pub fn read(&self, typed: &str, judge: Judge, languages: &[InterfaceLanguage]) -> Result<Typed, Refusal> {
        let guess = tidy(typed)?;
        let mark = self.question.mark(&self.song, &guess, judge);
        Ok(match Command::in_text(&guess, languages) {
            _ if mark.as_ref().is_ok_and(|mark| mark.is_right()) => Typed::Guess(guess, mark?),
            Some(Command::Pass) => Typed::Pass,
            Some(Command::Exit) => Typed::Exit,
            None => Typed::Guess(guess, mark?),
        })
    }

    pub fn mark_choice(&self, at: usize) -> Result<Mark, Refusal> {
        let choice = self.choices.get(at).ok_or(Refusal::OutOfTurn)?;
        Ok(Mark::plain(*choice == self.answer.name()))
    }

    pub fn right_choice(&self) -> Option<usize> {
        self.choices.iter().position(|choice| *choice == self.answer.name())
    }

    pub fn take_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        let at = self.hints_left.iter().position(|&left| left == hint).ok_or(Refusal::OutOfTurn)?;
        self.hints_taken.push(self.hints_left.remove(at));
        Ok(())
    }

    /// What an exact answer earns, after the mode's own `cost` and the hints'.
    pub fn worth(&self, cost: u32) -> u32 {
        let for_hints: u32 = self.hints_taken.iter().map(|hint| hint.cost()).sum();
        MOST_POINTS.saturating_sub(cost + for_hints).max(FEWEST_POINTS)
    }

    pub fn blanks(&self) -> Vec<BlankWord> {
        let shows_letters = self.hints_taken.contains(&Hint::Letters);
        if self.has_blanks { blank_words(&self.answer, shows_letters) } else { Vec::new() }
    }

    pub fn hinted_artist(&self) -> Option<String> {
        artist_hint(&self.song, &self.answer).filter(|_| self.hints_taken.contains(&Hint::Artist))
    }

    /// Each with its cost.
    pub fn hints_on_offer(&self) -> Vec<(Hint, u32)> {
        self.hints_left.iter().map(|&hint| (hint, hint.cost())).collect()
    }

    /// The answer, with no points.
    pub fn ended_as(&self, outcome: Outcome, now: Duration) -> Answer {
        let Song { title, artist, year, album, film, .. } = self.song.clone();
        Answer {
            title: title.as_str().into(),
            artist,
            outcome,
            points: 0,
            seconds: self.clock.read(now).as_secs_f32(),
            question: self.question,
            years_out: None,
            year,
            album,
            film,
        }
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
fn artist_hint(song: &Song, answer: &Title) -> Option<String> {
    let names: Vec<String> =
        song.other_names.iter().chain([answer]).map(|title| fold(&title.core())).collect();
    let artist = fold(&song.artist);
    let named: Vec<&String> = names.iter().filter(|name| artist.contains(name.as_str())).collect();
    let tells = |word: &str| named.iter().any(|name| name.contains(word) || word.contains(name.as_str()));
    let words =
        song.artist.split(' ').map(|word| if tells(&fold(word)) { blanks(word) } else { word.to_owned() });
    Some(words.collect::<Vec<_>>().join(" ")).filter(|hint| hint.chars().any(char::is_alphanumeric))
}
