//! Timeline at a party: whose turn it is, and when the race is won. A side's points are the cards in its row.

mod placing;
mod view;

use std::collections::BTreeSet;
use std::time::Duration;

pub(super) use placing::Placing;
use placing::{Lap, Offer};
use rand::Rng;
pub(super) use view::{OwnRow, Race};

use super::contest::Contest;
use super::moves::Move;
use super::play::MOST_TIE_BREAKS;
use super::{AnswerMode, Id, Party, Phase};
use crate::Judge;
use crate::game::round::Round;
use crate::game::timeline::{Card, Placement, corrected_year};
use crate::game::{Dealt, Refusal, Stopwatch};

pub(super) const USUAL_GOAL: u32 = 8;
pub(super) const GOALS: std::ops::RangeInclusive<u32> = 2..=20;
/// If nobody has reached the goal after this many laps for each of its cards, the longest row wins.
const MOST_LAPS_A_CARD: u32 = 3;

impl Party {
    pub fn is_timeline(&self) -> bool {
        self.record.way.is_timeline()
    }

    /// The game's first song becomes every row's first card, and the party goes on waiting.
    pub(super) fn begin_placing(&mut self, dealt: Dealt, now: Duration, rng: &mut impl Rng) {
        let Some(card) = Card::of(&dealt) else { return };
        let Some(table) = &self.scores.table else {
            self.record.moves.push(Move::FirstCard(card));
            return self.rescore();
        };
        // A resumed game has a new deck, which may deal a song that was already played.
        if table.has_dealt(&dealt.song) {
            return;
        }
        let Some((lap, sides)) = self.next_turn() else { return self.finish(now) };
        let round = Round::new(dealt, &[], None, now, rng).without_clues();
        let mut contest = Box::new(Contest::new(round, self.record.way, None));
        contest.placing = Some(Placing { card, lap, sides, choices: Vec::new() });
        self.enter(Phase::CountIn { contest, clock: Stopwatch::started(now) });
    }

    pub(super) fn place(
        &mut self,
        player: Id,
        placement: Placement,
        is_confirmed: bool,
        made: Duration,
        judge: Judge,
    ) -> Result<(), Refusal> {
        let (Phase::Asking(contest), Some(table)) = (&mut self.phase, &self.scores.table) else {
            return Err(Refusal::OutOfTurn);
        };
        let roster = &self.record.roster;
        let offer = Offer { player: roster.get(player)?, placement, is_confirmed, made };
        contest.place(offer, (table, roster), self.record.has_tokens.then_some(judge))
    }

    /// Marks the round whose answer is up again, and gives the year.
    pub fn correct_year(&mut self, typed: &str, now: Duration) -> Result<u16, Refusal> {
        let round = self.latest_round_mut().filter(|round| round.is_up).ok_or(Refusal::OutOfTurn)?;
        let placing = round.placing.as_mut().ok_or(Refusal::OutOfTurn)?;
        let year = corrected_year(typed)?;
        (placing.card.year, round.answer.year) = (year, Some(year));
        self.rescore();
        self.show_latest_round(now);
        Ok(year)
    }

    /// Ends a game whose songs have all been played. A lap that not every side has had is not counted.
    pub fn finish_without_songs(&mut self, now: Duration) {
        let unfinished = self.next_turn().map(|(lap, _)| lap.number);
        let is_of_that_lap = |made: &Move| match made {
            Move::Round(round) => {
                round.placing.as_ref().is_some_and(|placing| Some(placing.lap.number) == unfinished)
            }
            _ => false,
        };
        self.record.moves.retain(|made| !is_of_that_lap(made));
        self.rescore();
        self.finish(now);
    }

    /// The next song's lap, and the sides that are to place it. `None` if the game is over.
    pub(super) fn next_turn(&self) -> Option<(Lap, Vec<Id>)> {
        let is_in_turn = self.record.way == AnswerMode::PlaceInTurn;
        let unfinished = self.placings().next_back().map(|latest| latest.lap.clone());
        let unfinished = unfinished.filter(|lap| is_in_turn && !self.sides_to_come(lap).is_empty());
        let lap = unfinished.or_else(|| self.next_lap())?;
        let mut sides = self.sides_to_come(&lap);
        if is_in_turn {
            sides.truncate(1);
        }
        Some((lap, sides))
    }

    /// The sides that have yet to have their turn in a lap, in the order in which they joined.
    fn sides_to_come(&self, lap: &Lap) -> Vec<Id> {
        let so_far = self.placings().filter(|placing| placing.lap.number == lap.number);
        let have_played: BTreeSet<Id> = so_far.flat_map(|placing| placing.sides.clone()).collect();
        let all: BTreeSet<Id> = self.record.roster.sides().iter().map(|side| side.id).collect();
        let is_in = |side: &Id| lap.contenders.as_ref().is_none_or(|level| level.contains(side));
        all.difference(&have_played).copied().filter(is_in).collect()
    }

    /// The race is judged only between laps, so that all have had as many turns.
    fn next_lap(&self) -> Option<Lap> {
        let record = &self.record;
        let laps = self.placings().next_back().map_or(0, |latest| latest.lap.number);
        let longest = record.roster.sides().first()?.points;
        if longest < record.goal && laps < MOST_LAPS_A_CARD * record.goal {
            return Some(Lap { number: laps + 1, contenders: None });
        }
        let tie_breaks = self.placings().filter(|placing| placing.lap.contenders.is_some());
        let tie_breaks: BTreeSet<u32> = tie_breaks.map(|placing| placing.lap.number).collect();
        let level = self.level_leaders().filter(|_| tie_breaks.len() < MOST_TIE_BREAKS as usize)?;
        Some(Lap { number: laps + 1, contenders: Some(level) })
    }

    fn placings(&self) -> impl DoubleEndedIterator<Item = &Placing> {
        self.rounds().filter_map(|round| round.placing.as_ref())
    }
}
