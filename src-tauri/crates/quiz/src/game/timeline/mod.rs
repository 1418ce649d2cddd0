//! Timeline's rules, which a solo game and a party share. Each side has a row of songs in order of year,
//! and wins a song by placing it in the right gap of that row.
//!
//! A game keeps only its [`Turn`]s, and a [`Table`] follows from those. So when a year is corrected, its
//! round is marked again with no more code.

mod row;
mod view;
mod years;

use std::collections::BTreeMap;

use hunch_messages::message;
pub use row::Card;
pub(super) use row::{Gap, right_gaps};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use view::TableView;
pub use years::{YearsLack, lack_of, spread};

use super::party::Id;
use super::round::tidy;
use super::{Mark, Question, Refusal};
use crate::{Judge, Song};

/// A year outside these is a slip of the finger.
const BELIEVABLE_YEARS: std::ops::RangeInclusive<u16> = 1800..=2099;

/// Where a player puts the song, and what they say it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Placement {
    /// One gap, or two for a token.
    pub gaps: Vec<Gap>,
    /// Its title or its artist. It may be empty.
    pub name: String,
}

/// What one side did with one song.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Turn {
    pub side: Id,
    /// Empty if it chose none.
    pub gaps: Vec<Gap>,
    pub earns_token: bool,
}

/// What one side holds.
#[derive(Clone, Debug, PartialEq)]
struct Hand {
    /// Places in the table's cards, in order of year.
    row: Vec<usize>,
    tokens: u32,
}

/// How a side's latest turn went.
#[derive(Clone, Debug, PartialEq)]
struct Marked {
    before: Hand,
    turn: Turn,
    /// The gap that the card went into, or should have.
    gap: Gap,
    is_right: bool,
}

/// Every side's row. All begin with the same card, so that none has an easier start.
#[derive(Clone, Debug)]
pub(super) struct Table {
    /// Each song so far. The first is the one that all begin with.
    cards: Vec<Card>,
    /// A side that has had no turn is not here.
    hands: BTreeMap<Id, Hand>,
    /// The turns with the latest song.
    marks: BTreeMap<Id, Marked>,
}

impl Table {
    pub fn new(first: Card) -> Self {
        Self { cards: vec![first], hands: BTreeMap::new(), marks: BTreeMap::new() }
    }

    pub fn has_dealt(&self, song: &Song) -> bool {
        self.cards.iter().any(|card| card.is_of(song))
    }

    pub fn row_of(&self, side: Id) -> Vec<&Card> {
        self.hand(side).row.into_iter().map(|at| &self.cards[at]).collect()
    }

    pub fn years_of(&self, side: Id) -> Vec<u16> {
        self.row_of(side).iter().map(|card| card.year).collect()
    }

    /// Whether the side has won the latest song. `None` if it had no turn with it.
    pub fn has_won_latest(&self, side: Id) -> Option<bool> {
        self.marks.get(&side).map(|marked| marked.is_right)
    }

    /// Refuses gaps that the side's row does not have, or that it cannot pay for.
    pub fn check(&self, side: Id, gaps: &[Gap]) -> Result<(), Refusal> {
        let hand = self.hand(side);
        match gaps {
            [] => Err(Refusal::Rules(message!("room-no-gap"))),
            _ if gaps.iter().any(|&gap| gap > hand.row.len()) => Err(Refusal::OutOfTurn),
            [_] => Ok(()),
            [_, _] if hand.tokens == 0 => Err(Refusal::Rules(message!("room-no-token"))),
            [first, second] if first != second => Ok(()),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Plays one song. Each turn's gaps have passed [`Self::check`], or are none.
    pub fn play(&mut self, card: Card, turns: impl IntoIterator<Item = Turn>) {
        let (place, year) = (self.cards.len(), card.year);
        self.cards.push(card);
        self.marks.clear();
        for turn in turns {
            let before = self.hand(turn.side);
            let right = right_gaps(&self.years_of(turn.side), year);
            let won_at = turn.gaps.iter().copied().find(|gap| right.contains(gap));
            let mut hand = before.clone();
            if let Some(gap) = won_at {
                hand.row.insert(gap, place);
            }
            hand.tokens =
                hand.tokens.saturating_sub(u32::from(turn.gaps.len() > 1)) + u32::from(turn.earns_token);
            self.hands.insert(turn.side, hand);
            let gap = won_at.unwrap_or(*right.start());
            self.marks.insert(turn.side, Marked { before, turn, gap, is_right: won_at.is_some() });
        }
    }

    /// Gives a latecomer the cards of another side, and no tokens.
    pub fn copy_row(&mut self, from: Id, to: Id) {
        self.hands.insert(to, Hand { row: self.hand(from).row, tokens: 0 });
    }

    fn hand(&self, side: Id) -> Hand {
        self.hands.get(&side).cloned().unwrap_or(Hand { row: vec![0], tokens: 0 })
    }
}

impl Placement {
    /// The name as one line, and whether it is the song's title or its artist. `None` if none was typed.
    pub(super) fn marked_name(&self, song: &Song, judge: Judge) -> Result<Option<(String, Mark)>, Refusal> {
        let name = match tidy(&self.name) {
            Err(Refusal::EmptyGuess) => return Ok(None),
            tidied => tidied?,
        };
        let asked =
            [Question::Title, Question::Artist].into_iter().filter(|asked| asked.answer(song).is_some());
        let verdict = asked.map(|asked| judge.verdict(asked, song, &name)).max();
        Ok(verdict.map(|verdict| (name, Mark { verdict, years_out: None })))
    }
}

/// Reads the year that a song is being corrected to.
pub(super) fn corrected_year(typed: &str) -> Result<u16, Refusal> {
    typed.trim().parse().ok().filter(|year| BELIEVABLE_YEARS.contains(year)).ok_or(Refusal::NotAYear)
}
